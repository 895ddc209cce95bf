title-menu = Menú
title-advice = ¿Se puede ganar?
title-waste = El descarte
title-settings = Ajustes
title-keys = Teclado
title-link = Copia este enlace
title-games = Juegos y repartos
title-records = Estadísticas
title-recent = Partidas recientes
title-backup = Exportar e importar
close = Cerrar

menu-this-game = Esta partida
menu-share-position = Compartir esta posición
waste-empty = El descarte está vacío. Aquí van las cartas que robas del mazo.
waste-order = La carta superior aparece primero. Solo esa se puede jugar.
link-label = Enlace

language-label = Idioma
language-automatic = El del navegador

game-edition =
    { $game ->
       *[triangle] dos barajas
        [triangle-one-deck] una baraja
        [triangle-classic] clásico
        [darwin] tres barajas
        [darwin-classic] clásico
    }
family-triangle = Triángulo
family-darwin = Darwin
game-summary =
    { $game ->
       *[triangle] Dos barajas. Alterna rojo y negro, mueve escaleras y roba de una en una.
        [triangle-one-deck] El rápido: 52 cartas, y solo siete en el mazo.
        [triangle-classic] Sin descarte: el mazo reparte una fila sobre las columnas.
        [darwin] Tres barajas. Ordena por palo, carta a carta. El más difícil.
        [darwin-classic] Cualquier carta se mueve, con todas las que tiene encima.
    }
level-name =
    { $level ->
       *[easy] Fácil
        [medium] Medio
        [hard] Difícil
    }
level-any = Al azar
level-is-for-next = Tu partida sigue en la mesa: el nivel es para el próximo reparto.
level-meaning =
    De estos repartos, un programa sencillo gana sin deshacer { $level ->
       *[easy] al menos 7 de cada 10.
        [medium] del 25 al 55 %.
        [hard] menos de 1 de cada 5.
    }
level-fair = Todos se pueden ganar sin ver el mazo.
level-arranged-now = Un programa preparó las cartas visibles. El mazo se baraja de verdad.
level-any-meaning = Un reparto barajado de verdad, que puede ser imposible.
level-any-goal = Un reparto barajado de verdad, que casi nunca se gana, así que la meta es subir a las bases tantas cartas como nuestro programa.
level-odds = Nuestros programas ganan cerca del { $seeing } % viendo el mazo y cerca del { $blind } % sin verlo.
level-arranged = En este juego casi ningún reparto barajado se gana con habilidad, así que un programa preparó las cartas visibles. En los repartos nuevos el mazo se baraja de verdad; de a1 a a400 también estaba preparado.

games-new-deal = Nuevo reparto
games-daily = Reparto del día
games-seed = Semilla o enlace
games-seed-example = Número de reparto
games-open = Abrir

recent-looking = Buscando…
recent-unfinished = Sin terminar
recent-won = Ganadas
recent-none = Aún no hay ninguna. Cada partida que juegues te espera aquí, con sus jugadas.
recent-more = Mostrar más
recent-on-table = en la mesa
recent-given-up = abandonada
recent-review = Analizar
recent-review-named = Analizar { $deal }
recent-review-counts = Analizar una partida aún no ganada cuenta como ayuda.
recent-remove = Quitar { $deal }
recent-put-back = Quitada. Restaurar
recent-other-try = Otro intento: { count-moves }

export-about = Tus partidas, estadísticas y ajustes solo se guardan en este navegador, que puede borrarlos tras una larga ausencia. Expórtalos en un archivo para conservarlos o llevarlos a otro dispositivo.
export-button = Exportar
export-under-way = Exportando…
export-done = Exportado como { $file }.
export-refused = Este navegador no permitió guardar el archivo.
export-partial = No se pudo leer el almacenamiento del navegador, así que el archivo solo incluye las partidas que tiene esta página.
import-about = Importar añade a lo que ya hay y no borra nada. El archivo puede tener hasta { $megabytes } MB.
import-button = Importar
import-under-way = Importando…
import-nothing-new = Todo lo de ese archivo ya está aquí.
import-only-settings = Se importaron los ajustes. Las partidas de ese archivo ya están aquí.
import-settings-too = También se han aplicado sus ajustes.
import-done =
    { $count ->
        [one] Se importó { $count } partida.
       *[other] Se importaron { $count } partidas.
    }
import-too-large = El archivo supera el límite de { $megabytes } MB.
import-unopened = No se pudo leer el archivo.
import-empty = El archivo está vacío.
import-cut-off = El archivo está incompleto: se corta a medias.
import-foreign = El archivo no es una exportación de este juego.
import-newer = El archivo es de una versión más reciente. Recarga esta página para actualizarla.
import-damaged = El archivo está dañado: algo falta o es incorrecto en la línea { $line }, columna { $column }.
import-damaged-game = La partida { $deal } del archivo está dañada.
import-wrong-cards = Sus cartas faltan o son incorrectas.
import-unreadable-move = Una jugada no se puede leer.
import-missing-moves = Faltan algunas de sus jugadas.
import-nothing-changed = No se cambió nada.
