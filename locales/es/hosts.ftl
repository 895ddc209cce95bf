boot-too-old = Este navegador es demasiado antiguo para este solitario. Se necesita Safari 16.4, Chrome 108 o Firefox 121, o una versión posterior.
boot-rule-goal = Sube todas las cartas a las bases, por palos y del as al rey.
boot-rule-build = En las columnas, una carta va sobre otra del valor inmediatamente superior.
boot-rule-play = Toca una carta para moverla. Si te atascas, toca el mazo.

offline-preparing = Preparando el juego sin conexión…
offline-ready = Listo para jugar sin conexión.
offline-after-reload = Podrás jugar sin conexión cuando recargues esta página.
offline-failed = Aún no se puede jugar sin conexión: algunos archivos no se pudieron descargar o guardar.
offline-unavailable = No se puede jugar sin conexión en este navegador o en esta dirección.
offline-moved = El juego se ha mudado a otra dirección, y tus partidas guardadas no lo siguen solas. Expórtalas aquí e impórtalas allí.
offline-replaced = Esta dirección ya no tiene el juego, así que no volverá a abrirse aquí. Exporta tus partidas antes de cerrarlo.
offline-follow = Ir a la nueva dirección
notices-link = Licencias de las bibliotecas utilizadas

language-no-answer = No se pudo descargar ese idioma. Revisa tu conexión.
language-refused = No se pudo descargar ese idioma. Puede que haya una versión nueva: recarga y vuelve a elegirlo.

apple-in-safari = Safari puede borrar tus partidas tras una semana sin visitas. Si añades el juego a la pantalla de inicio, las conserva, pero empieza sin ninguna: exporta aquí e importa allí.
apple-in-app = Esta app guarda sus partidas aparte de las de Safari. Para traerlas, exporta en Safari e importa aquí.
export-prepared = El archivo está listo. Pulsa Exportar otra vez para guardarlo.
