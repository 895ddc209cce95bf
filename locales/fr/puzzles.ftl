puzzle-theme = Thème : { $theme }.
puzzle-task-draw = Jouez ce qui doit l’être avant la prochaine carte, s’il y a lieu. Puis piochez.
puzzle-task-row = Jouez ce qui doit l’être avant la prochaine rangée, s’il y a lieu. Puis distribuez-la.
puzzle-going-draw = Bien jusqu’ici. Piochez quand vous avez fini.
puzzle-going-row = Bien jusqu’ici. Distribuez la rangée quand vous avez fini.
puzzle-unjudged = Ce coup ne peut être jugé tant que le solveur n’est pas chargé. Patientez, ou essayez-en un autre.
puzzle-solved-chances = D’ici, un programme a gagné à environ { $best } %, contre { $trap } % après le coup tentant.
puzzle-wrong = Pas ce coup : un programme gagne alors à environ { $after } % au lieu de { $before } %.
puzzle-wrong-cards = Pas ce coup : moins de cartes arrivent aux fondations.
puzzle-why = Voir pourquoi
puzzle-failing = Voyez ce que devient le plan qui aurait marché.
puzzle-stalled = Le plan s’arrête ici. Cette carte ne peut plus jouer son coup : { $card }.
puzzle-no-other-way = Aucune autre voie ne gagne.
rating = Classement { $rating }
rating-change = Classement { $rating } ({ $change })
rating-none = Pas encore de classement
rating-none-about = Seul votre premier essai compte. Un indice ou un mauvais coup le fait échouer.
rating-provisional =
    { $count ->
        [one] Provisoire, après { $count } premier essai.
       *[other] Provisoire, après { $count } premiers essais.
    }
rating-settled = Après { $count } premiers essais, sur une échelle fixée par des programmes.
puzzles-suited = Choisi pour votre niveau
puzzles-themes = Travailler un thème
puzzles-range = { $first } à { $last }
puzzles-earlier = Casse-tête précédents
puzzles-later = Casse-tête suivants
