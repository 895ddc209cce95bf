advice-onto = Ponha { FORM($card, "o") } sobre { FORM($parent, "o") }.
advice-to-space = Mova { FORM($card, "o") } para uma coluna vazia.
advice-home = Suba { FORM($card, "o") } para uma fundação.
advice-between-piles = Mova { FORM($card, "o") } { FORM($from, "do") } para { FORM($to, "o") }.
advice-draw = Compre uma carta.
advice-row = Distribua uma fileira.
advice-instead = Em vez disso:
card-where =
    { $where ->
        [waste] do descarte
        [stock] do monte
        [beneath] de baixo
       *[column] da coluna { $column }
    }
card-placed = { card } { card-where }
card-short-placed = { card-short } { card-where }

made-onto =
    { $who ->
        [friend] A pessoa pôs { FORM($card, "o") } sobre { FORM($parent, "o") }.
       *[player] Você pôs { FORM($card, "o") } sobre { FORM($parent, "o") }.
    }
made-to-space =
    { $who ->
        [friend] A pessoa moveu { FORM($card, "o") } para uma coluna vazia.
       *[player] Você moveu { FORM($card, "o") } para uma coluna vazia.
    }
made-home =
    { $who ->
        [friend] A pessoa subiu { FORM($card, "o") } para uma fundação.
       *[player] Você subiu { FORM($card, "o") } para uma fundação.
    }
made-draw =
    { $who ->
        [friend] A pessoa comprou uma carta.
       *[player] Você comprou uma carta.
    }
made-row =
    { $who ->
        [friend] A pessoa distribuiu uma fileira.
       *[player] Você distribuiu uma fileira.
    }

reason-frees = Isso libera { FORM($card, "o") }.
reason-frees-for-home = Isso libera { FORM($card, "o") } para subir à fundação.
reason-exposes = Assim { FORM($card, "o") } poderá sair mais tarde.
reason-digs-for = Isso abre caminho até { FORM($card, "o") }, que precisa subir.
reason-uncovers = Isso descobre { FORM($card, "o") } para { FORM($other, "o") }.
reason-empties = Isso esvazia uma coluna.
reason-empties-for = Isso esvazia uma coluna para { FORM($other, "o") }.
reason-starts-emptying = É um passo para esvaziar uma coluna.
reason-gives-place = Isso abre lugar para { FORM($other, "o") }.
reason-leads-home = Assim { FORM($other, "o") } pode subir depois.
reason-not-needed = Já não faz falta a nenhuma carta.
reason-rescues = Assim a carta sai do descarte antes que uma compra a enterre.
reason-keeps = Guarde { FORM($card, "o") } para { FORM($other, "o") }.
reason-tidies = Isso põe em ordem uma carta solta.
reason-only-move = Não dá para mover mais nada.
reason-no-progress = As outras jogadas só trocam cartas de lugar.
tempting-onto = Dá para pôr { FORM($card, "o") } sobre { FORM($parent, "o") }, mas { $harm }.
tempting-to-space = Dá para pôr { FORM($card, "o") } na coluna vazia, mas { $harm }.
tempting-home = Dá para subir { FORM($card, "o") }, mas { $harm }.
spoils-covers = essa carta precisa sair antes
spoils-blocks = isso bloquearia { FORM($card, "o") }
spoils-holds-up = isso atrasaria { FORM($card, "o") }
spoils-takes-place = { FORM($other, "o") } precisa desse lugar
spoils-may-take-place = { FORM($other, "o") } pode precisar desse lugar
spoils-home-too-soon = antes precisa receber { FORM($other, "o") }
spoils-may-be-needed = pode fazer falta para { FORM($other, "o") }
spoils-fills-space = outra carta pode precisar mais dela

harm-buries = Isso enterrou { FORM($card, "o") }.
harm-covers = Isso cobriu { FORM($card, "o") }, que precisava sair.
harm-blocks = Isso bloqueou { FORM($card, "o") }, que precisava sair.
harm-holds-up = Isso atrasou { FORM($card, "o") }.
harm-takes-place = Isso tomou o lugar de que { FORM($other, "o") } precisava.
harm-may-take-place = Isso tomou um lugar onde cabia { FORM($other, "o") }.
harm-fills-space = Isso gastou uma coluna vazia.
harm-home-too-soon = Ainda dava para pôr { FORM($other, "o") } sobre { FORM($card, "o") }.

praise-made-room = Boa jogada: isso abriu lugar para { FORM($card, "o") }.
praise-resisted = Boa jogada.
review-point-good = { $move }: boa jogada

hint-hindsight = Isto só se vê conhecendo o monte.
hint-no-win-left = Não dá mais para vencer, então é só um palpite.
hint-no-win-known = Não há vitória conhecida, então é só um palpite.
hint-press-again = Aperte Dica de novo para fazer a jogada.
hint-play = Jogar
hint-show-plan = Ver o plano
hint-show-harm = Ver por que não
plan-step = { $number } { $step }
plan-onto = { $card } sobre { $parent }
plan-to-space = { $card } para coluna vazia
plan-home = { $card } à fundação
plan-draw = comprar
plan-row = distribuir
coach-searching = Pensando…
coach-win-found = Foi encontrado um jeito de vencer.
coach-still-open = Nenhuma vitória foi encontrada, nem descartada.
coach-already-won = A partida está ganha.
coach-still-winnable = Não precisa voltar: ainda dá para vencer.
coach-lost = Não dá mais para vencer esta partida.
coach-lost-deal = Não dá para vencer esta mão.
coach-lost-never-known = Não dá mais para vencer, e não há vitória conhecida para esta mão.
coach-no-solution = Não há vitória conhecida a partir daqui, então não há solução para ver.
coach-no-new-move = Nenhuma jogada leva a algo novo.
coach-no-way-back = Não há vitória conhecida em nenhuma posição desta partida.
coach-unavailable = Sem orientação: o solucionador não pôde ser executado. Você pode continuar jogando.

back-button = Voltar
back-counts = conta como ajuda
back-name = Voltar até onde dava para vencer
back-name-counts = Voltar até onde dava para vencer. Conta como ajuda
back-mistake-move = Mover { FORM($card, "o") } para lá foi um erro.
back-mistake-draw = Comprar aqui foi um erro.
back-lost-move = Mover { FORM($card, "o") } para lá custou a partida.
back-lost-draw = Comprar aqui custou a partida.
back-open-move = Não há vitória conhecida após mover { FORM($card, "o") } para lá.
back-open-draw = Não há vitória conhecida após comprar aqui.
back-distance = Você voltou { count-moves }, até onde dá para vencer.

light-won = Vitória
light-winnable = Tem solução
light-lost = Sem solução
light-unavailable = Sem orientação
light-checking = Verificando
light-unsure = Incerto
light-good-chance = Boa chance
light-even-chance = Meio a meio
light-poor-chance = Pouca chance
light-slim-chance = Chance mínima

advice-now-won = A partida está ganha.
advice-now-winnable = Sim. O solucionador encontrou uma vitória a partir daqui e conferiu cada jogada.
advice-now-lost = Não. O solucionador descartou todas as formas de continuar.
advice-now-unavailable = O solucionador não pôde ser executado, então nada se sabe. Ele continua tentando.
advice-now-checking = O solucionador está procurando.
advice-now-searching = Não se sabe. O solucionador ainda procura uma vitória.
advice-now-open = Não se sabe. O solucionador não encontrou uma vitória, mas também não a descartou.
advice-chance =
    { $percent ->
        [1] Com o monte embaralhado e oculto, um bom jogador venceria no máximo 1 de cada 100 partidas a partir daqui.
       *[other] Com o monte embaralhado e oculto, um bom jogador venceria cerca de { $percent } de cada 100 partidas a partir daqui.
    }
advice-sees-stock = Ao contrário de você, o solucionador conhece a ordem do monte. Dá para desligar esta luz em Ajustes.
advice-think-longer = Pensar mais
advice-watch = Ver a solução
advice-review = Analisar a partida
advice-counts = Estas três contam como ajuda nas suas estatísticas.
advice-play-from-here = Jogar daqui

stock-title = Cartas do monte
stock-empty = O monte está vazio.
stock-unordered = Ordenadas por naipe e valor. A ordem delas no monte continua oculta.
stock-ordered = O monte está aberto: a próxima carta aparece primeiro.
stock-copies = { $card }: { $count }
setting-open-stock = Monte aberto
setting-open-stock-detail = Mostra a ordem do monte, para um jogo de pura habilidade. Essas partidas, inclusive esta, são registradas à parte.

subject-position = uma posição
subject-replay = um replay
subject-solution = a solução
subject-review = uma análise
subject-puzzle = um desafio
looking-about = { $number } · { $subject }
looking-spoken = Você está vendo { $subject }.
looking-only = Só olhando
looking-leave = Voltar à minha partida

offer-take-back = Desfazer
offer-continue = Continuar
offer-another-deal = Nova mão
offer-finish = Terminar
offer-ok = OK
offer-next = Próxima
offer-skip-guide = Pular o guia
