puzzle-theme = Tema: { $theme }.
puzzle-task-draw = Haz las jugadas que deban ir antes de la próxima carta, si las hay. Luego roba.
puzzle-task-row = Haz las jugadas que deban ir antes de la próxima fila, si las hay. Luego repártela.
puzzle-going-draw = Bien hasta ahora. Roba cuando termines.
puzzle-going-row = Bien hasta ahora. Reparte la fila cuando termines.
puzzle-unjudged = Esta jugada no se puede juzgar hasta que cargue el solucionador. Espera o prueba otra.
puzzle-solved-chances = Un programa ganó cerca del { $best } % desde aquí, y el { $trap } % tras la jugada tentadora.
puzzle-wrong = Esa no: tras ella, un programa gana cerca del { $after } % en vez del { $before } %.
puzzle-wrong-cards = Esa no: llegan menos cartas a las bases.
puzzle-why = Ver por qué
puzzle-failing = Mira qué pasa con el plan que habría funcionado.
puzzle-stalled = El plan se detiene aquí. Esta carta no puede hacer su jugada: { $card }.
puzzle-no-other-way = Tampoco gana ningún otro camino.
rating = Puntuación { $rating }
rating-change = Puntuación { $rating } ({ $change })
rating-none = Aún sin puntuación
rating-none-about = Solo cuenta tu primer intento en cada reto. Una pista o una mala jugada lo dan por fallado.
rating-provisional =
    { $count ->
        [one] Provisional, tras { $count } primer intento.
       *[other] Provisional, tras { $count } primeros intentos.
    }
rating-settled = Tras { $count } primeros intentos, en una escala fijada con programas, no con personas.
puzzles-suited = Elegido para tu nivel
puzzles-themes = Practicar un tema
puzzles-range = { $first } a { $last }
puzzles-earlier = Retos anteriores
puzzles-later = Retos siguientes
