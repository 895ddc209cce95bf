title-progress = Progrès
progress-accuracy = Précision
progress-latest =
    { $count ->
        [one] à votre dernière partie
       *[other] sur vos { $count } dernières parties
    }
progress-chart = Graphique de la précision de chaque partie. Les dernières, depuis la plus ancienne : { $figures }.
progress-none = Chaque partie gagnée, perdue ou abandonnée est analysée et reçoit une précision de 0 à 100. Elle figure ici si au moins dix coups, et la moitié du total, sont les vôtres.
progress-awaited =
    { $count ->
        [one] Analyse de { $count } partie…
       *[other] Analyse de { $count } parties…
    }
progress-too-few =
    { $count ->
        [one] Trop tôt pour une tendance : il faut encore { $count } partie.
       *[other] Trop tôt pour une tendance : il faut encore { $count } parties.
    }
progress-better = Vous progressez.
progress-worse = Votre précision a baissé.
progress-unclear = Pas encore de changement net.
progress-compared = Vos { $count } dernières parties valent { $to } en moyenne, et les { $count } précédentes { $from }.
progress-weaknesses = Ce qui vous coûte le plus
progress-no-weaknesses = Aucune erreur n’a encore été trouvée dans ce jeu.
progress-weakness =
    { $count ->
        [one] { $count } erreur, { $percent } % des pertes
       *[other] { $count } erreurs, { $percent } % des pertes
    }
progress-example = Mon exemple
progress-practise = S’exercer
accuracy-awaited = Calcul de votre précision…
accuracy-without-hints = Les coups avec indice sont exclus.
accuracy-all-hinted = Pas de précision : chaque coup a été aidé.
title-drills = Exercices
dock-drill = Exercice
subject-drill = un exercice
drills-start =
    { $count ->
        [one] Corriger { $count } erreur
       *[other] Corriger { $count } erreurs
    }
drills-about = Des positions de vos parties
drills-none = Vos propres erreurs reviendront ici, comme positions à résoudre.
drills-next-in =
    { $count ->
        [1] Le prochain est pour demain.
       *[other] Le prochain est dans { $count } jours.
    }
drills-due = à faire
drills-waiting = pour plus tard
drills-learnt = acquis
drill-asking = Vous avez fait une erreur ici, dans une de vos parties. Trouvez un bon coup.
drill-unjudged = Ce coup ne peut pas être vérifié pour le moment.
drill-same = C’est l’erreur de votre partie.
drill-wrong = Pas celui-là.
drill-right = Oui !
drill-as-good = Oui, rien à y redire.
drill-returns =
    { $count ->
        [1] Cela reviendra demain.
       *[other] Cela reviendra dans { $count } jours.
    }
drill-learnt = Celui-ci est acquis.
drill-try = Essayer
drill-next = Exercice suivant
drill-other = Autre coup
drill-done = Terminé
