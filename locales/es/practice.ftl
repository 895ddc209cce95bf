title-progress = Progreso
progress-accuracy = Precisión
progress-latest =
    { $count ->
        [one] en tu última partida
       *[other] en tus últimas { $count } partidas
    }
progress-chart = Gráfico de la precisión de cada partida. Las últimas, desde la más antigua: { $figures }.
progress-none = Cada partida que ganas, pierdes o abandonas se analiza y recibe una precisión de 0 a 100. Aparece aquí si al menos diez jugadas, y la mitad del total, fueron tuyas.
progress-awaited =
    { $count ->
        [one] Analizando { $count } partida…
       *[other] Analizando { $count } partidas…
    }
progress-too-few =
    { $count ->
        [one] Es pronto para ver una tendencia: falta { $count } partida.
       *[other] Es pronto para ver una tendencia: faltan { $count } partidas.
    }
progress-better = Estás mejorando.
progress-worse = Tu precisión ha bajado.
progress-unclear = Aún no hay un cambio claro.
progress-compared = Tus últimas { $count } partidas promedian { $to }, y las { $count } anteriores, { $from }.
progress-weaknesses = Lo que más te cuesta
progress-no-weaknesses = Aún no se ha encontrado ningún error en este juego.
progress-weakness =
    { $count ->
        [one] { $count } error, { $percent } % del daño
       *[other] { $count } errores, { $percent } % del daño
    }
progress-example = Mi ejemplo
progress-practise = Practicar
accuracy-awaited = Calculando tu precisión…
accuracy-without-hints = No cuentan las jugadas con pista.
accuracy-all-hinted = Sin precisión: todas las jugadas tuvieron ayuda.
title-drills = Ejercicios
dock-drill = Ejercicio
subject-drill = un ejercicio
drills-start =
    { $count ->
        [one] Corrige { $count } error
       *[other] Corrige { $count } errores
    }
drills-about = Posiciones de tus partidas
drills-none = Tus propios errores volverán aquí, como posiciones por resolver.
drills-next-in =
    { $count ->
        [1] El próximo toca mañana.
       *[other] El próximo toca dentro de { $count } días.
    }
drills-due = pendientes
drills-waiting = para después
drills-learnt = aprendidos
drill-asking = Aquí te equivocaste en una de tus partidas. Busca una buena jugada.
drill-unjudged = Ahora no se puede comprobar esa jugada.
drill-same = Ese es el error de tu partida.
drill-wrong = Esa no.
drill-right = ¡Sí!
drill-as-good = Sí, nada que objetar.
drill-returns =
    { $count ->
        [1] Volverá mañana.
       *[other] Volverá dentro de { $count } días.
    }
drill-learnt = Este ya lo has aprendido.
drill-try = Inténtalo
drill-next = Siguiente
drill-other = Otra opción
drill-done = Listo
