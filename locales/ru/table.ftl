pile-column =
    { $form ->
        [genitive] столбца { $number }
       *[other] столбец { $number }
    }
pile-stock =
    { $form ->
        [accusative] колоду
        [genitive] колоды
       *[other] колода
    }
pile-waste =
    { $form ->
        [genitive] сброса
       *[other] сброс
    }
pile-foundation =
    { $form ->
        [genitive] дома
       *[other] дом
    } { $suit ->
        [clubs] треф
        [spades] пик
        [hearts] червей
       *[diamonds] бубен
    }

move-choose = Можно положить { FORM($card, "accusative") } { $places }.
move-choose-alike = Можно положить { FORM($card, "accusative") } { $places }: нажмите на нужное место.
move-onto = на { FORM($parent, "accusative") }
move-to-space = в пустой столбец
move-home = в дом
move-to-pile = в { FORM($to, "accusative") }
notice-unfinished = У вас не окончена партия «{ $deal }».
notice-can-finish = Все карты могут уйти в дома.
notice-new-deal = Новый расклад.
notice-played-before = Вы уже играли этот расклад.
notice-restarted = Партия начата заново.
notice-invited-review = По ссылке — разбор другой партии с этим раскладом. Открыв его, вы получите помощь в своей.
notice-invited-replay = По ссылке — повтор партии с этим раскладом. Просмотр засчитается как помощь в вашей.
notice-seen-before = Вы видели ходы для этого расклада, поэтому победа будет считаться с помощью.
notice-too-many-moves = В ссылку помещается только { $count } ходов, поэтому поделиться этой партией с ходами нельзя.
notice-link-copied = Ссылка скопирована. Отправьте её другу.

moved-card = Ход: { $card } из { FORM($from, "genitive") } в { FORM($to, "accusative") }.
moved-uncovering = Ход: { $card } из { FORM($from, "genitive") } в { FORM($to, "accusative") }, открывается { $uncovered }.
moved-drew = Взята карта: { $card }.
moved-row = Сдан ряд.
moved-by-itself = Автоматически в дом: { $cards }.
moved-more = Затем ещё { count-moves }.
spoken-deal = { $deal }.
spoken-undone = Отменено. { $report }
spoken-restart-undone = Отменено: начало заново.
spoken-selection-cleared = Выбор снят.
board-pile =
    { $count ->
        [0] { $pile }, пусто
        [one] { $pile }, { $count } карта
        [few] { $pile }, { $count } карты
        [many] { $pile }, { $count } карт
       *[other] { $pile }, { $count } карты
    }

board-empty = Пусто
board-draw = Взять
board-cards-left =
    { $count ->
        [one] осталась { $count } карта
        [few] осталось { $count } карты
        [many] осталось { $count } карт
       *[other] осталось { $count } карты
    }
board-under =
    { $count ->
        [one] сверху { $count } карта
        [few] сверху { $count } карты
        [many] сверху { $count } карт
       *[other] сверху { $count } карты
    }
board-selected = выбрано
board-destination = сюда можно положить

refused-stock-empty = Колода пуста, а пройти её можно лишь раз.
refused-no-card = Там нет карты, которую можно переложить.
refused-face-down = Карты из колоды сначала нужно взять.
refused-buried = В этой стопке играет только верхняя карта.
refused-covered = Эта карта накрыта, а карты переносятся по одной.
refused-not-a-run = Вместе переносится только убывающая цепочка с чередованием цветов.
refused-too-few-spaces =
    { $needed ->
        [one] Карты переносятся по одной: цепочке длиной { $cards } нужен { $needed } запасной пустой столбец.
        [few] Карты переносятся по одной: цепочке длиной { $cards } нужно { $needed } запасных пустых столбца.
        [many] Карты переносятся по одной: цепочке длиной { $cards } нужно { $needed } запасных пустых столбцов.
       *[other] Карты переносятся по одной: цепочке длиной { $cards } нужно { $needed } запасных пустых столбца.
    }
refused-same-column = Карта уже в этом столбце.
refused-does-not-build = На { FORM($parent, "accusative") } можно положить только { FORM($needed, "accusative") }.
refused-on-ace = На туза ничего не кладётся.
refused-needs-king = В пустой столбец можно положить только короля.
refused-needs-king-for-now = Пока в колоде есть карты, в пустой столбец можно положить только короля.
refused-no-foundation = Для { FORM($card, "genitive") } нужен дом, собранный до { FORM($rank, "genitive") }.
refused-no-empty-foundation = Тузу нужен пустой дом.
refused-group-home = В дом карты уходят по одной.
refused-no-take-back = В этой игре карты из дома не возвращаются.
refused-not-home = Ни в одном доме сверху нет { FORM($card, "genitive") }.
refused-already-home = Эта карта уже в доме.
refused-not-a-destination = В колоду и в сброс класть карты нельзя.
refused-nowhere = Некуда положить { FORM($card, "accusative") }: можно только на { FORM($needed, "accusative") }.
refused-nowhere-for-king = Некуда положить { FORM($card, "accusative") }: нужен пустой столбец.
refused-several = Эту карту можно положить в несколько мест: выберите одно.
refused-other = Так ходить нельзя.

tip-alternating = Нажмите на карту, чтобы сделать ход. { $card } кладётся на { FORM($parent, "accusative") }: на ступень младше, другого цвета.
tip-in-suit = Нажмите на карту, чтобы сделать ход. { $card } кладётся на { FORM($parent, "accusative") }: на ступень младше, той же масти.
tip-home = Нажмите на карту, чтобы сделать ход. Можно убрать { FORM($card, "accusative") } в дом.
tip-space = Нажмите на карту, чтобы сделать ход. Можно положить { FORM($card, "accusative") } в пустой столбец.
tip-no-move = Нажмите на карту, чтобы сделать ход. Пока ходов нет, так что нажмите на закрытую колоду.
tip-foundations = Чтобы выиграть, соберите каждый дом от туза до короля.
tip-draw = Нажмите на колоду, чтобы взять карту. Пройти её можно лишь раз.
tip-row = Нажмите на колоду, чтобы сдать по карте на каждый столбец.
tip-hints = Застряли? «Подсказка» покажет хороший ход, а отменять ходы можно сколько угодно.
tip-games = Другие игры — по нажатию на название вверху, расклад дня — в «Сегодня».
tip-light = Индикатор показывает, можно ли ещё выиграть. Как и подсказки, он знает порядок колоды.

tip-rule-set =
    { $game ->
       *[triangle] Колод две, поэтому у каждой масти два дома. Цепочки переносятся целиком; в пустой столбец — только король.
        [triangle-one-deck] Цепочки с чередованием цветов переносятся целиком. В пустой столбец — только король.
        [triangle-classic] Здесь из колоды сдаётся по карте на каждый столбец, а карты можно возвращать из домов.
        [darwin] В «Дарвине» кладите по убыванию в масть, по одной карте. В пустой столбец — любая карта.
        [darwin-classic] Здесь любая карта переносится со всем, что на ней. Пока колода не пуста, в пустой столбец — только король.
    }

tool-hint = Подсказка
tool-undo = Отменить
tool-redo = Повторить
tool-new-deal = Новый расклад
tool-restart = Заново
tool-today = Сегодня
tool-share = Поделиться
tool-rules = Правила
tool-menu = Меню
tool-pause = Пауза
tools-of-moves = Ходы
tools-of-games = Игра
header-not-saved = Не сохранено
board-waste = Сброс: { $count }
tally-waste = Сброс, начиная с верхней
board-scroll = Прокрутить длинные столбцы
paused-title = Пауза
paused-explained = Часы остановлены, карты скрыты.
paused-resume = Продолжить

key-enter = Enter
key-space = Пробел
key-escape = Esc
key-control = Ctrl+{ $key }
keys-piles = От стопки к стопке
keys-column = Вдоль столбца
keys-play = Сыграть картой, выбрать её или положить сюда выбранную
keys-tops = То же для верхней карты каждого столбца, слева направо
keys-waste = То же для сброса
keys-home = Убрать карту в дом
keys-draw = Взять карту
keys-stock = Показать карты в колоде
keys-cancel = Отпустить карту или закрыть окно
keys-hint = Подсказка; ещё раз — сделать этот ход
keys-list = Этот список

choice-scheme = Тема
scheme-system = Авто
scheme-light = Светлая
scheme-dark = Тёмная
choice-felt = Сукно
felt-green = Зелёное
felt-blue = Синее
felt-wine = Бордо
felt-charcoal = Графит
choice-back = Рубашка
card-back-triangles = Треугольники
card-back-finch = Вьюрок
card-back-waves = Волны
card-back-stars = Звёзды
choice-speed = Анимация
animation-slow = Медленно
animation-normal = Обычно
animation-fast = Быстро
animation-instant = Выкл.

setting-autoplay = Автоход в дом
setting-autoplay-detail = Карты, которые больше не нужны, сами уходят в дома.
setting-select-first = Сначала выбирать карту
setting-select-first-detail = Карта не сдвинется от нажатия, пока вы не укажете, куда её положить.
setting-cues = Отмечать карты
setting-cues-detail = Карты, которыми можно пойти, светлее, цепочки соединены, а стрелка показывает, что можно отправить в дом.
setting-light = Показывать, есть ли выигрыш
setting-light-detail = Индикатор сообщает это после каждого хода. Он знает порядок колоды.
setting-clock = Показывать часы
setting-clock-detail = Скрыты они или нет, время идёт, только пока виден стол.
setting-large-print = Крупный шрифт
setting-large-print-detail = Достоинства, масти и текст крупнее.
setting-left-handed = Для левой руки
setting-left-handed-detail = Колода и кнопки расположены зеркально.
setting-sound = Звук
setting-sound-detail = Тихие щелчки и перезвон.
setting-vibration = Вибрация
setting-vibration-detail = На телефонах, где она поддерживается.
setting-awake = Не гасить экран
setting-awake-detail = Экран не гаснет, пока вы думаете, если браузер это позволяет.
setting-shortcuts = Команды одной клавишей
setting-shortcuts-detail = Буквы и цифры действуют без Ctrl.
offer-accept = Открыть
