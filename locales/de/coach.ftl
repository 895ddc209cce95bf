advice-onto = Lege { FORM($card, "accusative") } auf { FORM($parent, "accusative") }.
advice-to-space = Lege { FORM($card, "accusative") } in eine leere Spalte.
advice-home = Lege { FORM($card, "accusative") } auf einen Zielstapel.
advice-between-piles = Lege { FORM($card, "accusative") } { FORM($from, "from") } { FORM($to, "to") }.
advice-draw = Zieh eine Karte.
advice-row = Teile eine Reihe aus.
advice-instead = Stattdessen:
card-where =
    { $where ->
        [waste] aus der Ablage
        [stock] aus dem Talon
        [beneath] darunter
       *[column] aus Spalte { $column }
    }
card-placed = { card } { card-where }
card-short-placed = { card-short } { card-where }

made-onto =
    { $who ->
        [friend] Hier kam { FORM($card, "nominative") } auf { FORM($parent, "accusative") }.
       *[player] Du hast { FORM($card, "accusative") } auf { FORM($parent, "accusative") } gelegt.
    }
made-to-space =
    { $who ->
        [friend] Hier kam { FORM($card, "nominative") } in eine leere Spalte.
       *[player] Du hast { FORM($card, "accusative") } in eine leere Spalte gelegt.
    }
made-home =
    { $who ->
        [friend] Hier kam { FORM($card, "nominative") } auf einen Zielstapel.
       *[player] Du hast { FORM($card, "accusative") } auf einen Zielstapel gelegt.
    }
made-draw =
    { $who ->
        [friend] Hier wurde eine Karte gezogen.
       *[player] Du hast eine Karte gezogen.
    }
made-row =
    { $who ->
        [friend] Hier wurde eine Reihe ausgeteilt.
       *[player] Du hast eine Reihe ausgeteilt.
    }

reason-frees = Das legt { FORM($card, "accusative") } frei.
reason-frees-for-home = Das legt { FORM($card, "accusative") } für den Zielstapel frei.
reason-exposes = So kann { FORM($card, "nominative") } später weg.
reason-digs-for = So kommst du näher an { FORM($card, "accusative") } für den Zielstapel.
reason-uncovers = Das legt { FORM($card, "accusative") } für { FORM($other, "accusative") } frei.
reason-empties = Das leert eine Spalte.
reason-empties-for = Das leert eine Spalte für { FORM($other, "accusative") }.
reason-starts-emptying = Das ist ein Schritt zu einer leeren Spalte.
reason-gives-place = Das schafft Platz für { FORM($other, "accusative") }.
reason-leads-home = So kann { FORM($other, "nominative") } folgen.
reason-not-needed = Keine andere Karte braucht diese noch.
reason-rescues = So verlässt die Karte die Ablage, bevor die nächste sie verdeckt.
reason-keeps = Halte { FORM($card, "accusative") } für { FORM($other, "accusative") } frei.
reason-tidies = So liegt eine lose Karte in der Folge.
reason-only-move = Sonst lässt sich nichts bewegen.
reason-no-progress = Die anderen Züge schieben nur Karten umher.
tempting-onto = { FORM($card, "subject") } passt auf { FORM($parent, "accusative") }, aber { $harm }.
tempting-to-space = { FORM($card, "subject") } könnte in die leere Spalte, aber { $harm }.
tempting-home = { FORM($card, "subject") } könnte auf den Zielstapel, aber { $harm }.
spoils-covers = diese Karte muss zuerst weg
spoils-blocks = das würde { FORM($card, "accusative") } blockieren
spoils-holds-up = das würde { FORM($card, "accusative") } aufhalten
spoils-takes-place = { FORM($other, "nominative") } braucht den Platz
spoils-may-take-place = { FORM($other, "nominative") } könnte den Platz brauchen
spoils-home-too-soon = { FORM($other, "nominative") } muss erst noch darauf
spoils-may-be-needed = { FORM($other, "nominative") } könnte die Karte brauchen
spoils-fills-space = eine andere Karte könnte sie dringender brauchen

harm-buries = Das hat { FORM($card, "accusative") } begraben.
harm-covers = Das hat { FORM($card, "accusative") } verdeckt, doch die Karte musste weg.
harm-blocks = Das hat { FORM($card, "accusative") } blockiert, doch die Karte musste heraus.
harm-holds-up = Das hat { FORM($card, "accusative") } aufgehalten.
harm-takes-place = Das hat den Platz belegt, den { FORM($other, "nominative") } brauchte.
harm-may-take-place = Das hat einen Platz belegt, auf den { FORM($other, "nominative") } gepasst hätte.
harm-fills-space = Das hat eine leere Spalte gekostet.
harm-home-too-soon = { FORM($other, "subject") } hätte noch auf { FORM($card, "accusative") } gepasst.

praise-made-room = Gut gespielt: Das schuf Platz für { FORM($card, "accusative") }.
praise-resisted = Gut gespielt.
review-point-good = { $move }: guter Zug

hint-hindsight = Das sieht nur, wer den Talon kennt.
hint-no-win-left = Kein Sieg ist mehr möglich, das ist also geraten.
hint-no-win-known = Kein Gewinnweg ist bekannt, das ist also geraten.
hint-press-again = Drücke noch einmal auf Tipp, um den Zug zu spielen.
hint-play = Spielen
hint-show-plan = Plan zeigen
hint-show-harm = Zeigen, warum nicht
plan-step = { $number } { $step }
plan-onto = { $card } auf { $parent }
plan-to-space = { $card } in eine leere Spalte
plan-home = { $card } zum Ziel
plan-draw = ziehen
plan-row = Reihe austeilen
coach-searching = Denke nach …
coach-win-found = Ein Gewinnweg ist gefunden.
coach-still-open = Ein Gewinnweg wurde weder gefunden noch ausgeschlossen.
coach-already-won = Die Partie ist gewonnen.
coach-still-winnable = Du musst nicht zurück: Die Partie ist noch gewinnbar.
coach-lost = Diese Partie ist nicht mehr zu gewinnen.
coach-lost-deal = Dieses Spiel ist nicht zu gewinnen.
coach-lost-never-known = Kein Sieg ist mehr möglich, und für dieses Spiel ist kein Gewinnweg bekannt.
coach-no-solution = Von hier ist kein Gewinnweg bekannt, also gibt es keine Lösung zum Ansehen.
coach-no-new-move = Kein Zug führt zu etwas Neuem.
coach-no-way-back = Aus keiner Stellung dieser Partie ist ein Gewinnweg bekannt.
coach-unavailable = Kein Rat verfügbar: Der Solver konnte nicht laufen. Du kannst weiterspielen.

back-button = Zurück
back-counts = zählt als Hilfe
back-name = Zurückgehen zur gewinnbaren Stellung
back-name-counts = Zurückgehen zur gewinnbaren Stellung. Das zählt als Hilfe
back-mistake-move = { FORM($card, "subject") } dorthin – das war ein Fehler.
back-mistake-draw = Hier zu ziehen war ein Fehler.
back-lost-move = { FORM($card, "subject") } dorthin – das kostete den Sieg.
back-lost-draw = Hier zu ziehen, kostete den Sieg.
back-open-move = Liegt { FORM($card, "nominative") } dort, ist kein Gewinnweg bekannt.
back-open-draw = Nach dem Ziehen hier ist kein Gewinnweg bekannt.
back-distance = { count-moves } zurück, hier ist die Partie gewinnbar.

light-won = Gewonnen
light-winnable = Gewinnbar
light-lost = Nicht gewinnbar
light-unavailable = Kein Rat verfügbar
light-checking = Prüfung läuft
light-unsure = Unklar
light-good-chance = Gute Chance
light-even-chance = Mittlere Chance
light-poor-chance = Geringe Chance
light-slim-chance = Kaum Chancen

advice-now-won = Die Partie ist gewonnen.
advice-now-winnable = Ja. Der Solver hat von hier einen Gewinnweg gefunden und jeden Zug davon geprüft.
advice-now-lost = Nein. Der Solver hat jede Fortsetzung ausgeschlossen.
advice-now-unavailable = Der Solver konnte nicht laufen, daher ist nichts bekannt. Er versucht es weiter.
advice-now-checking = Der Solver sucht.
advice-now-searching = Unklar. Der Solver sucht noch nach einem Gewinnweg.
advice-now-open = Unklar. Der Solver hat keinen Gewinnweg gefunden, aber auch keinen ausgeschlossen.
advice-chance =
    { $percent ->
        [1] Bei gemischtem, verdecktem Talon würde ein starker Spieler von hier höchstens 1 von 100 Partien gewinnen.
       *[other] Bei gemischtem, verdecktem Talon würde ein starker Spieler von hier etwa { $percent } von 100 Partien gewinnen.
    }
advice-sees-stock = Anders als du kennt der Solver die Reihenfolge im Talon. In den Einstellungen kannst du diese Ampel abschalten.
advice-think-longer = Länger suchen
advice-watch = Lösung ansehen
advice-review = Partie analysieren
advice-counts = Diese drei zählen in deiner Statistik als Hilfe.
advice-play-from-here = Ab hier spielen

stock-title = Karten im Talon
stock-empty = Der Talon ist leer.
stock-unordered = Nach Farbe und Wert sortiert. Die Reihenfolge im Talon bleibt verborgen.
stock-ordered = Der Talon ist offen: Die nächste Karte steht vorn.
stock-copies = { $card }: { $count }
setting-open-stock = Offener Talon
setting-open-stock-detail = Zeigt die Reihenfolge im Talon, sodass nur Können zählt. Solche Partien, auch diese, werden getrennt gewertet.

subject-position = eine Stellung
subject-replay = ein Replay
subject-solution = die Lösung
subject-review = eine Analyse
subject-puzzle = ein Rätsel
looking-about = { $number } · du siehst { $subject }
looking-spoken = Du siehst { $subject }.
looking-only = Nur ansehen
looking-leave = Zu meiner Partie

offer-take-back = Rückgängig
offer-continue = Fortsetzen
offer-another-deal = Neues Spiel
offer-finish = Abräumen
offer-ok = OK
offer-next = Weiter
offer-skip-guide = Einführung überspringen
