title-today = Heute
today-won = gewonnen
mark-no-help = ohne Hilfe
mark-no-undo = ohne Rückgängig
today-played = gespielt, noch nicht gewonnen
today-par = Par { $count }
today-solved = gelöst
today-puzzle = Tagesrätsel
today-next = Als Nächstes
today-play = Tagesspiel spielen
today-continue = Tagesspiel fortsetzen
today-solve = Tagesrätsel lösen
today-rated-puzzle = Ein passendes Rätsel versuchen
today-all-puzzles = Alle Rätsel
today-streak =
    { $count ->
        [0] Noch keine Serie
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
today-streak-start = Gewinne ein Tagesspiel oder löse das heutige Rätsel, um eine zu beginnen.
today-streak-keep = Gewinne ein heutiges Tagesspiel oder löse das Tagesrätsel, um die Serie fortzusetzen.
today-streak-safe = Für heute geschafft. Neue Spiele gibt es um Mitternacht.
today-longest =
    { $count ->
        [one] Längste: { $count } Tag
       *[other] Längste: { $count } Tage
    }
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-goal = Monatsziel: { $goal } Tage gewinnen. Du hast { $count }.
calendar-goal-met = Monatsziel von { $goal } Tagen erreicht: Du hast { $count }!
calendar-make-up = Verpasste Tage kannst du nachholen.
calendar-day = { $date }
calendar-day-played = { $date }, gespielt
calendar-day-won = { $date }, gewonnen

title-puzzles = Rätsel
puzzles-progress = { $solved } von { $all }
puzzles-next = Nächstes ungelöstes
puzzles-all-solved = Diese hast du alle gelöst.
puzzles-number = Rätsel { $number }
puzzles-number-solved = Rätsel { $number }, gelöst

records-counting = Wird gezählt …
records-stock-hidden = Talon verdeckt
records-stock-open = Talon offen
records-totals = Gesamt
records-played =
    { $count ->
       *[other] gespielt
    }
records-won =
    { $count ->
       *[other] gewonnen
    }
records-streak =
    { $count ->
       *[other] Serie
    }
records-best-streak =
    { $count ->
       *[other] beste Serie
    }
records-level = Stufe
records-win-rate = Siegquote
records-typical-time = Typische Zeit
records-wins = Siege
records-games = Partien
records-best-time = Bestzeit
records-fewest-moves = Wenigste Züge
records-percent = { $percent } %
records-won-of = { $won } von { $ended }
records-unaided = Ohne Hilfe
records-helped = Mit Hilfe
records-latest = Letzte Partien
records-none = Eine Partie zählt ab dem ersten Zug.
records-reset = Werte zurücksetzen
records-undo-reset = Wiederherstellen
records-count-all = Alle Partien zählen
result-open = { $deal }: angefangen
result-given-up = { $deal }: aufgegeben
result-won = { $deal }: gewonnen, { $score }

par-under = { count-moves } unter Par.
par-level = Genau Par.
par-over = { count-moves } über Par.
par-meaning = Der kürzeste Sieg, den unsere Programme fanden, braucht { count-moves }.
best-first-win = Dein erster Sieg in der Statistik dieser Variante.
best-first-unaided = Dein erster Sieg ohne Hilfe in dieser Variante.
best-time =
    { $help ->
        [with] Deine Bestzeit mit Hilfe! Die alte war { $time }.
       *[without] Deine Bestzeit! Die alte war { $time }.
    }
best-moves =
    { $help ->
        [with] So wenige Züge wie nie mit Hilfe! Dein alter Rekord: { $count }.
       *[without] So wenige Züge wie nie! Dein alter Rekord: { $count }.
    }
best-stands =
    { $help ->
        [with] Deine Bestzeit mit Hilfe ist { $time }.
       *[without] Deine Bestzeit ist { $time }.
    }
win-streak =
    { $count ->
        [one] { $count } Sieg in Folge.
       *[other] { $count } Siege in Folge.
    }
win-daily-streak =
    { $count ->
        [one] Tagesserie: { $count } Tag.
       *[other] Tagesserie: { $count } Tage.
    }
win-marks = Tagesabzeichen, { $count } von 3: { $marks }.
win-open-stock = Der Talon war offen, daher wird diese Partie getrennt gewertet.
win-next-level =
    { $level ->
       *[medium] Weiter mit „Mittel“
        [hard] Weiter mit „Schwer“
    }
win-ready = Auf dieser Stufe gewinnst du immer wieder ohne Hilfe.

share-result = Ich habe { $deal } gewonnen: { $score }.
share-daily = Ich habe das Tagesspiel vom { $date } gewonnen, { $deal }: { $score }.
share-open-stock = Der Talon war offen.
share-dare = Schaffst du es besser?
friend-to-beat = Zu schlagen: { $score }.
friend-damaged-score = Das Ergebnis im Link ist nicht lesbar, aber dies ist das Spiel dazu.
friend-score = Zu schlagen war: { $score }.
friend-fewer-moves = Du hast { count-moves } weniger gebraucht.
friend-same-moves = Du hast genauso viele Züge gebraucht.
friend-more-moves = Du hast { count-moves } mehr gebraucht.
friend-quicker = Du warst { $time } schneller.
friend-same-time = Du warst genauso schnell.
friend-slower = Du warst { $time } langsamer.

goal-progress = { $home } im Ziel, Vorgabe { $goal }
goal-cards =
    { $count ->
        [one] Vorgabe: { $count } Karte im Ziel, wie unser Programm.
       *[other] Vorgabe: { $count } Karten im Ziel, wie unser Programm.
    }
goal-any-card = Vorgabe: eine Karte im Ziel. Unser Programm schaffte keine.
goal-win = Vorgabe: ein Sieg. Unser Programm hat dieses Spiel gewonnen.
goal-matched = Vorgabe erreicht! Du hast { $count } geschafft, wie unser Programm.
goal-passed = Du hast unser Programm überholt! Es schaffte { $count }.
goal-own-most = Dein eigener Bestwert in diesem Spiel ist { $count }.
goal-of-fair-player = Unser Programm brachte { $count } ins Ziel, ohne den Talon zu sehen.
goal-fewer = Du hast { $count } weniger geschafft.
goal-as-many = Du hast genauso viele geschafft.
goal-more = Du hast { $count } mehr geschafft!
goal-new-best =
    { $help ->
        [with] Dein Rekord an Karten im Ziel mit Hilfe! Dein zweitbester Wert ist { $count }.
       *[without] Dein Rekord an Karten im Ziel! Dein zweitbester Wert ist { $count }.
    }
goal-best-stands =
    { $help ->
        [with] Dein Rekord mit Hilfe: { $count } im Ziel.
       *[without] Dein Rekord: { $count } im Ziel.
    }
records-home = { level-any }: Karten im Ziel
records-home-unaided = Rekord ohne Hilfe
records-home-helped = Rekord mit Hilfe
records-home-matched = Unser Programm eingeholt
