title-progress = Fortschritt
progress-accuracy = Genauigkeit
progress-latest =
    { $count ->
        [one] im letzten Spiel
       *[other] in den letzten { $count } Spielen
    }
progress-chart = Diagramm der Genauigkeit je Spiel. Die letzten, vom ältesten an: { $figures }.
progress-none = Jedes gewonnene, verlorene oder aufgegebene Spiel wird analysiert und erhält eine Genauigkeit von 0 bis 100. Es erscheint hier, wenn mindestens zehn Züge und die Hälfte aller Züge deine eigenen waren.
progress-awaited =
    { $count ->
        [one] { $count } Spiel wird analysiert …
       *[other] { $count } Spiele werden analysiert …
    }
progress-too-few =
    { $count ->
        [one] Für einen Trend ist es zu früh: Es fehlt noch { $count } Spiel.
       *[other] Für einen Trend ist es zu früh: Es fehlen noch { $count } Spiele.
    }
progress-better = Du wirst besser.
progress-worse = Deine Genauigkeit ist gesunken.
progress-unclear = Noch keine klare Veränderung.
progress-compared = Deine letzten { $count } Spiele liegen im Schnitt bei { $to }, die { $count } davor bei { $from }.
progress-weaknesses = Was dich am meisten kostet
progress-no-weaknesses = In diesem Spiel wurde noch kein Fehler gefunden.
progress-weakness =
    { $count ->
        [one] { $count } Fehler, { $percent } % des Schadens
       *[other] { $count } Fehler, { $percent } % des Schadens
    }
progress-example = Mein Beispiel
progress-practise = Üben
accuracy-awaited = Deine Genauigkeit wird berechnet …
accuracy-without-hints = Züge nach einem Tipp zählen nicht.
accuracy-all-hinted = Keine Genauigkeit: Jeder Zug hatte Hilfe.
title-drills = Übungen
dock-drill = Übung
subject-drill = eine Übung
drills-start =
    { $count ->
        [one] { $count } Fehler ausbessern
       *[other] { $count } Fehler ausbessern
    }
drills-about = Stellungen aus deinen Spielen
drills-none = Deine eigenen Fehler kommen hier als Aufgaben wieder.
drills-next-in =
    { $count ->
        [1] Die nächste ist morgen fällig.
       *[other] Die nächste ist in { $count } Tagen fällig.
    }
drills-due = fällig
drills-waiting = für später
drills-learnt = gelernt
drill-asking = Hier hast du in einem Spiel danebengegriffen. Finde einen guten Zug.
drill-unjudged = Dieser Zug lässt sich gerade nicht prüfen.
drill-same = Das ist der Fehler aus deinem Spiel.
drill-wrong = Das nicht.
drill-right = Ja!
drill-as-good = Ja, dagegen spricht nichts.
drill-returns =
    { $count ->
        [1] Das kommt morgen wieder.
       *[other] Das kommt in { $count } Tagen wieder.
    }
drill-learnt = Das hast du gelernt.
drill-try = Versuchen
drill-next = Nächste Übung
drill-other = Anderer Zug
drill-done = Fertig
