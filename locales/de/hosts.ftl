boot-too-old = Dieser Browser ist zu alt für diese Patience. Sie braucht mindestens Safari 16.4, Chrome 108 oder Firefox 121.

offline-preparing = Offline-Spielen wird vorbereitet …
offline-ready = Offline spielbar.
offline-after-reload = Offline spielbar, sobald diese Seite neu geladen ist.
offline-failed = Nicht offline spielbar: Einige Dateien konnten nicht geladen oder gespeichert werden.
offline-unavailable = Offline-Spielen ist in diesem Browser oder unter dieser Adresse nicht möglich.

apple-in-safari = Safari kann deine Partien nach einer Woche ohne Besuch löschen. Auf dem Home-Bildschirm behält die App sie, beginnt aber leer: Exportiere hier und importiere dort.
apple-in-app = Diese App speichert ihre Partien getrennt von Safari. Um die von dort zu holen, exportiere in Safari und importiere hier.
export-prepared = Die Datei ist bereit. Drücke zum Speichern noch einmal auf Exportieren.
