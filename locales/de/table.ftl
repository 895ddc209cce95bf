pile-column =
    { $form ->
        [from] aus Spalte { $number }
        [to] in Spalte { $number }
       *[other] Spalte { $number }
    }
pile-stock =
    { $form ->
        [from] vom Talon
        [to] auf den Talon
       *[other] Talon
    }
pile-waste =
    { $form ->
        [from] von der Ablage
        [to] auf die Ablage
       *[other] Ablage
    }
pile-foundation =
    { $form ->
        [from] { "von einem " }
        [to] { "auf einen " }
       *[other] { "" }
    }{ $suit ->
        [clubs] Kreuz
        [spades] Pik
        [hearts] Herz
       *[diamonds] Karo
    }-Zielstapel

move-choose = { FORM($card, "subject") } passt { $places }.
move-choose-alike = { FORM($card, "subject") } passt { $places }: Tippe auf den gewünschten Platz.
move-onto = auf { FORM($parent, "accusative") }
move-to-space = in eine leere Spalte
move-home = auf einen Zielstapel
move-to-pile = { FORM($to, "to") }
notice-unfinished = Du hast { $deal } angefangen.
notice-can-finish = Alle Karten können auf die Zielstapel.
notice-new-deal = Neues Spiel.
notice-played-before = Dieses Spiel hast du schon einmal gespielt.
notice-restarted = Neu gestartet.
notice-invited-review = Dieser Link analysiert eine andere Partie mit diesem Blatt. Ihn zu öffnen zählt als Hilfe für deine.
notice-invited-replay = Dieser Link spielt eine Partie mit diesem Blatt ab. Zuschauen zählt als Hilfe für deine.
notice-seen-before = Du hast Züge zu diesem Blatt gesehen, daher zählt ein Sieg als Sieg mit Hilfe.
notice-too-many-moves = Ein Link fasst nur { $count } Züge, daher lässt sich diese Partie nicht mit ihren Zügen teilen.
notice-link-copied = Link kopiert. Schick ihn an Freunde.

moved-card = { FORM($card, "subject") } wurde { FORM($from, "from") } { FORM($to, "to") } gelegt.
moved-uncovering = { FORM($card, "subject") } wurde { FORM($from, "from") } { FORM($to, "to") } gelegt und gibt { FORM($uncovered, "accusative") } frei.
moved-drew = { $card } gezogen.
moved-row = Eine Reihe ausgeteilt.
moved-by-itself = Automatisch zum Zielstapel: { $cards }.
moved-more = Dann noch { count-moves }.
spoken-deal = { $deal }.
spoken-undone = Rückgängig gemacht: { $report }
spoken-restart-undone = Rückgängig gemacht: der Neustart.
spoken-selection-cleared = Auswahl aufgehoben.
board-pile =
    { $count ->
        [0] { $pile }, leer
        [one] { $pile }, { $count } Karte
       *[other] { $pile }, { $count } Karten
    }

board-empty = Leer
board-draw = Ziehen
board-cards-left =
    { $count ->
        [one] noch { $count } Karte
       *[other] noch { $count } Karten
    }
board-under =
    { $count ->
        [one] unter { $count } Karte
       *[other] unter { $count } Karten
    }
board-selected = ausgewählt
board-destination = mögliches Ziel

refused-stock-empty = Der Talon ist leer und wird nur einmal durchgespielt.
refused-no-card = Dort liegt keine Karte zum Bewegen.
refused-face-down = Karten im Talon müssen erst gezogen werden.
refused-buried = Nur die oberste Karte dieses Stapels ist spielbar.
refused-covered = Diese Karte ist bedeckt, und Karten werden einzeln bewegt.
refused-not-a-run = Zusammen bewegen lassen sich nur Folgen: absteigend, abwechselnd rot und schwarz.
refused-too-few-spaces =
    { $needed ->
        [one] Karten werden einzeln bewegt: Eine Folge aus { $cards } Karten braucht { $needed } zusätzliche leere Spalte.
       *[other] Karten werden einzeln bewegt: Eine Folge aus { $cards } Karten braucht { $needed } zusätzliche leere Spalten.
    }
refused-same-column = Die Karte liegt schon in dieser Spalte.
refused-does-not-build = Auf { FORM($parent, "accusative") } passt nur { $needed }.
refused-on-ace = Auf ein Ass passt nichts.
refused-needs-king = In eine leere Spalte darf nur ein König.
refused-needs-king-for-now = In eine leere Spalte darf nur ein König, bis der Talon leer ist.
refused-no-foundation = { FORM($card, "subject") } braucht einen Zielstapel, der bis { FORM($rank, "up-to") } aufgebaut ist.
refused-no-empty-foundation = Ein Ass braucht einen leeren Zielstapel.
refused-group-home = Karten kommen einzeln auf die Zielstapel.
refused-no-take-back = In dieser Variante bleiben die Karten auf den Zielstapeln.
refused-not-home = { FORM($card, "subject") } liegt nicht oben auf einem Zielstapel.
refused-already-home = Diese Karte liegt schon auf einem Zielstapel.
refused-not-a-destination = Auf Talon und Ablage kannst du keine Karten legen.
refused-nowhere = { FORM($card, "subject") } passt nirgends und braucht { FORM($needed, "accusative") }.
refused-nowhere-for-king = { FORM($card, "subject") } passt nirgends und braucht eine leere Spalte.
refused-several = Diese Karte passt an mehrere Plätze: Wähle einen.
refused-other = Dieser Zug ist nicht erlaubt.

tip-alternating = Tippe eine Karte an, um sie zu bewegen. { FORM($card, "subject") } passt auf { FORM($parent, "accusative") }: eins tiefer, Rot und Schwarz im Wechsel.
tip-in-suit = Tippe eine Karte an, um sie zu bewegen. { FORM($card, "subject") } passt auf { FORM($parent, "accusative") }: eins tiefer, gleiche Farbe.
tip-home = Tippe eine Karte an, um sie zu bewegen. { FORM($card, "subject") } passt auf einen Zielstapel.
tip-space = Tippe eine Karte an, um sie zu bewegen. { FORM($card, "subject") } passt in eine leere Spalte.
tip-no-move = Tippe eine Karte an, um sie zu bewegen. Noch passt keine, also tippe auf den verdeckten Talon.
tip-foundations = Um zu gewinnen, baue jeden Zielstapel vom Ass bis zum König auf.
tip-draw = Tippe auf den Talon für eine neue Karte. Er wird nur einmal durchgespielt.
tip-row = Tippe auf den Talon, um auf jede Spalte eine neue Karte auszuteilen.
tip-hints = Kommst du nicht weiter? „Tipp“ zeigt einen guten Zug, und „Rückgängig“ geht unbegrenzt.
tip-games = Tippe oben auf den Namen für weitere Varianten und auf „Heute“ für das Tagesspiel.
tip-light = Die Ampel zeigt, ob du noch gewinnen kannst. Wie die Tipps kennt sie die Reihenfolge im Talon.
tip-rule-set =
    { $game ->
       *[triangle] Zwei Decks, also zwei Zielstapel je Farbe. Folgen wandern als Ganzes; in leere Spalten dürfen nur Könige.
        [triangle-one-deck] Rot-schwarze Folgen wandern als Ganzes. In leere Spalten dürfen nur Könige.
        [triangle-classic] Hier teilt der Talon auf jede Spalte eine Karte aus, und Karten dürfen von den Zielstapeln zurück.
        [darwin] Bei Darwin legst du farbrein absteigend an, Karte für Karte. In eine leere Spalte darf jede Karte.
        [darwin-classic] Hier wandert jede Karte mit allem, was auf ihr liegt. Bis der Talon leer ist, dürfen nur Könige in leere Spalten.
    }

tool-hint = Tipp
tool-undo = Rückgängig
tool-redo = Vorwärts
tool-new-deal = Neues Spiel
tool-restart = Neustart
tool-today = Heute
tool-share = Teilen
tool-rules = Regeln
tool-menu = Menü
tool-pause = Pause
tools-of-moves = Züge
tools-of-games = Partie
header-not-saved = Ungespeichert
board-waste = Ablage: { $count }
tally-waste = Ablage, oberste Karte zuerst
board-scroll = Lange Spalten scrollen
paused-title = Pausiert
paused-explained = Die Uhr steht, und die Karten sind verborgen.
paused-resume = Fortsetzen

key-enter = Eingabe
key-space = Leertaste
key-escape = Esc
key-control = Strg+{ $key }
keys-piles = Von Stapel zu Stapel
keys-column = Innerhalb einer Spalte
keys-play = Karte spielen oder auswählen, oder die ausgewählte hierher legen
keys-tops = Dasselbe für die oberste Karte jeder Spalte, von links
keys-waste = Dasselbe für die Ablage
keys-home = Karte auf einen Zielstapel legen
keys-draw = Ziehen
keys-stock = Karten im Talon auflisten
keys-cancel = Karte loslassen oder Dialog schließen
keys-hint = Tipp; noch einmal, um ihn zu spielen
keys-list = Diese Liste

choice-scheme = Hell oder dunkel
scheme-system = System
scheme-light = Hell
scheme-dark = Dunkel
choice-felt = Filz
felt-green = Grün
felt-blue = Blau
felt-wine = Weinrot
felt-charcoal = Anthrazit
choice-back = Kartenrücken
card-back-triangles = Dreiecke
card-back-finch = Fink
card-back-waves = Wellen
card-back-stars = Sterne
choice-speed = Animationen
animation-slow = Langsam
animation-normal = Normal
animation-fast = Schnell
animation-instant = Aus
setting-autoplay = Sichere Karten spielen
setting-autoplay-detail = Karten, die nicht mehr gebraucht werden, wandern von selbst auf die Zielstapel.
setting-select-first = Immer erst auswählen
setting-select-first-detail = Eine angetippte Karte bewegt sich erst, wenn du auf ihr Ziel tippst.
setting-cues = Karten markieren
setting-cues-detail = Spielbare Karten sind hell, Folgen sind verbunden, und ein Pfeil zeigt, was auf einen Zielstapel passt.
setting-light = Zeigen, ob gewinnbar
setting-light-detail = Eine Anzeige sagt es dir nach jedem Zug. Sie kennt die Reihenfolge des Talons.
setting-clock = Uhr anzeigen
setting-clock-detail = Ob angezeigt oder nicht: Sie läuft nur, solange der Tisch zu sehen ist.
setting-large-print = Großdruck
setting-large-print-detail = Größere Werte, Farbsymbole und Texte.
setting-left-handed = Linkshändig
setting-left-handed-detail = Spiegelt Talon und Schaltflächen.
setting-sound = Ton
setting-sound-detail = Leise Klicks und Klänge.
setting-vibration = Vibration
setting-vibration-detail = Auf Handys, die das unterstützen.
setting-awake = Bildschirm anlassen
setting-awake-detail = Er wird nicht dunkel, während du nachdenkst, sofern der Browser das erlaubt.
setting-shortcuts = Einzeltasten-Kürzel
setting-shortcuts-detail = Buchstaben und Ziffern wirken ohne Strg.
offer-accept = Öffnen
