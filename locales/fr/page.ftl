boot-title = Triangle éternel et Darwin
boot-dealing = Distribution des cartes
boot-not-loaded = Le jeu n’a pas pu être chargé. Vérifiez votre connexion. Vos parties enregistrées sont intactes.
boot-crashed = Le jeu s’est arrêté à cause d’une erreur interne. Vos parties enregistrées sont intactes.
boot-no-webassembly = Ce solitaire a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Vos parties enregistrées sont intactes.
boot-reload = Recharger

deal-arranged = n° { $name } arrangée
deal-daily = du jour
deal-winnable =
    { $level ->
        [easy] gagnable, facile
        [medium] gagnable, moyenne
        [hard] gagnable, difficile
       *[none] gagnable
    }
deal-was-winnable =
    { $level ->
        [easy] était gagnable, facile
        [medium] était gagnable, moyenne
        [hard] était gagnable, difficile
       *[none] était gagnable
    }

alert-new-release = Une nouvelle version est prête. Elle démarrera la prochaine fois, ou rechargez maintenant : votre partie est enregistrée.
alert-new-release-unsaved = Une nouvelle version est prête. Exportez d’abord : recharger peut faire perdre vos derniers coups.
alert-dismiss = Fermer
alert-may-be-cleared = Safari efface les parties d’un site après une semaine sans visite. Une sauvegarde préserve les vôtres.
alert-back-up = Sauvegarder
alert-try-again = Réessayer
alert-loading = Chargement…
download-under-way = Chargement des cartes de la donne { $deal }…
download-failed = Les cartes de la donne { $deal } n’ont pas pu être chargées. Vérifiez votre connexion.
storage-denied = Ce navigateur ne permet pas d’enregistrer.
storage-full = Le stockage est plein : libérez de la place sur cet appareil.
storage-interrupted = Le navigateur a perdu la connexion aux parties enregistrées. Recharger la page la rétablit.
storage-newer = Une version plus récente de cette page détient vos parties enregistrées : rechargez pour l’obtenir.
storage-play-on = Vous pouvez continuer, mais exportez depuis le menu pour garder vos parties à coup sûr.
storage-set-aside = Certaines données enregistrées sont endommagées ou viennent d’une version plus récente. Elles ont été mises de côté, pas supprimées.

link-empty = Saisissez un numéro de donne, comme 123, ou collez un lien.
link-unknown-game = Aucun jeu ne s’appelle « { $typed } ».
link-seed-out-of-range = Le numéro « { $typed } » est hors limites : un numéro de donne vaut au moins 1 et compte au plus 21 chiffres.
link-not-a-seed = « { $typed } » n’est pas un numéro de donne : il faut un nombre entier, comme 123.
link-no-such-arranged = Darwin n’a pas de donne arrangée nommée { $typed }.
link-never-arranged = { $typed } désigne une donne arrangée, et seul Darwin en a, pas « { $game } ».
link-moves-without-seed = Le lien contient des coups, mais pas de numéro de donne pour les jouer.
link-instead = Voici à la place { $deal }.
link-too-many-moves = Le lien contient plus de { $count } coups ; ils sont donc ignorés.
link-unreadable-move = Le coup { $number } (« { $typed } ») est illisible.
link-illegal-move = Le coup { $number } ({ $typed }) n’est pas permis.
link-cut-short = Le lien est affiché jusqu’à ce coup.
notation-moves = Les coups s’écrivent comme d, 3-7, 3-7x4, w-7, 3-f ou 7H-3.
notation-cards = Les cartes s’écrivent comme AS, 7H ou TD.
notation-columns = Les colonnes vont de 1 à 10.
notation-count = Le nombre après le x indique combien de cartes sont déplacées.

score-timed = { count-moves } en { $time }, { $help }
score-untimed = { count-moves }, { $help }
score-rematch = { $score }, lors d’une revanche
help-none = sans aide
help-some = avec aide
help-listed = avec aide ({ $kinds })
help-hints =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
help-ways-back =
    { $count ->
        [one] { $count } retour en arrière
       *[other] { $count } retours en arrière
    }
help-watched =
    { $count ->
        [one] { $count } coup regardé
       *[other] { $count } coups regardés
    }
help-reviews =
    { $count ->
        [one] { $count } analyse
       *[other] { $count } analyses
    }
help-borrowed =
    { $count ->
        [one] { $count } coup repris
       *[other] { $count } coups repris
    }

ending-you-won = Vous avez gagné !
ending-won = Partie gagnée
ending-no-moves = Plus aucun coup
ending-dead-end = Impasse
ending-circles = Les seuls coups restants tournent en rond.
ending-cards-home =
    { $home ->
        [one] { $home } carte sur { $all } est aux fondations.
       *[other] { $home } cartes sur { $all } sont aux fondations.
    }
ending-watched = Résolu en { count-moves }. Une partie que vous regardez n’est pas comptée.
ending-first-stands = Votre première victoire reste dans les statistiques.
ending-no-time = Les coups n’étaient pas tous de vous : le temps ne compte pas comme record.
ending-panel = Fin de la partie
ending-close = Fermer
ending-new-deal = Autre donne
ending-share-result = Partager le score
ending-share-replay = Partager le replay
ending-play-deal = Jouer la donne
ending-back-to-own = Retour à ma partie
ending-undo = Annuler
ending-restart = Rejouer
ending-review = Analyser
ending-way-back = Revenir là où c’était gagnable
ending-counts = Une analyse, ou le retour à une position gagnable, compte comme aide.
