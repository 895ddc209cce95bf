strategy-draw-first = Erst ziehen, dann aufräumen. Ziehen verdirbt keinen Zug zwischen Spalten. Mach solche Züge also dann, wenn eine Karte in der Ablage sie braucht.
strategy-play-waste = Passt die gezogene Karte auf eine Karte oder einen Zielstapel, spiele sie fast immer. Einmal begraben, ist sie schwer zu erreichen.
strategy-hold-back = Leg Karten nicht vorschnell auf die Zielstapel. Solange eine Karte in einer Spalte noch eine andere tragen könnte, ist sie dort meist mehr wert.
strategy-short-columns = Räume zuerst eine kurze Spalte. So schaffst du am schnellsten Platz für einen König.
strategy-start-high = Beginne eine leere Spalte mit einer hohen Karte, die eine lange Folge tragen kann. Parke niedrige Karten dort nur kurz.
strategy-tidy-first = Erst aufräumen, dann austeilen. Eine Reihe verdeckt jede Spalte, also lege lose Karten vorher passend an.
