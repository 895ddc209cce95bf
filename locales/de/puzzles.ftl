puzzle-theme = Thema: { $theme }.
puzzle-task-draw = Mach die Züge, die vor der nächsten Karte fällig sind, falls es welche gibt. Dann zieh.
puzzle-task-row = Mach die Züge, die vor der nächsten Reihe fällig sind, falls es welche gibt. Dann teil sie aus.
puzzle-going-draw = So weit, so gut. Zieh, wenn du fertig bist.
puzzle-going-row = So weit, so gut. Teil die Reihe aus, wenn du fertig bist.
puzzle-unjudged = Dieser Zug lässt sich erst beurteilen, wenn der Solver geladen ist. Warte oder versuch einen anderen.
puzzle-solved-chances = Ein Programm gewann von hier etwa { $best } %, nach dem verlockenden Zug { $trap } %.
puzzle-wrong = So nicht: Ein Programm gewinnt danach etwa { $after } % statt { $before } %.
puzzle-wrong-cards = So nicht: Weniger Karten kommen ins Ziel.
puzzle-why = Zeig warum
puzzle-failing = Sieh, was aus dem Plan wird, der aufgegangen wäre.
puzzle-stalled = Hier endet der Plan. Diese Karte kommt nicht weiter: { $card }.
puzzle-no-other-way = Auch kein anderer Weg gewinnt.
rating = Wertung { $rating }
rating-change = Wertung { $rating } ({ $change })
rating-none = Noch keine Wertung
rating-none-about = Nur dein erster Versuch an einem Rätsel zählt. Mit einem Tipp oder einem falschen Zug ist er gescheitert.
rating-provisional =
    { $count ->
        [one] Vorläufig, nach { $count } ersten Versuch.
       *[other] Vorläufig, nach { $count } ersten Versuchen.
    }
rating-settled = Aus { $count } ersten Versuchen, auf einer Skala, die an Programmen geeicht ist.
puzzles-suited = Passend zu deiner Stärke
puzzles-themes = Ein Thema üben
puzzles-range = { $first } bis { $last }
puzzles-earlier = Vorherige Rätsel
puzzles-later = Weitere Rätsel
