strategy-draw-first = Piochez avant de ranger. Piocher ne gâche aucun coup entre colonnes : jouez donc ceux-ci quand une carte de la défausse en a besoin.
strategy-play-waste = Si la carte piochée va sur une carte ou une fondation, jouez-la presque toujours. Une fois enterrée, elle est difficile à atteindre.
strategy-hold-back = Ne montez pas les cartes trop vite. Tant qu’une carte d’une colonne peut encore en recevoir une autre, elle y est en général plus utile.
strategy-short-columns = Videz d’abord une colonne courte. C’est le moyen le plus rapide de faire de la place à un roi.
strategy-start-high = Commencez une colonne vide par une carte haute, qui peut porter une longue suite. N’y posez les cartes basses qu’en passant.
strategy-tidy-first = Rangez avant de distribuer. Une rangée recouvre toutes les colonnes : posez d’abord les cartes isolées sur celles qui les acceptent.
