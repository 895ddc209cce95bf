advice-onto = Положите { FORM($card, "accusative") } на { FORM($parent, "accusative") }.
advice-to-space = Положите { FORM($card, "accusative") } в пустой столбец.
advice-home = Положите { FORM($card, "accusative") } в дом.
advice-between-piles = Переложите { FORM($card, "accusative") } из { FORM($from, "genitive") } в { FORM($to, "accusative") }.
advice-draw = Возьмите карту.
advice-row = Сдайте ряд.
advice-instead = Лучше так:
card-where =
    { $where ->
        [waste] из сброса
        [stock] из колоды
        [beneath] ниже
       *[column] из столбца { $column }
    }
card-placed = { card } { card-where }
card-short-placed = { card-short } { card-where }

made-onto =
    { $who ->
        [friend] Игрок положил { FORM($card, "accusative") } на { FORM($parent, "accusative") }.
       *[player] Вы положили { FORM($card, "accusative") } на { FORM($parent, "accusative") }.
    }
made-to-space =
    { $who ->
        [friend] Игрок положил { FORM($card, "accusative") } в пустой столбец.
       *[player] Вы положили { FORM($card, "accusative") } в пустой столбец.
    }
made-home =
    { $who ->
        [friend] Игрок положил { FORM($card, "accusative") } в дом.
       *[player] Вы положили { FORM($card, "accusative") } в дом.
    }
made-draw =
    { $who ->
        [friend] Игрок взял карту.
       *[player] Вы взяли карту.
    }
made-row =
    { $who ->
        [friend] Игрок сдал ряд.
       *[player] Вы сдали ряд.
    }

reason-frees = Это освободит { FORM($card, "accusative") }.
reason-frees-for-home = Тогда { $card } сможет уйти в дом.
reason-exposes = Так позже можно будет переложить { FORM($card, "accusative") }.
reason-digs-for = Так вы ближе к тому, чтобы открыть { FORM($card, "accusative") } и убрать в дом.
reason-uncovers = Это откроет { FORM($card, "accusative") } для { FORM($other, "genitive") }.
reason-empties = Это освободит столбец.
reason-empties-for = Это освободит столбец для { FORM($other, "genitive") }.
reason-starts-emptying = Это шаг к пустому столбцу.
reason-gives-place = Появится место для { FORM($other, "genitive") }.
reason-leads-home = Следом сможет уйти { $other }.
reason-not-needed = Другим картам эта уже не нужна.
reason-rescues = Карта уйдёт из сброса, пока её не накрыла следующая.
reason-keeps = Приберегите { FORM($card, "accusative") } для { FORM($other, "genitive") }.
reason-tidies = Так карта ляжет по порядку.
reason-only-move = Других ходов нет.
reason-no-progress = Другие ходы лишь перекладывают карты.
tempting-onto = Можно положить { FORM($card, "accusative") } на { FORM($parent, "accusative") }, но { $harm }.
tempting-to-space = Можно положить { FORM($card, "accusative") } в пустой столбец, но { $harm }.
tempting-home = Можно убрать { FORM($card, "accusative") } в дом, но { $harm }.
spoils-covers = эту карту сначала надо переложить
spoils-blocks = это запрёт { FORM($card, "accusative") }
spoils-holds-up = это задержит { FORM($card, "accusative") }
spoils-takes-place = это место нужно для { FORM($other, "genitive") }
spoils-may-take-place = это место может понадобиться для { FORM($other, "genitive") }
spoils-home-too-soon = сначала туда надо положить { FORM($other, "accusative") }
spoils-may-be-needed = карта может понадобиться для { FORM($other, "genitive") }
spoils-fills-space = он может быть нужнее другой карте

harm-buries = Это завалило { FORM($card, "accusative") }.
harm-covers = Это накрыло { FORM($card, "accusative") }, а эту карту надо было переложить.
harm-blocks = Это заперло { FORM($card, "accusative") }, а эту карту надо было достать.
harm-holds-up = Это задержало { FORM($card, "accusative") }.
harm-takes-place = Это заняло место, нужное для { FORM($other, "genitive") }.
harm-may-take-place = Это заняло место, куда можно было положить { FORM($other, "accusative") }.
harm-fills-space = Это заняло пустой столбец.
harm-home-too-soon = На { FORM($card, "accusative") } ещё можно было положить { FORM($other, "accusative") }.

praise-made-room = Хороший ход: появилось место для { FORM($card, "genitive") }.
praise-resisted = Хороший ход.
review-point-good = { $move }: хороший ход

hint-hindsight = Этот ход виден, только если знать колоду.
hint-no-win-left = Выигрыша уже нет, так что это догадка.
hint-no-win-known = Выигрыш не найден, так что это догадка.
hint-press-again = Чтобы сделать ход, нажмите «Подсказка» ещё раз.
hint-play = Сыграть
hint-show-plan = Показать план
hint-show-harm = Показать, почему нет
plan-step = { $number } { $step }
plan-onto = { $card } на { FORM($parent, "accusative") }
plan-to-space = { $card } в пустой столбец
plan-home = { $card } в дом
plan-draw = взять карту
plan-row = сдать ряд
coach-searching = Поиск…
coach-win-found = Выигрыш найден.
coach-still-open = Выигрыш не найден, но и не исключён.
coach-already-won = Партия выиграна.
coach-still-winnable = Возвращаться незачем: выиграть ещё можно.
coach-lost = Эту партию уже не выиграть.
coach-lost-deal = Этот расклад выиграть нельзя.
coach-lost-never-known = Выигрыша уже нет, и для этого расклада он неизвестен.
coach-no-solution = Выигрыш отсюда не найден, поэтому решения не показать.
coach-no-new-move = Ни один ход не даёт ничего нового.
coach-no-way-back = Выигрыш не найден ни в одной позиции этой партии.
coach-unavailable = Советы недоступны: решатель не запустился. Можно играть дальше.

back-button = Вернуться
back-counts = это помощь
back-name = Вернуться туда, где был выигрыш
back-name-counts = Вернуться туда, где был выигрыш. Считается помощью
back-mistake-move = Класть туда { FORM($card, "accusative") } было ошибкой.
back-mistake-draw = Брать здесь карту было ошибкой.
back-lost-move = Положив туда { FORM($card, "accusative") }, вы проиграли.
back-lost-draw = Взяв здесь карту, вы проиграли.
back-open-move = Если положить туда { FORM($card, "accusative") }, выигрыш неизвестен.
back-open-draw = Если взять здесь карту, выигрыш неизвестен.
back-distance = Назад на { count-moves }: здесь выигрыш есть.

light-won = Победа
light-winnable = Выигрыш есть
light-lost = Выигрыша нет
light-unavailable = Советы недоступны
light-checking = Проверка
light-unsure = Неясно
light-good-chance = Шансы высоки
light-even-chance = Шансы равны
light-poor-chance = Шансы низки
light-slim-chance = Шансы мизерны

advice-now-won = Партия выиграна.
advice-now-winnable = Да. Решатель нашёл выигрыш из этой позиции и проверил каждый его ход.
advice-now-lost = Нет. Решатель исключил все продолжения.
advice-now-unavailable = Решатель не запустился, поэтому ничего не известно. Попытки продолжаются.
advice-now-checking = Решатель ищет.
advice-now-searching = Неясно. Решатель ещё ищет выигрыш.
advice-now-open = Неясно. Решатель не нашёл выигрыша, но и не исключил его.
advice-chance =
    { $percent ->
        [1] С перетасованной и закрытой колодой сильный игрок выиграл бы отсюда не больше 1 партии из 100.
        [one] С перетасованной и закрытой колодой сильный игрок выиграл бы отсюда примерно { $percent } партию из 100.
        [few] С перетасованной и закрытой колодой сильный игрок выиграл бы отсюда примерно { $percent } партии из 100.
        [many] С перетасованной и закрытой колодой сильный игрок выиграл бы отсюда примерно { $percent } партий из 100.
       *[other] С перетасованной и закрытой колодой сильный игрок выиграл бы отсюда примерно { $percent } партии из 100.
    }
advice-sees-stock = В отличие от вас, решатель знает порядок колоды. Индикатор можно отключить в настройках.
advice-think-longer = Искать дольше
advice-watch = Посмотреть решение
advice-review = Разобрать партию
advice-counts = Эти три действия идут в статистику как помощь.
advice-play-from-here = Играть отсюда

stock-title = Карты в колоде
stock-empty = Колода пуста.
stock-unordered = По мастям и достоинству. Порядок карт в колоде остаётся скрыт.
stock-ordered = Колода открыта: первой показана следующая карта.
stock-copies = { $card }: { $count }
setting-open-stock = Открытая колода
setting-open-stock-detail = Порядок колоды виден, и всё решает мастерство. Такие партии, включая эту, учитываются отдельно.

subject-position = позиции
subject-replay = повтора
subject-solution = решения
subject-review = разбора
subject-puzzle = задачи
looking-about = { $number } · просмотр { $subject }
looking-spoken = Просмотр { $subject }.
looking-only = Просмотр
looking-leave = К моей партии

offer-take-back = Отменить
offer-continue = Продолжить
offer-another-deal = Новый расклад
offer-finish = Завершить
offer-ok = ОК
offer-next = Далее
offer-skip-guide = Без обучения
