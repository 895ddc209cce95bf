title-today = Aujourd’hui
today-won = gagnée
mark-no-help = sans aide
mark-no-undo = sans annuler
today-played = jouée, pas encore gagnée
today-par = par { $count }
today-solved = résolu
today-puzzle = Casse-tête du jour
today-next = À suivre
today-play = Jouer la donne du jour
today-continue = Reprendre la donne du jour
today-solve = Résoudre le casse-tête du jour
today-rated-puzzle = Essayer un casse-tête à votre niveau
today-all-puzzles = Tous les casse-tête
today-streak =
    { $count ->
        [0] Pas encore de série
        [one] { $count } jour de suite
       *[other] { $count } jours de suite
    }
today-streak-start = Gagnez une donne du jour ou résolvez le casse-tête du jour pour en commencer une.
today-streak-keep = Gagnez une donne ou le casse-tête d’aujourd’hui pour prolonger la série.
today-streak-safe = C’est fait pour aujourd’hui. Nouvelles donnes à minuit.
today-longest =
    { $count ->
        [one] Record : { $count } jour
       *[other] Record : { $count } jours
    }
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-goal = Objectif du mois : gagner { $goal } jours. Vous en avez { $count }.
calendar-goal-met = Objectif du mois de { $goal } jours atteint : vous en avez { $count } !
calendar-make-up = Vous pouvez rattraper un jour manqué.
calendar-day = { $date }
calendar-day-played = { $date }, joué
calendar-day-won = { $date }, gagné

title-puzzles = Casse-tête
puzzles-progress = { $solved } sur { $all }
puzzles-next = Prochain à résoudre
puzzles-all-solved = Vous avez résolu tous ceux-ci.
puzzles-number = Casse-tête { $number }
puzzles-number-solved = Casse-tête { $number }, résolu

records-counting = Calcul…
records-stock-hidden = Pioche cachée
records-stock-open = Pioche visible
records-totals = Totaux
records-played =
    { $count ->
        [one] jouée
       *[other] jouées
    }
records-won =
    { $count ->
        [one] gagnée
       *[other] gagnées
    }
records-streak =
    { $count ->
       *[other] série
    }
records-best-streak =
    { $count ->
       *[other] série record
    }
records-level = Niveau
records-win-rate = Réussite
records-typical-time = Temps médian
records-wins = Victoires
records-games = Parties
records-best-time = Meilleur temps
records-fewest-moves = Coups (min.)
records-percent = { $percent } %
records-won-of = { $won } sur { $ended }
records-unaided = Sans aide
records-helped = Avec aide
records-latest = Dernières parties
records-none = Une partie compte dès son premier coup.
records-reset = Remettre à zéro
records-undo-reset = Rétablir
records-count-all = Tout compter
result-open = { $deal } : en cours
result-given-up = { $deal } : abandonnée
result-won = { $deal } : gagnée, { $score }

par-under = { count-moves } sous le par.
par-level = Exactement le par.
par-over = { count-moves } au-dessus du par.
par-meaning = La plus courte victoire trouvée par nos programmes prend { count-moves }.
best-first-win = Votre première victoire à ce jeu dans les statistiques.
best-first-unaided = Votre première victoire sans aide à ce jeu.
best-time =
    { $help ->
        [with] Votre meilleur temps avec aide ! L’ancien était de { $time }.
       *[without] Votre meilleur temps ! L’ancien était de { $time }.
    }
best-moves =
    { $help ->
        [with] Votre record en coups avec aide ! L’ancien était de { $count }.
       *[without] Votre record en coups ! L’ancien était de { $count }.
    }
best-stands =
    { $help ->
        [with] Votre meilleur temps avec aide est de { $time }.
       *[without] Votre meilleur temps est de { $time }.
    }
win-streak =
    { $count ->
        [one] { $count } victoire de suite.
       *[other] { $count } victoires de suite.
    }
win-daily-streak =
    { $count ->
        [one] Série quotidienne : { $count } jour.
       *[other] Série quotidienne : { $count } jours.
    }
win-marks = Mentions du jour, { $count } sur 3 : { $marks }.
win-open-stock = La pioche était visible : cette partie est comptée à part.
win-next-level =
    { $level ->
       *[medium] Passer à Moyen
        [hard] Passer à Difficile
    }
win-ready = Vous gagnez régulièrement à ce niveau sans aide.

share-result = J’ai gagné la donne { $deal } : { $score }.
share-daily = J’ai gagné la donne du jour du { $date }, { $deal } : { $score }.
share-open-stock = La pioche était visible.
share-dare = Ferez-vous mieux ?
friend-to-beat = Le score à battre : { $score }.
friend-damaged-score = Le score du lien est illisible, mais voici sa donne.
friend-score = Le score à battre était de { $score }.
friend-fewer-moves = Vous avez joué { count-moves } de moins.
friend-same-moves = Vous avez joué autant de coups.
friend-more-moves = Vous avez joué { count-moves } de plus.
friend-quicker = Vous avez mis { $time } de moins.
friend-same-time = Vous avez mis le même temps.
friend-slower = Vous avez mis { $time } de plus.

goal-progress = montées : { $home }, objectif { $goal }
goal-cards =
    { $count ->
        [one] Objectif : { $count } carte aux fondations, comme notre programme.
       *[other] Objectif : { $count } cartes aux fondations, comme notre programme.
    }
goal-any-card = Objectif : une carte aux fondations. Notre programme n’en a monté aucune.
goal-win = Objectif : gagner. Notre programme a gagné cette donne.
goal-matched = Objectif atteint ! Vous en avez monté { $count }, comme notre programme.
goal-passed = Vous avez dépassé notre programme, qui en a monté { $count } !
goal-own-most = Votre propre record sur cette donne est de { $count }.
goal-of-fair-player = Notre programme en a monté { $count } aux fondations, sans voir la pioche.
goal-fewer = Vous en avez monté { $count } de moins.
goal-as-many = Vous en avez monté autant.
goal-more = Vous en avez monté { $count } de plus !
goal-new-best =
    { $help ->
        [with] Votre record de cartes montées avec aide ! Votre deuxième meilleur score est de { $count }.
       *[without] Votre record de cartes montées ! Votre deuxième meilleur score est de { $count }.
    }
goal-best-stands =
    { $help ->
        [with] Votre record avec aide est de { $count } aux fondations.
       *[without] Votre record est de { $count } aux fondations.
    }
records-home = { level-any } : cartes aux fondations
records-home-unaided = Record sans aide
records-home-helped = Record avec aide
records-home-matched = Programme égalé
