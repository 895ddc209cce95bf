boot-too-old = Dieser Browser ist zu alt für diese Patience. Sie braucht mindestens Safari 16.4, Chrome 108 oder Firefox 121.
boot-rule-goal = Bring alle Karten auf die Zielstapel, nach Farben vom Ass bis zum König.
boot-rule-build = In den Spalten passt eine Karte auf die nächsthöhere.
boot-rule-play = Tippe auf eine Karte, um sie zu bewegen. Geht nichts mehr, tippe auf den Talon.

offline-preparing = Offline-Spielen wird vorbereitet …
offline-ready = Offline spielbar.
offline-after-reload = Offline spielbar, sobald diese Seite neu geladen ist.
offline-failed = Nicht offline spielbar: Einige Dateien konnten nicht geladen oder gespeichert werden.
offline-unavailable = Offline-Spielen ist in diesem Browser oder unter dieser Adresse nicht möglich.
offline-moved = Die Patience ist an eine andere Adresse umgezogen, und deine Partien kommen nicht von selbst mit. Exportiere sie hier und importiere sie dort.
offline-replaced = Unter dieser Adresse gibt es die Patience nicht mehr, sie wird sich hier nicht wieder öffnen. Exportiere deine Partien, bevor du sie schließt.
offline-follow = Zur neuen Adresse
notices-link = Lizenzen der verwendeten Bibliotheken

language-no-answer = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung.
language-refused = Diese Sprache konnte nicht geladen werden. Vielleicht gibt es eine neue Version: Lade neu und wähle sie noch einmal.

apple-in-safari = Safari kann deine Partien nach einer Woche ohne Besuch löschen. Auf dem Home-Bildschirm behält die App sie, beginnt aber leer: Exportiere hier und importiere dort.
apple-in-app = Diese App speichert ihre Partien getrennt von Safari. Um die von dort zu holen, exportiere in Safari und importiere hier.
export-prepared = Die Datei ist bereit. Drücke zum Speichern noch einmal auf Exportieren.
