advice-onto = Pon { FORM($card, "el") } sobre { FORM($parent, "el") }.
advice-to-space = Mueve { FORM($card, "el") } a una columna vacía.
advice-home = Sube { FORM($card, "el") } a una base.
advice-between-piles = Mueve { FORM($card, "el") } { FORM($from, "del") } { FORM($to, "al") }.
advice-draw = Roba una carta.
advice-row = Reparte una fila.
advice-instead = En vez de eso:
card-where =
    { $where ->
        [waste] del descarte
        [stock] del mazo
        [beneath] de más abajo
       *[column] de la columna { $column }
    }
card-placed = { card } { card-where }
card-short-placed = { card-short } { card-where }

made-onto =
    { $who ->
        [friend] Puso { FORM($card, "el") } sobre { FORM($parent, "el") }.
       *[player] Pusiste { FORM($card, "el") } sobre { FORM($parent, "el") }.
    }
made-to-space =
    { $who ->
        [friend] Movió { FORM($card, "el") } a una columna vacía.
       *[player] Moviste { FORM($card, "el") } a una columna vacía.
    }
made-home =
    { $who ->
        [friend] Subió { FORM($card, "el") } a una base.
       *[player] Subiste { FORM($card, "el") } a una base.
    }
made-draw =
    { $who ->
        [friend] Robó una carta.
       *[player] Robaste una carta.
    }
made-row =
    { $who ->
        [friend] Repartió una fila.
       *[player] Repartiste una fila.
    }

reason-frees = Así liberas { FORM($card, "el") }.
reason-frees-for-home = Así liberas { FORM($card, "el") } para que suba a la base.
reason-exposes = Así podrás mover { FORM($card, "el") } más adelante.
reason-digs-for = Así te acercas { FORM($card, "al") }, para que llegue a subir.
reason-uncovers = Así destapas { FORM($card, "el") } para { FORM($other, "el") }.
reason-empties = Así vacías una columna.
reason-empties-for = Así vacías una columna para { FORM($other, "el") }.
reason-starts-emptying = Es un paso para vaciar una columna.
reason-gives-place = Así haces lugar para { FORM($other, "el") }.
reason-leads-home = Así podrá subir después { FORM($other, "el") }.
reason-not-needed = Ya no le hace falta a ninguna carta.
reason-rescues = Así sale del descarte antes de que robes y le caiga otra encima.
reason-keeps = Reserva { FORM($card, "el") } para { FORM($other, "el") }.
reason-tidies = Así ordenas una carta suelta.
reason-only-move = No se puede mover nada más.
reason-no-progress = Las otras jugadas solo cambian cartas de sitio.
tempting-onto = Cabe { FORM($card, "el") } sobre { FORM($parent, "el") }, pero { $harm }.
tempting-to-space = Cabe { FORM($card, "el") } en la columna vacía, pero { $harm }.
tempting-home = Podría subir { FORM($card, "el") }, pero { $harm }.
spoils-covers = esa carta debe moverse antes
spoils-blocks = bloquearía { FORM($card, "el") }
spoils-holds-up = frenaría { FORM($card, "el") }
spoils-takes-place = { FORM($other, "el") } necesita ese lugar
spoils-may-take-place = { FORM($other, "el") } podría necesitar ese lugar
spoils-home-too-soon = antes debe llevar encima { FORM($other, "el") }
spoils-may-be-needed = podría hacer falta para { FORM($other, "el") }
spoils-fills-space = otra carta podría necesitarla más

harm-buries = Eso enterró { FORM($card, "el") }.
harm-covers = Eso tapó { FORM($card, "el") }, que había que mover.
harm-blocks = Eso bloqueó { FORM($card, "el") }, que tenía que salir.
harm-holds-up = Eso frenó { FORM($card, "el") }.
harm-takes-place = Eso ocupó el lugar que necesitaba { FORM($other, "el") }.
harm-may-take-place = Eso ocupó un lugar donde cabía { FORM($other, "el") }.
harm-fills-space = Eso gastó una columna vacía.
harm-home-too-soon = Aún se podía poner { FORM($other, "el") } sobre { FORM($card, "el") }.

praise-made-room = Bien jugado: eso hizo lugar para { FORM($card, "el") }.
praise-resisted = Bien jugado.
review-point-good = { $move }: buena jugada

hint-hindsight = Esto solo se ve conociendo el mazo.
hint-no-win-left = Ya no se puede ganar, así que es solo una idea.
hint-no-win-known = No se sabe cómo ganar, así que es solo una idea.
hint-press-again = Pulsa Pista otra vez para hacer la jugada.
hint-play = Jugar
hint-show-plan = Ver el plan
hint-show-harm = Ver por qué no
plan-step = { $number } { $step }
plan-onto = { $card } sobre { $parent }
plan-to-space = { $card } a una columna vacía
plan-home = { $card } a la base
plan-draw = robar
plan-row = repartir
coach-searching = Pensando…
coach-win-found = Se encontró una forma de ganar.
coach-still-open = No se encontró cómo ganar, pero puede que sea posible.
coach-already-won = La partida está ganada.
coach-still-winnable = No hace falta volver: aún se puede ganar.
coach-lost = Esta partida ya no se puede ganar.
coach-lost-deal = Este reparto no se puede ganar.
coach-lost-never-known = Ya no se puede ganar, y no se conoce solución para este reparto.
coach-no-solution = No se sabe cómo ganar desde aquí, así que no hay solución que ver.
coach-no-new-move = Ninguna jugada lleva a nada nuevo.
coach-no-way-back = No se sabe cómo ganar desde ninguna posición de esta partida.
coach-unavailable = No hay consejos: el solucionador no pudo ejecutarse. Puedes seguir jugando.

back-button = Volver
back-counts = cuenta como ayuda
back-name = Volver a donde se podía ganar
back-name-counts = Volver a donde se podía ganar. Cuenta como ayuda
back-mistake-move = Mover ahí { FORM($card, "el") } fue un error.
back-mistake-draw = Robar aquí fue un error.
back-lost-move = Mover ahí { FORM($card, "el") } costó la partida.
back-lost-draw = Robar aquí costó la partida.
back-open-move = No se sabe cómo ganar tras mover ahí { FORM($card, "el") }.
back-open-draw = No se sabe cómo ganar tras robar aquí.
back-distance = Retrocediste { count-moves }, hasta donde se puede ganar.

light-won = Ganada
light-winnable = Ganable
light-lost = Sin solución
light-unavailable = Sin consejos
light-checking = Comprobando
light-unsure = No se sabe
light-good-chance = Prob. alta
light-even-chance = Prob. media
light-poor-chance = Prob. baja
light-slim-chance = Prob. mínima

advice-now-won = La partida está ganada.
advice-now-winnable = Sí. El solucionador encontró cómo ganar desde aquí y comprobó cada jugada.
advice-now-lost = No. El solucionador descartó todas las formas de seguir.
advice-now-unavailable = El solucionador no pudo ejecutarse, así que no se sabe nada. Lo sigue intentando.
advice-now-checking = El solucionador está buscando.
advice-now-searching = No se sabe. El solucionador sigue buscando cómo ganar.
advice-now-open = No se sabe. El solucionador no encontró cómo ganar, pero tampoco lo descartó.
advice-chance =
    { $percent ->
        [1] Con el mazo barajado y oculto, un buen jugador ganaría como mucho 1 de cada 100 partidas desde aquí.
       *[other] Con el mazo barajado y oculto, un buen jugador ganaría unas { $percent } de cada 100 partidas desde aquí.
    }
advice-sees-stock = A diferencia de ti, el solucionador conoce el orden del mazo. Puedes apagar esta luz en Ajustes.
advice-think-longer = Pensar más
advice-watch = Ver la solución
advice-review = Analizar la partida
advice-counts = Estas tres cuentan como ayuda en tus estadísticas.
advice-play-from-here = Jugar desde aquí

stock-title = Cartas del mazo
stock-empty = El mazo está vacío.
stock-unordered = Ordenadas por palo y valor. Su orden en el mazo sigue oculto.
stock-ordered = El mazo está a la vista: la próxima carta aparece primero.
stock-copies = { $card }: { $count }
setting-open-stock = Mazo a la vista
setting-open-stock-detail = Muestra el orden del mazo, para un juego de pura habilidad. Esas partidas, incluida esta, se registran aparte.

subject-position = una posición
subject-replay = una repetición
subject-solution = la solución
subject-review = un análisis
subject-puzzle = un reto
looking-about = { $number } · { $subject }
looking-spoken = Estás viendo { $subject }.
looking-only = Solo mirando
looking-leave = Volver a mi partida

offer-take-back = Deshacer
offer-continue = Continuar
offer-another-deal = Otro reparto
offer-finish = Terminar
offer-ok = Aceptar
offer-next = Siguiente
offer-skip-guide = Omitir guía
