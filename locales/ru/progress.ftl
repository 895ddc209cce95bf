title-today = Сегодня
today-won = выигран
mark-no-help = без помощи
mark-no-undo = без отмен
today-played = начат, пока не выигран
today-par = норма { $count }
today-solved = решено
today-puzzle = Задача дня
today-next = Что дальше
today-play = Сыграть расклад дня
today-continue = Продолжить расклад дня
today-solve = Решить задачу дня
today-rated-puzzle = Решить задачу по силам
today-all-puzzles = Все задачи
today-streak =
    { $count ->
        [0] Серии пока нет
        [one] { $count } день подряд
        [few] { $count } дня подряд
        [many] { $count } дней подряд
       *[other] { $count } дня подряд
    }
today-streak-start = Чтобы начать серию, выиграйте расклад дня или решите сегодняшнюю задачу.
today-streak-keep = Чтобы продлить серию, выиграйте один из сегодняшних раскладов или решите задачу дня.
today-streak-safe = День засчитан. Новые расклады — в полночь.
today-longest =
    { $count ->
        [one] Рекорд: { $count } день
        [few] Рекорд: { $count } дня
       *[other] Рекорд: { $count } дней
    }
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-goal = Цель месяца: выиграть { $goal } дней. У вас { $count }.
calendar-goal-met = Цель месяца ({ $goal } дней) достигнута: у вас { $count }!
calendar-make-up = Пропущенный день можно наверстать.
calendar-day = { $date }
calendar-day-played = { $date }, сыграно
calendar-day-won = { $date }, выиграно

title-puzzles = Задачи
puzzles-progress = { $solved } из { $all }
puzzles-next = К нерешённой
puzzles-all-solved = Вы решили все эти задачи.
puzzles-number = Задача { $number }
puzzles-number-solved = Задача { $number }, решена

records-counting = Подсчёт…
records-stock-hidden = Колода закрыта
records-stock-open = Колода открыта
records-totals = Итого
records-played =
    { $count ->
        [one] партия
        [few] партии
        [many] партий
       *[other] партии
    }
records-won =
    { $count ->
        [one] победа
        [few] победы
        [many] побед
       *[other] победы
    }
records-streak =
    { $count ->
       *[other] серия
    }
records-best-streak =
    { $count ->
       *[other] лучшая серия
    }
records-level = Уровень
records-win-rate = Доля побед
records-typical-time = Обычное время
records-wins = Победы
records-games = Партии
records-best-time = Лучшее время
records-fewest-moves = Минимум ходов
records-percent = { $percent }%
records-won-of = { $won } из { $ended }
records-unaided = Без помощи
records-helped = С помощью
records-latest = Последние партии
records-none = Партия учитывается с первого хода.
records-reset = Обнулить эту статистику
records-undo-reset = Отменить обнуление
records-count-all = Учесть все партии
result-open = { $deal }: не окончена
result-given-up = { $deal }: брошена
result-won = { $deal }: победа, { $score }

par-under = На { count-moves } меньше нормы.
par-level = Ровно норма.
par-over = На { count-moves } больше нормы.
par-meaning = Кратчайшая победа, найденная нашими программами: { count-moves }.
best-first-win = Ваша первая победа в статистике этой игры.
best-first-unaided = Ваша первая победа в этой игре без помощи.
best-time =
    { $help ->
        [with] Ваше лучшее время с помощью! Прежний рекорд — { $time }.
       *[without] Ваше лучшее время! Прежний рекорд — { $time }.
    }
best-moves =
    { $help ->
        [with] Ваш минимум ходов с помощью! Прежний рекорд — { $count }.
       *[without] Ваш минимум ходов! Прежний рекорд — { $count }.
    }
best-stands =
    { $help ->
        [with] Ваше лучшее время с помощью — { $time }.
       *[without] Ваше лучшее время — { $time }.
    }
win-streak =
    { $count ->
        [one] { $count } победа подряд.
        [few] { $count } победы подряд.
        [many] { $count } побед подряд.
       *[other] { $count } победы подряд.
    }
win-daily-streak =
    { $count ->
        [one] Серия: { $count } день подряд.
        [few] Серия: { $count } дня подряд.
        [many] Серия: { $count } дней подряд.
       *[other] Серия: { $count } дня подряд.
    }
win-marks = Отметки дня, { $count } из 3: { $marks }.
win-open-stock = Колода была открыта, поэтому партия учтена отдельно.
win-next-level =
    { $level ->
       *[medium] На средний уровень
        [hard] На трудный уровень
    }
win-ready = На этом уровне вы раз за разом выигрываете без помощи.

share-result = У меня сошёлся пасьянс «{ $deal }»: { $score }.
share-daily = У меня сошёлся расклад дня за { $date }, «{ $deal }»: { $score }.
share-open-stock = Колода была открыта.
share-dare = Сможете лучше?
friend-to-beat = Побейте результат: { $score }.
friend-damaged-score = Результат в ссылке не читается, но расклад тот самый.
friend-score = Нужно было побить результат: { $score }.
friend-fewer-moves =
    { $count ->
        [one] У вас на { $count } ход меньше.
        [few] У вас на { $count } хода меньше.
        [many] У вас на { $count } ходов меньше.
       *[other] У вас на { $count } хода меньше.
    }
friend-same-moves = У вас столько же ходов.
friend-more-moves =
    { $count ->
        [one] У вас на { $count } ход больше.
        [few] У вас на { $count } хода больше.
        [many] У вас на { $count } ходов больше.
       *[other] У вас на { $count } хода больше.
    }
friend-quicker = Вы быстрее на { $time }.
friend-same-time = Время у вас такое же.
friend-slower = Вы медленнее на { $time }.

goal-progress = в домах { $home }, цель { $goal }
goal-cards = Цель — собрать в домах столько же карт, сколько наша программа: { $count }.
goal-any-card = Цель — хотя бы одна карта в доме. Наша программа не собрала ни одной.
goal-win = Цель — победа. Наша программа выиграла этот расклад.
goal-matched = Цель достигнута! Вы догнали нашу программу: у неё { $count }.
goal-passed = Вы обошли нашу программу! У неё в домах { $count }.
goal-own-most = Ваш собственный лучший результат в этом раскладе: { $count }.
goal-of-fair-player = У нашей программы, не видевшей колоды, в домах { $count }.
goal-fewer = У вас на { $count } меньше.
goal-as-many = У вас столько же.
goal-more = У вас на { $count } больше!
goal-new-best =
    { $help ->
        [with] Ваш рекорд по картам в домах с помощью! Второй результат: { $count }.
       *[without] Ваш рекорд по картам в домах! Второй результат: { $count }.
    }
goal-best-stands =
    { $help ->
        [with] Ваш рекорд по картам в домах с помощью: { $count }.
       *[without] Ваш рекорд по картам в домах: { $count }.
    }
records-home = { level-any }: карты в домах
records-home-unaided = Рекорд без помощи
records-home-helped = Рекорд с помощью
records-home-matched = Не хуже программы
