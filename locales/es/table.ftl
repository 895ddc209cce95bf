pile-column =
    { $form ->
        [del] de la columna { $number }
        [al] a la columna { $number }
       *[other] columna { $number }
    }
pile-stock =
    { $form ->
        [del] del mazo
        [al] al mazo
       *[other] mazo
    }
pile-waste =
    { $form ->
        [del] del descarte
        [al] al descarte
       *[other] descarte
    }
pile-foundation =
    { $form ->
        [del] de una base
        [al] a una base
       *[other] base
    } de { $suit ->
        [clubs] tréboles
        [spades] picas
        [hearts] corazones
       *[diamonds] diamantes
    }

move-choose = Puedes mover { FORM($card, "el") } { $places }.
move-choose-alike = Puedes mover { FORM($card, "el") } { $places }: toca el lugar que prefieras.
move-onto = sobre { FORM($parent, "el") }
move-to-space = a una columna vacía
move-home = a una base
move-to-pile = { FORM($to, "al") }
notice-unfinished = Tienes en curso { $deal }.
notice-can-finish = Todas las cartas pueden subir a las bases.
notice-new-deal = Nuevo reparto.
notice-played-before = Ya habías jugado este reparto.
notice-restarted = Partida reiniciada.
notice-invited-review = Este enlace analiza otra partida de este reparto. Abrirlo cuenta como ayuda en la tuya.
notice-invited-replay = Este enlace repite una partida de este reparto. Verla cuenta como ayuda en la tuya.
notice-seen-before = Has visto jugadas de este reparto, así que una victoria contará como con ayuda.
notice-too-many-moves = En un enlace solo caben { $count } jugadas, así que esta partida no se puede compartir con las suyas.
notice-link-copied = Enlace copiado. Pégalo y envíaselo a alguien.

moved-card = Se movió { FORM($card, "el") } { FORM($from, "del") } { FORM($to, "al") }.
moved-uncovering = Se movió { FORM($card, "el") } { FORM($from, "del") } { FORM($to, "al") } y se destapó { FORM($uncovered, "el") }.
moved-drew = Se robó { FORM($card, "el") }.
moved-row = Se repartió una fila.
moved-by-itself = Subida automática: { $cards }.
moved-more = Luego, { count-moves } más.
spoken-deal = { $deal }.
spoken-undone = Deshecho: { $report }
spoken-restart-undone = Deshecho: el reinicio.
spoken-selection-cleared = Selección cancelada.
board-pile =
    { $count ->
        [0] { $pile }, sin cartas
        [one] { $pile }, { $count } carta
       *[other] { $pile }, { $count } cartas
    }

board-empty = Sin cartas
board-draw = Robar
board-cards-left =
    { $count ->
        [one] queda { $count } carta
       *[other] quedan { $count } cartas
    }
board-under =
    { $count ->
        [one] debajo de { $count } carta
       *[other] debajo de { $count } cartas
    }
board-selected = carta seleccionada
board-destination = destino posible

refused-stock-empty = El mazo está vacío y solo se recorre una vez.
refused-no-card = Ahí no hay carta que mover.
refused-face-down = Las cartas del mazo hay que robarlas primero.
refused-buried = Solo se puede jugar la carta superior de ese montón.
refused-covered = Esa carta está tapada, y las cartas se mueven de una en una.
refused-not-a-run = Las cartas solo se mueven juntas en escalera descendente de colores alternos.
refused-too-few-spaces =
    { $needed ->
        [one] Las cartas se mueven de una en una: una escalera de { $cards } necesita { $needed } columna vacía de apoyo.
       *[other] Las cartas se mueven de una en una: una escalera de { $cards } necesita { $needed } columnas vacías de apoyo.
    }
refused-same-column = La carta ya está en esa columna.
refused-does-not-build = Sobre { FORM($parent, "el") } solo va { $needed }.
refused-on-ace = Sobre un as no va nada.
refused-needs-king = Solo un rey puede ocupar una columna vacía.
refused-needs-king-for-now = Hasta que se acabe el mazo, solo un rey puede ocupar una columna vacía.
refused-no-foundation = Para subir { FORM($card, "el") }, una base debe llegar hasta { FORM($rank, "el") }.
refused-no-empty-foundation = Un as necesita una base vacía.
refused-group-home = Las cartas suben a las bases de una en una.
refused-no-take-back = En este juego, las cartas se quedan en las bases.
refused-not-home = Ninguna base tiene { FORM($card, "el") } como carta superior.
refused-already-home = Esa carta ya está en una base.
refused-not-a-destination = No se pueden poner cartas en el mazo ni en el descarte.
refused-nowhere = No hay lugar para { FORM($card, "el") }: necesita { $needed }.
refused-nowhere-for-king = No hay lugar para { FORM($card, "el") }: necesita una columna vacía.
refused-several = Esa carta puede ir a varios lugares: elige uno.
refused-other = Esa jugada no está permitida.

tip-alternating = Toca una carta para moverla. Pon { FORM($card, "el") } sobre { FORM($parent, "el") }: un valor menos y otro color.
tip-in-suit = Toca una carta para moverla. Pon { FORM($card, "el") } sobre { FORM($parent, "el") }: un valor menos y el mismo palo.
tip-home = Toca una carta para moverla. Puedes subir { FORM($card, "el") } a una base.
tip-space = Toca una carta para moverla. Puedes llevar { FORM($card, "el") } a una columna vacía.
tip-no-move = Toca una carta para moverla. Aún no hay jugadas, así que toca el mazo, que está boca abajo.
tip-foundations = Para ganar, completa todas las bases del as al rey.
tip-draw = Toca el mazo para robar una carta. Solo se recorre una vez.
tip-row = Toca el mazo para repartir una carta a cada columna.
tip-hints = ¿Te atascaste? Pista muestra una buena jugada, y Deshacer no tiene límite.
tip-games = Toca el nombre de arriba para ver más juegos, y Hoy para el reparto del día.
tip-light = La luz indica si aún puedes ganar. Conoce el orden del mazo, igual que las pistas.

tip-rule-set =
    { $game ->
       *[triangle] Con dos barajas, hay dos bases por palo. Las escaleras se mueven juntas; en columnas vacías, solo reyes.
        [triangle-one-deck] Las escaleras de colores alternos se mueven juntas. Solo los reyes ocupan columnas vacías.
        [triangle-classic] Aquí el mazo reparte una carta a cada columna, y las cartas pueden volver de las bases.
        [darwin] En Darwin se baja por palo, carta a carta. Cualquier carta puede ocupar una columna vacía.
        [darwin-classic] Aquí toda carta se mueve con las que tiene encima. Mientras quede mazo, en columnas vacías solo van reyes.
    }

tool-hint = Pista
tool-undo = Deshacer
tool-redo = Rehacer
tool-new-deal = Repartir
tool-restart = Reiniciar
tool-today = Hoy
tool-share = Compartir
tool-rules = Reglas
tool-menu = Menú
tool-pause = Pausa
tools-of-moves = Jugadas
tools-of-games = Partida
header-not-saved = Sin guardar
board-waste = Descarte: { $count }
tally-waste = Descarte, desde arriba
board-scroll = Desplazar las columnas largas
paused-title = En pausa
paused-explained = El reloj está detenido y las cartas, ocultas.
paused-resume = Continuar

key-enter = Intro
key-space = Espacio
key-escape = Esc
key-control = Ctrl+{ $key }
keys-piles = De un montón a otro
keys-column = Por una columna
keys-play = Jugar o seleccionar la carta, o poner aquí la seleccionada
keys-tops = Lo mismo con la carta superior de cada columna, desde la izquierda
keys-waste = Lo mismo con el descarte
keys-home = Subir la carta a una base
keys-draw = Robar
keys-stock = Ver las cartas del mazo
keys-cancel = Soltar la carta o cerrar un diálogo
keys-hint = Pista; otra vez para jugarla
keys-list = Esta lista

choice-scheme = Claro u oscuro
scheme-system = Sistema
scheme-light = Claro
scheme-dark = Oscuro
choice-felt = Tapete
felt-green = Verde
felt-blue = Azul
felt-wine = Vino
felt-charcoal = Carbón
choice-back = Dorso de las cartas
card-back-triangles = Triángulos
card-back-finch = Pinzón
card-back-waves = Olas
card-back-stars = Estrellas
choice-speed = Animaciones
animation-slow = Lentas
animation-normal = Normales
animation-fast = Rápidas
animation-instant = Ninguna

setting-autoplay = Subir cartas seguras
setting-autoplay-detail = Las cartas que ya no hacen falta suben solas a las bases.
setting-select-first = Seleccionar siempre primero
setting-select-first-detail = Una carta no se mueve hasta que tocas su destino.
setting-cues = Marcar las cartas
setting-cues-detail = Las cartas que pueden moverse se ven claras, las escaleras van unidas y una flecha señala las que pueden ir a una base.
setting-light = Mostrar si se puede ganar
setting-light-detail = Un indicador te lo dice tras cada jugada. Conoce el orden del mazo.
setting-clock = Mostrar el reloj
setting-clock-detail = Oculto o no, solo corre mientras la mesa está a la vista.
setting-large-print = Letra grande
setting-large-print-detail = Valores, palos y texto más grandes.
setting-left-handed = Para zurdos
setting-left-handed-detail = Cambia de lado el mazo y los botones.
setting-sound = Sonido
setting-sound-detail = Clics y campanillas suaves.
setting-vibration = Vibración
setting-vibration-detail = En teléfonos compatibles.
setting-awake = Mantener la pantalla encendida
setting-awake-detail = No se atenúa mientras piensas, si el navegador lo permite.
setting-shortcuts = Atajos de una tecla
setting-shortcuts-detail = Las letras y los números funcionan sin Ctrl.
offer-accept = Abrir
