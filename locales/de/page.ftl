boot-title = Ewiges Dreieck und Darwin
boot-dealing = Karten werden ausgeteilt
boot-not-loaded = Die Patience konnte nicht geladen werden. Prüfe deine Verbindung. Deine gespeicherten Partien sind sicher.
boot-crashed = Die Patience wurde wegen eines Programmfehlers angehalten. Deine gespeicherten Partien sind sicher.
boot-no-webassembly = Diese Patience braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist. Deine gespeicherten Partien sind sicher.
boot-reload = Neu laden

deal-arranged = #{ $name } arrangiert
deal-daily = Tagesspiel
deal-winnable =
    { $level ->
        [easy] gewinnbar, leicht
        [medium] gewinnbar, mittel
        [hard] gewinnbar, schwer
       *[none] gewinnbar
    }
deal-was-winnable =
    { $level ->
        [easy] war gewinnbar, leicht
        [medium] war gewinnbar, mittel
        [hard] war gewinnbar, schwer
       *[none] war gewinnbar
    }

alert-new-release = Eine neue Version ist bereit. Sie startet beim nächsten Mal, oder lade jetzt neu: Deine Partie ist gespeichert.
alert-new-release-unsaved = Eine neue Version ist bereit. Exportiere zuerst: Beim Neuladen können deine letzten Züge verloren gehen.
alert-dismiss = Schließen
alert-may-be-cleared = Safari löscht die gespeicherten Spiele einer Website nach einer Woche ohne Besuch. Eine Sicherung bewahrt deine.
alert-back-up = Sichern
alert-try-again = Noch einmal
alert-loading = Lädt …
download-under-way = Die Karten für { $deal } werden geladen …
download-failed = Die Karten für { $deal } konnten nicht geladen werden. Prüfe deine Verbindung.
storage-denied = Dieser Browser erlaubt kein Speichern.
storage-full = Der Speicher ist voll: Schaffe Platz auf diesem Gerät.
storage-interrupted = Der Browser hat die Verbindung zu den gespeicherten Spielen verloren. Neuladen der Seite stellt sie wieder her.
storage-newer = Eine neuere Version dieser Seite hat deine gespeicherten Partien: Lade neu, um sie zu bekommen.
storage-play-on = Du kannst weiterspielen, aber exportiere über das Menü, um deine Partien sicher zu behalten.
storage-set-aside = Einige gespeicherte Daten sind beschädigt oder stammen aus einer neueren Version. Sie wurden beiseitegelegt, nicht gelöscht.

link-empty = Gib eine Spielnummer wie 123 ein oder füge einen Link ein.
link-unknown-game = Es gibt keine Variante namens „{ $typed }“.
link-seed-out-of-range = Die Spielnummer „{ $typed }“ liegt außerhalb des Bereichs: Sie muss mindestens 1 sein und darf höchstens 21 Ziffern haben.
link-not-a-seed = „{ $typed }“ ist keine Spielnummer: Eine Spielnummer ist eine ganze Zahl wie 123.
link-no-such-arranged = Darwin hat kein arrangiertes Spiel namens { $typed }.
link-never-arranged = { $typed } bezeichnet ein arrangiertes Spiel. Die gibt es nur bei Darwin, nicht bei „{ $game }“.
link-moves-without-seed = Der Link enthält Züge, aber keine Spielnummer dazu.
link-instead = Dies ist stattdessen { $deal }.
link-too-many-moves = Der Link enthält mehr als { $count } Züge, daher werden sie weggelassen.
link-unreadable-move = Zug { $number } („{ $typed }“) ist nicht lesbar.
link-illegal-move = Zug { $number } ({ $typed }) ist nicht erlaubt.
link-cut-short = Der Link wird bis zu diesem Zug gezeigt.
notation-moves = Züge sehen so aus: d, 3-7, 3-7x4, w-7, 3-f oder 7H-3.
notation-cards = Karten sehen so aus: AS, 7H oder TD.
notation-columns = Die Spalten heißen 1 bis 10.
notation-count = Die Zahl nach dem x gibt an, wie viele Karten bewegt werden.

score-timed = { count-moves } in { $time }, { $help }
score-untimed = { count-moves }, { $help }
score-rematch = { $score }, in einer Revanche
help-none = ohne Hilfe
help-some = mit Hilfe
help-listed = mit Hilfe ({ $kinds })
help-hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
help-ways-back = { $count }-mal zurückgegangen
help-watched = { count-moves } angesehen
help-reviews =
    { $count ->
        [one] { $count } Analyse
       *[other] { $count } Analysen
    }
help-borrowed = { count-moves } übernommen

ending-you-won = Du hast gewonnen!
ending-won = Partie gewonnen
ending-no-moves = Keine Züge mehr
ending-dead-end = Sackgasse
ending-circles = Die übrigen Züge führen nur im Kreis.
ending-cards-home =
    { $home ->
        [one] { $home } von { $all } Karten liegt auf den Zielstapeln.
       *[other] { $home } von { $all } Karten liegen auf den Zielstapeln.
    }
ending-watched =
    { $count ->
        [one] In { $count } Zug gelöst.
       *[other] In { $count } Zügen gelöst.
    } Eine Partie, der du zusiehst, wird nicht gewertet.
ending-first-stands = In der Statistik bleibt dein erster Sieg stehen.
ending-no-time = Nicht alle Züge waren von dir, daher zählt die Zeit nicht als Rekord.
ending-panel = Ende der Partie
ending-close = Schließen
ending-new-deal = Neues Spiel
ending-share-result = Ergebnis teilen
ending-share-replay = Replay teilen
ending-play-deal = Selbst spielen
ending-back-to-own = Zu meiner Partie
ending-undo = Rückgängig
ending-restart = Neustart
ending-review = Analyse
ending-way-back = Zurückgehen zur gewinnbaren Stellung
ending-counts = Eine Analyse oder der Weg zurück zum Sieg zählt als Hilfe.
