title-progress = Прогресс
progress-accuracy = Точность
progress-latest =
    { $count ->
        [1] за последнюю партию
        [few] за последние { $count } партии
       *[other] за последние { $count } партий
    }
progress-chart = График точности по партиям. Последние, начиная с ранней: { $figures }.
progress-none = Каждая выигранная, проигранная или брошенная партия разбирается и получает точность от 0 до 100. Здесь она появится, если вы сами сделали не меньше десяти ходов и не меньше половины.
progress-awaited =
    { $count ->
        [one] Разбирается { $count } партия…
        [few] Разбираются { $count } партии…
       *[other] Разбираются { $count } партий…
    }
progress-too-few =
    { $count ->
        [one] О тенденции говорить рано: нужна ещё { $count } партия.
        [few] О тенденции говорить рано: нужно ещё { $count } партии.
       *[other] О тенденции говорить рано: нужно ещё { $count } партий.
    }
progress-better = Вы играете всё лучше.
progress-worse = Ваша точность снизилась.
progress-unclear = Явных перемен пока нет.
progress-compared = В среднем: { $to } в последних партиях и { $from } в предыдущих (по { $count }).
progress-weaknesses = Что обходится дороже всего
progress-no-weaknesses = В этой игре ошибок пока не найдено.
progress-weakness =
    { $count ->
        [one] { $count } ошибка, { $percent }% потерь
        [few] { $count } ошибки, { $percent }% потерь
       *[other] { $count } ошибок, { $percent }% потерь
    }
progress-example = Мой пример
progress-practise = Тренироваться
accuracy-awaited = Считаем вашу точность…
accuracy-without-hints = Ходы по подсказке не учтены.
accuracy-all-hinted = Точности нет: все ходы сделаны с помощью.
title-drills = Упражнения
dock-drill = Упражнение
subject-drill = упражнения
drills-start =
    { $count ->
        [one] Исправить { $count } ошибку
        [few] Исправить { $count } ошибки
       *[other] Исправить { $count } ошибок
    }
drills-about = Позиции из ваших партий
drills-none = Ваши ошибки вернутся сюда в виде позиций для решения.
drills-next-in =
    { $count ->
        [1] Следующее — завтра.
        [one] Следующее — через { $count } день.
        [few] Следующее — через { $count } дня.
       *[other] Следующее — через { $count } дней.
    }
drills-due = к повтору
drills-waiting = на потом
drills-learnt = усвоено
drill-asking = Здесь вы ошиблись в одной из партий. Найдите хороший ход.
drill-unjudged = Сейчас этот ход не проверить.
drill-same = Это та же ошибка, что и в партии.
drill-wrong = Не так.
drill-right = Верно!
drill-as-good = Да, этот ход не хуже.
drill-returns =
    { $count ->
        [1] Повтор — завтра.
        [one] Повтор — через { $count } день.
        [few] Повтор — через { $count } дня.
       *[other] Повтор — через { $count } дней.
    }
drill-learnt = Это вы усвоили.
drill-try = Попробовать
drill-next = Следующее
drill-other = Другой ход
drill-done = Готово
