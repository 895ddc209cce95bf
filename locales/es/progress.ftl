title-today = Hoy
today-won = ganado
mark-no-help = sin ayuda
mark-no-undo = sin deshacer
today-played = jugado, aún sin ganar
today-par = par { $count }
today-solved = resuelto
today-puzzle = Reto del día
today-next = Lo siguiente
today-play = Juega el reparto de hoy
today-continue = Sigue con el reparto de hoy
today-solve = Resuelve el reto de hoy
today-rated-puzzle = Prueba un reto a tu medida
today-all-puzzles = Todos los retos
today-streak =
    { $count ->
        [0] Aún sin racha
        [one] { $count } día de racha
       *[other] { $count } días seguidos
    }
today-streak-start = Gana un reparto del día o resuelve el reto de hoy para empezar una.
today-streak-keep = Gana uno de los repartos de hoy o su reto para mantener la racha.
today-streak-safe = Hoy ya cumpliste. A medianoche llegan nuevos repartos.
today-longest =
    { $count ->
        [one] La más larga: { $count } día
       *[other] La más larga: { $count } días
    }
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-goal = Meta del mes: ganar { $goal } días. Llevas { $count }.
calendar-goal-met = Meta del mes de { $goal } días cumplida: ¡llevas { $count }!
calendar-make-up = Aún puedes jugar los días perdidos.
calendar-day = { $date }
calendar-day-played = { $date }, jugado
calendar-day-won = { $date }, ganado

title-puzzles = Retos
puzzles-progress = { $solved } de { $all }
puzzles-next = Siguiente sin resolver
puzzles-all-solved = Ya resolviste todos estos.
puzzles-number = Reto { $number }
puzzles-number-solved = Reto { $number }, resuelto

records-counting = Contando…
records-stock-hidden = Mazo oculto
records-stock-open = Mazo a la vista
records-totals = Totales
records-played =
    { $count ->
        [one] partida
       *[other] partidas
    }
records-won =
    { $count ->
        [one] victoria
       *[other] victorias
    }
records-streak =
    { $count ->
       *[other] racha
    }
records-best-streak =
    { $count ->
       *[other] mejor racha
    }
records-level = Nivel
records-win-rate = % ganadas
records-typical-time = Tiempo típico
records-wins = Victorias
records-games = Partidas
records-best-time = Mejor tiempo
records-fewest-moves = Menos jugadas
records-percent = { $percent } %
records-won-of = { $won } de { $ended }
records-unaided = Sin ayuda
records-helped = Con ayuda
records-latest = Últimas partidas
records-none = Una partida cuenta desde su primera jugada.
records-reset = Poner a cero
records-undo-reset = Deshacer
records-count-all = Contar todas las partidas
result-open = { $deal }: sin terminar
result-given-up = { $deal }: abandonada
result-won = { $deal }: ganada, { $score }

par-under = { count-moves } bajo par.
par-level = Justo en el par.
par-over = { count-moves } sobre par.
par-meaning = La victoria más corta que hallaron nuestros programas lleva { count-moves }.
best-first-win = Tu primera victoria registrada en este juego.
best-first-unaided = Tu primera victoria sin ayuda en este juego.
best-time =
    { $help ->
        [with] ¡Tu mejor tiempo con ayuda! El anterior era { $time }.
       *[without] ¡Tu mejor tiempo! El anterior era { $time }.
    }
best-moves =
    { $help ->
        [with] ¡Tu mínimo de jugadas con ayuda! El anterior era { $count }.
       *[without] ¡Tu mínimo de jugadas! El anterior era { $count }.
    }
best-stands =
    { $help ->
        [with] Tu mejor tiempo con ayuda es { $time }.
       *[without] Tu mejor tiempo es { $time }.
    }
win-streak =
    { $count ->
        [one] Racha de { $count } victoria.
       *[other] { $count } victorias seguidas.
    }
win-daily-streak =
    { $count ->
        [one] Racha diaria: { $count } día.
       *[other] Racha diaria: { $count } días.
    }
win-marks = Marcas del día, { $count } de 3: { $marks }.
win-open-stock = El mazo estaba a la vista, así que esta partida se registra aparte.
win-next-level =
    { $level ->
       *[medium] Pasar a Medio
        [hard] Pasar a Difícil
    }
win-ready = Sigues ganando en este nivel sin ayuda.

share-result = Gané { $deal }: { $score }.
share-daily = Gané el reparto del día { $date }, { $deal }: { $score }.
share-open-stock = El mazo estaba a la vista.
share-dare = ¿Puedes superarlo?
friend-to-beat = El resultado que hay que superar: { $score }.
friend-damaged-score = El resultado del enlace no se puede leer, pero este es su reparto.
friend-score = El resultado que había que superar: { $score }.
friend-fewer-moves =
    { $count ->
        [one] Hiciste { $count } jugada menos.
       *[other] Hiciste { $count } jugadas menos.
    }
friend-same-moves = Hiciste el mismo número de jugadas.
friend-more-moves =
    { $count ->
        [one] Hiciste { $count } jugada más.
       *[other] Hiciste { $count } jugadas más.
    }
friend-quicker = Tardaste { $time } menos.
friend-same-time = Tardaste lo mismo.
friend-slower = Tardaste { $time } más.

goal-progress = { $home } en bases, meta { $goal }
goal-cards =
    { $count ->
        [one] Meta: { $count } carta en las bases, como nuestro programa.
       *[other] Meta: { $count } cartas en las bases, como nuestro programa.
    }
goal-any-card = Meta: una carta en las bases. Nuestro programa no subió ninguna.
goal-win = Meta: ganar. Nuestro programa ganó este reparto.
goal-matched = ¡Meta cumplida! Has subido { $count }, como nuestro programa.
goal-passed = ¡Has superado a nuestro programa, que subió { $count }!
goal-own-most = Tu propia marca en este reparto es { $count }.
goal-of-fair-player = Nuestro programa subió { $count } a las bases, sin ver el mazo.
goal-fewer = Tú subiste { $count } menos.
goal-as-many = Tú subiste la misma cantidad.
goal-more = ¡Tú subiste { $count } más!
goal-new-best =
    { $help ->
        [with] ¡Tu récord de cartas en las bases con ayuda! Tu segunda mejor marca es { $count }.
       *[without] ¡Tu récord de cartas en las bases! Tu segunda mejor marca es { $count }.
    }
goal-best-stands =
    { $help ->
        [with] Tu récord con ayuda es de { $count } en las bases.
       *[without] Tu récord es de { $count } en las bases.
    }
records-home = { level-any }: cartas en las bases
records-home-unaided = Récord sin ayuda
records-home-helped = Récord con ayuda
records-home-matched = Igualaste al programa
