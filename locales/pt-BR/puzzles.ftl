puzzle-theme = Tema: { $theme }.
puzzle-task-draw = Faça as jogadas que devem vir antes da próxima carta, se houver. Depois compre.
puzzle-task-row = Faça as jogadas que devem vir antes da próxima fileira, se houver. Depois distribua.
puzzle-going-draw = Bom até aqui. Compre quando terminar.
puzzle-going-row = Bom até aqui. Distribua a fileira quando terminar.
puzzle-unjudged = Esta jogada só pode ser avaliada quando o solucionador carregar. Espere ou tente outra.
puzzle-solved-chances = Um programa venceu cerca de { $best }% a partir daqui, e { $trap }% após a jogada tentadora.
puzzle-wrong = Essa não: depois dela, um programa vence cerca de { $after }% em vez de { $before }%.
puzzle-wrong-cards = Essa não: menos cartas chegam às fundações.
puzzle-why = Ver por quê
puzzle-failing = Veja o que acontece com o plano que teria funcionado.
puzzle-stalled = O plano para aqui. Esta carta não pode fazer sua jogada: { $card }.
puzzle-no-other-way = Nenhum outro caminho vence.
rating = Pontuação { $rating }
rating-change = Pontuação { $rating } ({ $change })
rating-none = Ainda sem pontuação
rating-none-about = Só conta a primeira tentativa em cada desafio. Com uma dica ou uma jogada errada, ela falha.
rating-provisional =
    { $count ->
        [one] Provisória, após { $count } primeira tentativa.
       *[other] Provisória, após { $count } primeiras tentativas.
    }
rating-settled = Após { $count } primeiras tentativas, numa escala definida por programas, não por pessoas.
puzzles-suited = Escolhido para o seu nível
puzzles-themes = Praticar um tema
puzzles-range = { $first } a { $last }
puzzles-earlier = Desafios anteriores
puzzles-later = Desafios seguintes
