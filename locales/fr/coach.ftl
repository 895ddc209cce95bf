advice-onto = Posez { FORM($card, "definite") } sur { FORM($parent, "definite") }.
advice-to-space = Posez { FORM($card, "definite") } dans une colonne vide.
advice-home = Montez { FORM($card, "definite") } sur une fondation.
advice-between-piles = Déplacez { FORM($card, "definite") } { FORM($from, "from") } { FORM($to, "to") }.
advice-draw = Piochez une carte.
advice-row = Distribuez une rangée.
advice-instead = À la place :
card-where =
    { $where ->
        [waste] de la défausse
        [stock] de la pioche
        [beneath] du dessous
       *[column] de la colonne { $column }
    }
card-placed = { card } { card-where }
card-short-placed = { card-short } { card-where }

made-onto =
    { $who ->
        [friend] Cette personne a posé { FORM($card, "definite") } sur { FORM($parent, "definite") }.
       *[player] Vous avez posé { FORM($card, "definite") } sur { FORM($parent, "definite") }.
    }
made-to-space =
    { $who ->
        [friend] Cette personne a posé { FORM($card, "definite") } dans une colonne vide.
       *[player] Vous avez posé { FORM($card, "definite") } dans une colonne vide.
    }
made-home =
    { $who ->
        [friend] Cette personne a monté { FORM($card, "definite") } sur une fondation.
       *[player] Vous avez monté { FORM($card, "definite") } sur une fondation.
    }
made-draw =
    { $who ->
        [friend] Cette personne a pioché une carte.
       *[player] Vous avez pioché une carte.
    }
made-row =
    { $who ->
        [friend] Cette personne a distribué une rangée.
       *[player] Vous avez distribué une rangée.
    }

reason-frees = Cela libère { FORM($card, "definite") }.
reason-frees-for-home = Cela libère { FORM($card, "definite") } pour une fondation.
reason-exposes = Cela permettra de déplacer { FORM($card, "definite") } plus tard.
reason-digs-for = Cela aide à dégager { FORM($card, "definite") }, pour une fondation.
reason-uncovers = Cela découvre { FORM($card, "definite") } pour { FORM($other, "definite") }.
reason-empties = Cela vide une colonne.
reason-empties-for = Cela vide une colonne pour { FORM($other, "definite") }.
reason-starts-emptying = C’est un pas vers une colonne vide.
reason-gives-place = Cela fait une place pour { FORM($other, "definite") }.
reason-leads-home = { FORM($other, "subject") } pourra suivre.
reason-not-needed = Plus aucune carte n’en a besoin.
reason-rescues = La carte quitte la défausse avant que la suivante ne la recouvre.
reason-keeps = Gardez { FORM($card, "definite") } pour { FORM($other, "definite") }.
reason-tidies = Cela range une carte isolée.
reason-only-move = Rien d’autre ne peut bouger.
reason-no-progress = Les autres coups ne font que déplacer des cartes.
tempting-onto = { FORM($card, "subject") } irait sur { FORM($parent, "definite") }, mais { $harm }.
tempting-to-space = { FORM($card, "subject") } irait dans la colonne vide, mais { $harm }.
tempting-home = { FORM($card, "subject") } pourrait monter, mais { $harm }.
spoils-covers = cette carte doit bouger d’abord
spoils-blocks = cela bloquerait { FORM($card, "definite") }
spoils-holds-up = cela retarderait { FORM($card, "definite") }
spoils-takes-place = { FORM($other, "definite") } a besoin de cette place
spoils-may-take-place = { FORM($other, "definite") } peut avoir besoin de cette place
spoils-home-too-soon = { FORM($other, "definite") } doit d’abord aller dessus
spoils-may-be-needed = { FORM($other, "definite") } peut en avoir besoin
spoils-fills-space = une autre carte peut en avoir plus besoin

harm-buries = Cela a enterré { FORM($card, "definite") }.
harm-covers = Cela a recouvert { FORM($card, "definite") }, qui devait bouger.
harm-blocks = Cela a bloqué { FORM($card, "definite") }, qui devait sortir.
harm-holds-up = Cela a retardé { FORM($card, "definite") }.
harm-takes-place = Cela a pris la place dont { FORM($other, "definite") } avait besoin.
harm-may-take-place = Cela a pris une place où { FORM($other, "definite") } pouvait aller.
harm-fills-space = Cela a coûté une colonne vide.
harm-home-too-soon = { FORM($other, "subject") } aurait encore pu aller sur { FORM($card, "definite") }.

praise-made-room = Bien joué : cela a fait une place pour { FORM($card, "definite") }.
praise-resisted = Bien joué.
review-point-good = { $move } : bon coup

hint-hindsight = Ce coup suppose de connaître la pioche.
hint-no-win-left = Plus de victoire possible : ce coup est une supposition.
hint-no-win-known = Aucune victoire connue : ce coup est une supposition.
hint-press-again = Appuyez de nouveau sur Indice pour jouer ce coup.
hint-play = Jouer
hint-show-plan = Voir le plan
hint-show-harm = Voir pourquoi pas
plan-step = { $number } { $step }
plan-onto = { $card } sur { $parent }
plan-to-space = { $card } en colonne vide
plan-home = { $card } en fondation
plan-draw = piocher
plan-row = distribuer
coach-searching = Réflexion…
coach-win-found = Une victoire a été trouvée.
coach-still-open = Aucune victoire trouvée, mais elle n’est pas exclue.
coach-already-won = La partie est gagnée.
coach-still-winnable = Inutile de revenir : la partie est encore gagnable.
coach-lost = Cette partie n’est plus gagnable.
coach-lost-deal = Cette donne n’est pas gagnable.
coach-lost-never-known = Plus de victoire possible, et aucune n’est connue pour cette donne.
coach-no-solution = Aucune victoire connue à partir d’ici, donc pas de solution à regarder.
coach-no-new-move = Aucun coup ne mène à du nouveau.
coach-no-way-back = Aucune position de cette partie n’a de victoire connue.
coach-unavailable = Conseils indisponibles : le solveur n’a pas pu fonctionner. Vous pouvez continuer.

back-button = Revenir
back-counts = compte comme aide
back-name = Revenir là où c’était gagnable
back-name-counts = Revenir là où c’était gagnable. Cela compte comme aide
back-mistake-move = Poser { FORM($card, "definite") } là était une erreur.
back-mistake-draw = Piocher ici était une erreur.
back-lost-move = Poser { FORM($card, "definite") } là a fait perdre la partie.
back-lost-draw = Piocher ici a fait perdre la partie.
back-open-move = Aucune victoire connue après avoir posé { FORM($card, "definite") } là.
back-open-draw = Aucune victoire connue après avoir pioché ici.
back-distance = Retour de { count-moves }, là où la partie est gagnable.

light-won = Gagnée
light-winnable = Gagnable
light-lost = Non gagnable
light-unavailable = Avis indisponible
light-checking = Vérification
light-unsure = Incertain
light-good-chance = Bonnes chances
light-even-chance = Une chance sur 2
light-poor-chance = Peu de chances
light-slim-chance = Chances infimes

advice-now-won = La partie est gagnée.
advice-now-winnable = Oui. Le solveur a trouvé une victoire à partir d’ici et en a vérifié chaque coup.
advice-now-lost = Non. Le solveur a écarté toutes les façons de continuer.
advice-now-unavailable = Le solveur n’a pas pu fonctionner, donc on ne sait rien. Il continue d’essayer.
advice-now-checking = Le solveur cherche.
advice-now-searching = Incertain. Le solveur cherche encore une victoire.
advice-now-open = Incertain. Le solveur n’a pas trouvé de victoire, mais ne l’a pas exclue.
advice-chance =
    { $percent ->
        [1] Avec la pioche mélangée et cachée, un bon joueur gagnerait au plus 1 partie sur 100 à partir d’ici.
        [one] Avec la pioche mélangée et cachée, un bon joueur gagnerait environ { $percent } partie sur 100 à partir d’ici.
       *[other] Avec la pioche mélangée et cachée, un bon joueur gagnerait environ { $percent } parties sur 100 à partir d’ici.
    }
advice-sees-stock = Contrairement à vous, le solveur connaît l’ordre de la pioche. Ce voyant se désactive dans les réglages.
advice-think-longer = Chercher encore
advice-watch = Voir la solution
advice-review = Analyser la partie
advice-counts = Ces trois-là comptent comme une aide dans vos statistiques.
advice-play-from-here = Jouer d’ici

stock-title = Cartes de la pioche
stock-empty = La pioche est vide.
stock-unordered = Triées par famille et par valeur. Leur ordre dans la pioche reste caché.
stock-ordered = La pioche est visible : la prochaine carte vient en premier.
stock-copies = { $card } : { $count }
setting-open-stock = Pioche visible
setting-open-stock-detail = Montre l’ordre de la pioche, pour un jeu de pure réflexion. Ces parties, y compris celle-ci, sont comptées à part.

subject-position = une position
subject-replay = un replay
subject-solution = la solution
subject-review = une analyse
subject-puzzle = un casse-tête
looking-about = { $number } · { $subject }
looking-spoken = Vous regardez { $subject }.
looking-only = Simple aperçu
looking-leave = Retour à ma partie

offer-take-back = Annuler
offer-continue = Continuer
offer-another-deal = Autre donne
offer-finish = Terminer
offer-ok = OK
offer-next = Suivant
offer-skip-guide = Passer le guide
