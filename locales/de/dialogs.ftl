title-menu = Menü
title-advice = Ist es gewinnbar?
title-waste = Die Ablage
title-settings = Einstellungen
title-keys = Tastatur
title-link = Diesen Link kopieren
title-games = Varianten und Spiele
title-records = Statistik
title-recent = Letzte Partien
title-backup = Export und Import
close = Schließen

menu-this-game = Diese Partie
menu-share-position = Stellung teilen
waste-empty = Die Ablage ist leer. Hier landen die Karten, die du vom Talon ziehst.
waste-order = Die oberste Karte zuerst. Nur sie ist spielbar.
link-label = Link

language-label = Sprache
language-automatic = Wie im Browser

game-edition =
    { $game ->
       *[triangle] zwei Decks
        [triangle-one-deck] ein Deck
        [triangle-classic] klassisch
        [darwin] drei Decks
        [darwin-classic] klassisch
    }
family-triangle = Dreieck
family-darwin = Darwin
game-summary =
    { $game ->
       *[triangle] Zwei Decks. Rot auf Schwarz legen, Folgen bewegen, einzeln ziehen.
        [triangle-one-deck] Die schnelle Variante: 52 Karten, nur sieben davon im Talon.
        [triangle-classic] Keine Ablage: Der Talon teilt eine Reihe auf die Spalten aus.
        [darwin] Drei Decks. Farbrein anlegen, Karte für Karte. Die schwerste Variante.
        [darwin-classic] Jede Karte lässt sich bewegen, mit allem, was auf ihr liegt.
    }
level-name =
    { $level ->
       *[easy] Leicht
        [medium] Mittel
        [hard] Schwer
    }
level-any = Beliebig
level-is-for-next = Deine Partie bleibt auf dem Tisch: Die Stufe gilt für das nächste Blatt.
level-meaning =
    Von diesen Spielen gewinnt ein einfaches Programm ohne Rückgängig { $level ->
       *[easy] mindestens 7 von 10.
        [medium] 25 bis 55 %.
        [hard] weniger als 1 von 5.
    }
level-fair = Jedes ist zu gewinnen, ohne den Talon zu sehen.
level-arranged-now = Die offenen Karten hat ein Programm arrangiert. Der Talon ist echt gemischt.
level-any-meaning = Echt gemischt und vielleicht nicht zu gewinnen.
level-any-goal = Echt gemischt und kaum je gewonnen, daher gilt es, so viele Karten auf die Zielstapel zu bringen wie unser Programm.
level-odds = Unsere Programme gewinnen etwa { $seeing } %, wenn sie den Talon sehen, und sonst etwa { $blind } %.
level-arranged = Kaum eine Mischung dieser Variante ist mit Können zu gewinnen, daher hat ein Programm die offenen Karten arrangiert. In neuen Spielen ist der Talon echt gemischt; in a1 bis a400 wurde auch er arrangiert.
games-new-deal = Neues Spiel
games-daily = Tagesspiel
games-seed = Spielnummer oder Link
games-seed-example = Nummer eines Spiels
games-open = Öffnen

recent-looking = Suche …
recent-unfinished = Angefangen
recent-won = Gewonnen
recent-none = Noch keine. Jede Partie, die du spielst, wartet hier mit ihren Zügen.
recent-more = Mehr anzeigen
recent-on-table = auf dem Tisch
recent-given-up = aufgegeben
recent-review = Analyse
recent-review-named = Analyse: { $deal }
recent-review-counts = Die Analyse einer noch nicht gewonnenen Partie zählt als Hilfe.
recent-remove = { $deal } entfernen
recent-put-back = Entfernt. Wiederherstellen
recent-other-try = Anderer Versuch: { count-moves }

export-about = Deine Partien, Statistiken und Einstellungen liegen nur in diesem Browser, der sie nach langer Abwesenheit löschen kann. Exportiere sie als eine Datei, um sie zu sichern oder auf ein anderes Gerät mitzunehmen.
export-button = Exportieren
export-under-way = Export läuft …
export-done = Exportiert als { $file }.
export-refused = Dieser Browser hat das Speichern der Datei abgelehnt.
export-partial = Der Speicher des Browsers war nicht lesbar, daher enthält die Datei nur die Partien, die diese Seite geladen hat.
import-about = Ein Import ergänzt, was hier ist, und löscht nichts. Eine Datei darf bis zu { $megabytes } MB groß sein.
import-button = Importieren
import-under-way = Import läuft …
import-nothing-new = Alles aus dieser Datei ist schon hier.
import-only-settings = Einstellungen importiert. Die Partien aus dieser Datei sind schon hier.
import-settings-too = Auch die Einstellungen wurden übernommen.
import-done =
    { $count ->
        [one] { $count } Partie importiert.
       *[other] { $count } Partien importiert.
    }
import-too-large = Die Datei überschreitet die Grenze von { $megabytes } MB.
import-unopened = Die Datei konnte nicht gelesen werden.
import-empty = Die Datei ist leer.
import-cut-off = Die Datei ist unvollständig: Sie bricht mittendrin ab.
import-foreign = Die Datei ist kein Export dieser Patience.
import-newer = Die Datei stammt aus einer neueren Version. Lade diese Seite neu, um sie zu aktualisieren.
import-damaged = Die Datei ist beschädigt: In Zeile { $line }, Spalte { $column } fehlt etwas oder ist falsch.
import-damaged-game = Die Partie { $deal } in der Datei ist beschädigt.
import-wrong-cards = Ihre Karten fehlen oder sind falsch.
import-unreadable-move = Ein Zug ist nicht lesbar.
import-missing-moves = Einige ihrer Züge fehlen.
import-nothing-changed = Es wurde nichts geändert.
