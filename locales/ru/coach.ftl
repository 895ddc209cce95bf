advice-onto = Положите { FORM($card, "accusative") } на { FORM($parent, "accusative") }.
advice-to-space = Положите { FORM($card, "accusative") } в пустой столбец.
advice-home = Положите { FORM($card, "accusative") } в дом.
advice-between-piles = Переложите { FORM($card, "accusative") } из { FORM($from, "genitive") } в { FORM($to, "accusative") }.
advice-draw = Возьмите карту.
advice-row = Сдайте ряд.
advice-instead = Лучше так:

made-onto = Вы положили { FORM($card, "accusative") } на { FORM($parent, "accusative") }.
made-to-space = Вы положили { FORM($card, "accusative") } в пустой столбец.
made-home = Вы положили { FORM($card, "accusative") } в дом.
made-draw = Вы взяли карту.
made-row = Вы сдали ряд.

reason-frees = Это освободит { FORM($card, "accusative") }.
reason-frees-for-home = Тогда { $card } сможет уйти в дом.
reason-digs-for = Так вы ближе к тому, чтобы открыть { FORM($card, "accusative") } и убрать в дом.
reason-uncovers =
    { $where ->
        [waste] Это откроет { FORM($card, "accusative") } для { FORM($other, "genitive") } из сброса.
        [stock] Это откроет { FORM($card, "accusative") } для { FORM($other, "genitive") } из колоды.
       *[table] Это откроет { FORM($card, "accusative") } для { FORM($other, "genitive") }.
    }
reason-empties = Это освободит столбец.
reason-empties-for =
    { $where ->
        [waste] Это освободит столбец для { FORM($other, "genitive") } из сброса.
        [stock] Это освободит столбец для { FORM($other, "genitive") } из колоды.
       *[table] Это освободит столбец для { FORM($other, "genitive") }.
    }
reason-starts-emptying = Это шаг к пустому столбцу.
reason-gives-place =
    { $where ->
        [waste] Появится место для { FORM($other, "genitive") } из сброса.
        [stock] Появится место для { FORM($other, "genitive") } из колоды.
       *[table] Появится место для { FORM($other, "genitive") }.
    }
reason-leads-home = Следом сможет уйти { $other }.
reason-not-needed = Другим картам эта уже не нужна.
reason-rescues = Карта уйдёт из сброса, пока её не накрыла следующая.
reason-keeps =
    { $where ->
        [waste] Приберегите { FORM($card, "accusative") } для { FORM($other, "genitive") } из сброса.
        [stock] Приберегите { FORM($card, "accusative") } для { FORM($other, "genitive") } из колоды.
       *[table] Приберегите { FORM($card, "accusative") } для { FORM($other, "genitive") }.
    }
reason-keeps-space = Не занимайте пустой столбец.
reason-others-can-wait = Другие ходы подождут: новая карта им не помешает.
reason-only-move = Других ходов нет.

harm-buries = Вы завалили { FORM($card, "accusative") }.
harm-covers = Вы накрыли { FORM($card, "accusative") }, а эту карту надо было переложить.
harm-blocks = Вы заперли { FORM($card, "accusative") }, а эта карта должна уйти в дом раньше.
harm-takes-place = Вы заняли место, нужное для { FORM($other, "genitive") }.
harm-too-early = Класть карту на { FORM($card, "accusative") } было ещё рано.
harm-fills-space = Вы заняли пустой столбец.
harm-home-too-soon =
    { $where ->
        [waste] На эту карту ещё можно было положить { FORM($other, "accusative") } из сброса.
        [stock] На эту карту ещё можно было положить { FORM($other, "accusative") } из колоды.
       *[table] На эту карту ещё можно было положить { FORM($other, "accusative") }.
    }
harm-wrong-twin = Надо было переложить другую такую же карту ({ $card }).

hint-hindsight = Выигрыш виден, только если знать порядок колоды.
hint-no-win-left = Выигрыша уже нет, так что это догадка.
hint-no-win-known = Выигрыш не найден, так что это догадка.
hint-press-again = Чтобы сделать ход, нажмите «Подсказка» ещё раз.
hint-play = Сыграть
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
back-luck-move = Вы не могли знать: переложив { FORM($card, "accusative") }, вы проиграли.
back-luck-draw = Вы не могли знать: взяв здесь карту, вы проиграли.
back-luck-move-open = Переложить { FORM($card, "accusative") } было разумно, но дальше выигрыш не найден.
back-luck-draw-open = Взять карту было разумно, но дальше выигрыш не найден.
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
advice-counts = Считается помощью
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
