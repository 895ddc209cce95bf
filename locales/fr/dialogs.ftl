title-menu = Menu
title-advice = Est-ce gagnable ?
title-waste = La défausse
title-settings = Réglages
title-keys = Clavier
title-link = Copier ce lien
title-games = Jeux et donnes
title-records = Statistiques
title-recent = Parties récentes
title-backup = Exporter et importer
close = Fermer

menu-this-game = Cette partie
menu-share-position = Partager la position
waste-empty = La défausse est vide. Les cartes que vous piochez arrivent ici.
waste-order = La carte du dessus en premier. Elle seule peut être jouée.
link-label = Lien

language-label = Langue
language-automatic = Celle du navigateur

game-edition =
    { $game ->
       *[triangle] deux paquets
        [triangle-one-deck] un paquet
        [triangle-classic] classique
        [darwin] trois paquets
        [darwin-classic] classique
    }
family-triangle = Triangle
family-darwin = Darwin
game-summary =
    { $game ->
       *[triangle] Deux paquets. Rouge sur noir, suites déplaçables, pioche carte par carte.
        [triangle-one-deck] Le plus rapide : 52 cartes, dont sept seulement dans la pioche.
        [triangle-classic] Pas de défausse : la pioche distribue une rangée sur les colonnes.
        [darwin] Trois paquets. On empile par famille, une carte à la fois. Le plus dur.
        [darwin-classic] Toute carte se déplace, avec tout ce qui la recouvre.
    }
level-name =
    { $level ->
       *[easy] Facile
        [medium] Moyen
        [hard] Difficile
    }
level-any = Au hasard
level-is-for-next = Votre partie reste sur la table : le niveau vaut pour la prochaine donne.
level-meaning =
    De ces donnes, un programme simple en gagne, sans annuler, { $level ->
       *[easy] au moins 7 sur 10.
        [medium] 25 à 55 %.
        [hard] moins d’une sur 5.
    }
level-fair = Chacune peut se gagner sans voir la pioche.
level-arranged-now = Un programme a arrangé les cartes visibles. La pioche est vraiment mélangée.
level-any-meaning = Un vrai mélange, peut-être impossible à gagner.
level-any-goal = Un vrai mélange, presque jamais gagné : l’objectif est de monter aux fondations autant de cartes que notre programme.
level-odds = Nos programmes en gagnent environ { $seeing } % en voyant la pioche, et environ { $blind } % sans la voir.
level-arranged = À ce jeu, presque aucun mélange ne se gagne par l’habileté : un programme a donc arrangé les cartes visibles. Dans les nouvelles donnes, la pioche est vraiment mélangée ; de a1 à a400, elle était arrangée aussi.
games-new-deal = Nouvelle donne
games-daily = Donne du jour
games-seed = Numéro ou lien
games-seed-example = Numéro d’une donne
games-open = Ouvrir

recent-looking = Recherche…
recent-unfinished = En cours
recent-won = Gagnées
recent-none = Aucune pour l’instant. Chaque partie jouée vous attend ici, avec ses coups.
recent-more = Voir plus
recent-on-table = sur la table
recent-given-up = abandonnée
recent-review = Analyser
recent-review-named = Analyser { $deal }
recent-review-counts = Analyser une partie pas encore gagnée compte comme aide.
recent-remove = Retirer { $deal }
recent-put-back = Retirée. La remettre
recent-other-try = Autre essai : { count-moves }

export-about = Vos parties, statistiques et réglages n’existent que dans ce navigateur, qui peut les effacer après une longue absence. Exportez-les en un fichier pour les mettre à l’abri ou les emporter sur un autre appareil.
export-button = Exporter
export-under-way = Exportation…
export-done = Exporté sous { $file }.
export-refused = Ce navigateur a refusé d’enregistrer le fichier.
export-partial = Le stockage du navigateur n’a pas pu être lu : le fichier ne contient que les parties que cette page a en mémoire.
import-about = L’importation complète ce qui est ici, sans rien supprimer. Un fichier peut faire jusqu’à { $megabytes } Mo.
import-button = Importer
import-under-way = Importation…
import-nothing-new = Tout le contenu de ce fichier est déjà ici.
import-only-settings = Réglages importés. Les parties de ce fichier sont déjà ici.
import-settings-too = Ses réglages ont aussi été appliqués.
import-done =
    { $count ->
        [one] { $count } partie importée.
       *[other] { $count } parties importées.
    }
import-too-large = Le fichier dépasse la limite de { $megabytes } Mo.
import-unopened = Le fichier n’a pas pu être lu.
import-empty = Le fichier est vide.
import-cut-off = Le fichier est tronqué : il s’arrête en plein milieu.
import-foreign = Le fichier n’est pas un export de ce jeu.
import-newer = Le fichier vient d’une version plus récente. Rechargez cette page pour la mettre à jour.
import-damaged = Le fichier est endommagé : un élément manque ou est incorrect à la ligne { $line }, colonne { $column }.
import-damaged-game = Dans le fichier, la partie { $deal } est endommagée.
import-wrong-cards = Ses cartes sont absentes ou incorrectes.
import-unreadable-move = Un coup est illisible.
import-missing-moves = Il manque certains de ses coups.
import-nothing-changed = Rien n’a été modifié.
