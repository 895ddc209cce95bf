boot-too-old = Este navegador es demasiado antiguo para este solitario. Se necesita Safari 16.4, Chrome 108 o Firefox 121, o una versión posterior.

offline-preparing = Preparando el juego sin conexión…
offline-ready = Listo para jugar sin conexión.
offline-after-reload = Podrás jugar sin conexión cuando recargues esta página.
offline-failed = Aún no se puede jugar sin conexión: algunos archivos no se pudieron descargar o guardar.
offline-unavailable = No se puede jugar sin conexión en este navegador o en esta dirección.

apple-in-safari = Safari puede borrar tus partidas tras una semana sin visitas. Si añades el juego a la pantalla de inicio, las conserva, pero empieza sin ninguna: exporta aquí e importa allí.
apple-in-app = Esta app guarda sus partidas aparte de las de Safari. Para traerlas, exporta en Safari e importa aquí.
export-prepared = El archivo está listo. Pulsa Exportar otra vez para guardarlo.
