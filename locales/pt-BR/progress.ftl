title-today = Hoje
today-won = vencida
mark-no-help = sem ajuda
mark-no-undo = sem desfazer
today-played = iniciada, ainda sem vitória
today-par = par { $count }
today-solved = resolvido
today-puzzle = Desafio do dia
today-next = A seguir
today-play = Jogar a mão de hoje
today-continue = Continuar a mão de hoje
today-solve = Resolver o desafio de hoje
today-rated-puzzle = Tentar um desafio do seu nível
today-all-puzzles = Todos os desafios
today-streak =
    { $count ->
        [0] Nenhuma série ainda
        [one] Série de { $count } dia
       *[other] { $count } dias seguidos
    }
today-streak-start = Vença uma mão do dia ou resolva o desafio de hoje para começar uma.
today-streak-keep = Vença uma das mãos de hoje ou o desafio para manter a série.
today-streak-safe = Hoje está garantido. Novas mãos chegam à meia-noite.
today-longest =
    { $count ->
        [one] Mais longa: { $count } dia
       *[other] Mais longa: { $count } dias
    }
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-goal = Meta do mês: vencer { $goal } dias. Você tem { $count }.
calendar-goal-met = Meta do mês de { $goal } dias cumprida: você tem { $count }!
calendar-make-up = Você ainda pode jogar os dias que perdeu.
calendar-day = { $date }
calendar-day-played = { $date }, jogou
calendar-day-won = { $date }, venceu

title-puzzles = Desafios
puzzles-progress = { $solved } de { $all }
puzzles-next = Próximo a resolver
puzzles-all-solved = Você já resolveu todos estes.
puzzles-number = Desafio { $number }
puzzles-number-solved = Desafio { $number }, resolvido

records-counting = Contando…
records-stock-hidden = Monte oculto
records-stock-open = Monte aberto
records-totals = Totais
records-played =
    { $count ->
        [0] partidas
        [one] partida
       *[other] partidas
    }
records-won =
    { $count ->
        [0] vitórias
        [one] vitória
       *[other] vitórias
    }
records-streak =
    { $count ->
       *[other] série
    }
records-best-streak =
    { $count ->
       *[other] melhor série
    }
records-level = Nível
records-win-rate = % vitórias
records-typical-time = Tempo típico
records-wins = Vitórias
records-games = Partidas
records-best-time = Melhor tempo
records-fewest-moves = Menos jogadas
records-percent = { $percent }%
records-won-of = { $won } de { $ended }
records-unaided = Sem ajuda
records-helped = Com ajuda
records-latest = Últimas partidas
records-none = Uma partida conta a partir da primeira jogada.
records-reset = Zerar estas estatísticas
records-undo-reset = Desfazer
records-count-all = Contar todas as partidas
result-open = { $deal }: inacabada
result-given-up = { $deal }: abandonada
result-won = { $deal }: vencida, { $score }

par-under = { count-moves } abaixo do par.
par-level = Exatamente no par.
par-over = { count-moves } acima do par.
par-meaning = A vitória mais curta que nossos programas acharam leva { count-moves }.
best-first-win = Sua primeira vitória registrada neste jogo.
best-first-unaided = Sua primeira vitória sem ajuda neste jogo.
best-time =
    { $help ->
        [with] Seu melhor tempo com ajuda! O anterior era { $time }.
       *[without] Seu melhor tempo! O anterior era { $time }.
    }
best-moves =
    { $help ->
        [with] Seu menor número de jogadas com ajuda! O anterior era { $count }.
       *[without] Seu menor número de jogadas! O anterior era { $count }.
    }
best-stands =
    { $help ->
        [with] Seu melhor tempo com ajuda é { $time }.
       *[without] Seu melhor tempo é { $time }.
    }
win-streak =
    { $count ->
        [one] Série de { $count } vitória.
       *[other] { $count } vitórias seguidas.
    }
win-daily-streak =
    { $count ->
        [one] Série diária: { $count } dia.
       *[other] Série diária: { $count } dias.
    }
win-marks = Marcas do dia, { $count } de 3: { $marks }.
win-open-stock = O monte estava aberto, então esta partida é registrada à parte.
win-next-level =
    { $level ->
       *[medium] Passar ao Médio
        [hard] Passar ao Difícil
    }
win-ready = Você vem vencendo neste nível sem ajuda.

share-result = Venci { $deal }: { $score }.
share-daily = Venci a mão do dia { $date }, { $deal }: { $score }.
share-open-stock = O monte estava aberto.
share-dare = Consegue fazer melhor?
friend-to-beat = O resultado a superar: { $score }.
friend-damaged-score = Não é possível ler o resultado do link, mas a mão é esta.
friend-score = O resultado a superar era { $score }.
friend-fewer-moves =
    { $count ->
        [one] Você fez { $count } jogada a menos.
       *[other] Você fez { $count } jogadas a menos.
    }
friend-same-moves = Você fez o mesmo número de jogadas.
friend-more-moves =
    { $count ->
        [one] Você fez { $count } jogada a mais.
       *[other] Você fez { $count } jogadas a mais.
    }
friend-quicker = Você levou { $time } a menos.
friend-same-time = Você levou o mesmo tempo.
friend-slower = Você levou { $time } a mais.

goal-progress = { $home } nas fundações, meta { $goal }
goal-cards =
    { $count ->
        [one] Meta: { $count } carta nas fundações, como nosso programa.
       *[other] Meta: { $count } cartas nas fundações, como nosso programa.
    }
goal-any-card = Meta: uma carta nas fundações. Nosso programa não levou nenhuma.
goal-win = Meta: vencer. Nosso programa venceu esta mão.
goal-matched = Meta cumprida! Você levou { $count }, como nosso programa.
goal-passed = Você superou nosso programa, que levou { $count }!
goal-own-most = Sua própria marca nesta mão é { $count }.
goal-of-fair-player = Nosso programa levou { $count } às fundações, sem ver o monte.
goal-fewer = Você levou { $count } a menos.
goal-as-many = Você levou a mesma quantidade.
goal-more = Você levou { $count } a mais!
goal-new-best =
    { $help ->
        [with] Seu recorde de cartas nas fundações com ajuda! Sua segunda melhor marca é { $count }.
       *[without] Seu recorde de cartas nas fundações! Sua segunda melhor marca é { $count }.
    }
goal-best-stands =
    { $help ->
        [with] Seu recorde com ajuda é de { $count } nas fundações.
       *[without] Seu recorde é de { $count } nas fundações.
    }
records-home = { level-any }: cartas nas fundações
records-home-unaided = Recorde sem ajuda
records-home-helped = Recorde com ajuda
records-home-matched = Igualou o programa
