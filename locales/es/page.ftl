boot-title = Triángulo Eterno y Darwin
boot-dealing = Repartiendo las cartas
boot-not-loaded = No se pudo cargar el juego. Revisa tu conexión. Tus partidas guardadas están a salvo.
boot-crashed = El juego se detuvo por un error interno. Tus partidas guardadas están a salvo.
boot-no-webassembly = Este solitario necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado. Tus partidas guardadas están a salvo.
boot-reload = Recargar

deal-arranged = #{ $name } preparado
deal-daily = del día
deal-winnable =
    { $level ->
        [easy] ganable, fácil
        [medium] ganable, medio
        [hard] ganable, difícil
       *[none] ganable
    }
deal-was-winnable =
    { $level ->
        [easy] era ganable, fácil
        [medium] era ganable, medio
        [hard] era ganable, difícil
       *[none] era ganable
    }

alert-new-release = Hay una versión nueva. Se abrirá la próxima vez, o recarga ahora: tu partida está guardada.
alert-new-release-unsaved = Hay una versión nueva. Exporta antes: al recargar podrías perder tus últimas jugadas.
alert-dismiss = Cerrar
alert-may-be-cleared = Safari borra las partidas guardadas de un sitio tras una semana sin visitas. Una copia conserva las tuyas.
alert-back-up = Guardar copia
alert-try-again = Reintentar
alert-loading = Cargando…
download-under-way = Descargando las cartas de { $deal }…
download-failed = No se pudieron descargar las cartas de { $deal }. Revisa tu conexión.
storage-denied = Este navegador no permite guardar.
storage-full = El almacenamiento está lleno: libera espacio en este dispositivo.
storage-interrupted = El navegador ha perdido la conexión con las partidas guardadas. Al recargar la página se recupera.
storage-newer = Una versión más reciente de esta página tiene tus partidas guardadas: recarga para obtenerla.
storage-play-on = Puedes seguir jugando, pero exporta desde el menú para asegurarte de conservar tus partidas.
storage-set-aside = Algunos datos guardados están dañados o son de una versión más reciente. Se apartaron, no se borraron.

link-empty = Escribe una semilla, como 123, o pega un enlace.
link-unknown-game = No hay ningún juego llamado «{ $typed }».
link-seed-out-of-range = La semilla «{ $typed }» está fuera de rango: debe ser al menos 1 y tener como máximo 21 cifras.
link-not-a-seed = «{ $typed }» no es una semilla: una semilla es un número entero, como 123.
link-no-such-arranged = Darwin no tiene ningún reparto preparado llamado { $typed }.
link-never-arranged = { $typed } es el nombre de un reparto preparado, y solo los hay en Darwin, no en { $game }.
link-moves-without-seed = El enlace tiene jugadas, pero no una semilla en la que jugarlas.
link-instead = En su lugar se muestra { $deal }.
link-too-many-moves = El enlace tiene más de { $count } jugadas, así que se omiten.
link-unreadable-move = La jugada { $number } («{ $typed }») no se puede leer.
link-illegal-move = La jugada { $number } ({ $typed }) no está permitida.
link-cut-short = El enlace se muestra hasta esa jugada.
notation-moves = Las jugadas se escriben como d, 3-7, 3-7x4, w-7, 3-f o 7H-3.
notation-cards = Las cartas se escriben como AS, 7H o TD.
notation-columns = Las columnas van del 1 al 10.
notation-count = El número tras la x indica cuántas cartas se mueven.

score-timed = { count-moves } en { $time }, { $help }
score-untimed = { count-moves }, { $help }
score-rematch = { $score }, en una revancha
help-none = sin ayuda
help-some = con ayuda
help-listed = con ayuda ({ $kinds })
help-hints =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
help-ways-back =
    { $count ->
        [one] { $count } vuelta atrás
       *[other] { $count } vueltas atrás
    }
help-watched =
    { $count ->
        [one] { $count } jugada vista
       *[other] { $count } jugadas vistas
    }
help-reviews = { $count } análisis
help-borrowed =
    { $count ->
        [one] { $count } jugada ajena
       *[other] { $count } jugadas ajenas
    }

ending-you-won = ¡Ganaste!
ending-won = Partida ganada
ending-no-moves = No quedan jugadas
ending-dead-end = Sin salida
ending-circles = Las jugadas que quedan solo dan vueltas en círculo.
ending-cards-home = Cartas en las bases: { $home } de { $all }.
ending-watched = Resuelta en { count-moves }. Una partida que solo miras no se registra.
ending-first-stands = En las estadísticas queda tu primera victoria.
ending-no-time = No todas las jugadas fueron tuyas, así que el tiempo no cuenta como récord.
ending-panel = Fin de la partida
ending-close = Cerrar
ending-new-deal = Otro reparto
ending-share-result = Enviar resultado
ending-share-replay = Enviar repetición
ending-play-deal = Jugar el reparto
ending-back-to-own = A mi partida
ending-undo = Deshacer
ending-restart = Reiniciar
ending-review = Analizar
ending-way-back = Volver a donde se podía ganar
ending-counts = Un análisis, o volver a donde se podía ganar, cuenta como ayuda.
