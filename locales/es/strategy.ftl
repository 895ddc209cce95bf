strategy-draw-first = Roba antes de ordenar. Robar no estropea ninguna jugada entre columnas, así que hazlas cuando las necesite una carta del descarte.
strategy-play-waste = Si la carta que robaste encaja sobre otra o en una base, juégala casi siempre. Una vez enterrada, cuesta recuperarla.
strategy-hold-back = No te apresures a subir cartas a las bases. Mientras una carta pueda recibir otra en su columna, suele valer más ahí.
strategy-short-columns = Vacía primero una columna corta. Es la forma más rápida de hacer lugar para un rey.
strategy-start-high = Empieza una columna vacía con una carta alta, que admite una escalera larga. Deja ahí cartas bajas solo de paso.
strategy-tidy-first = Ordena antes de repartir. Una fila tapa todas las columnas, así que pon antes las cartas sueltas sobre las que les corresponden.
