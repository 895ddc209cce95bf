boot-title = Вечный треугольник и Дарвин
boot-dealing = Раскладываем карты
boot-not-loaded = Не удалось загрузить игру. Проверьте подключение. Сохранённые партии целы.
boot-crashed = Игра остановилась из-за внутренней ошибки. Сохранённые партии целы.
boot-no-webassembly = Пасьянсу нужен WebAssembly, а в этом браузере его нет или он отключён. Сохранённые партии целы.
boot-reload = Перезагрузить

deal-arranged = #{ $name } составлен
deal-daily = расклад дня
deal-winnable =
    { $level ->
        [easy] решаемый, лёгкий
        [medium] решаемый, средний
        [hard] решаемый, трудный
       *[none] решаемый
    }
deal-was-winnable =
    { $level ->
        [easy] был решаем, лёгкий
        [medium] был решаем, средний
        [hard] был решаем, трудный
       *[none] был решаем
    }

alert-new-release = Готова новая версия. Она запустится в следующий раз, но можно перезагрузить и сейчас: партия сохранена.
alert-new-release-unsaved = Готова новая версия. Сначала сделайте экспорт: при перезагрузке последние ходы могут пропасть.
alert-dismiss = Закрыть
alert-may-be-cleared = Safari удаляет сохранённые партии, если не заходить на сайт неделю. Резервная копия их сохранит.
alert-back-up = Сохранить копию
alert-try-again = Повторить
alert-loading = Загрузка…
download-under-way = Загрузка расклада «{ $deal }»…
download-failed = Не удалось загрузить расклад «{ $deal }». Проверьте подключение.
storage-denied = Этот браузер не разрешает сохранение.
storage-full = Хранилище заполнено: освободите место на устройстве.
storage-interrupted = Браузер потерял связь с сохранёнными партиями. Перезагрузка страницы её восстановит.
storage-newer = Ваши партии сохранены в более новой версии страницы: перезагрузите, чтобы открыть её.
storage-play-on = Можно играть дальше, но, чтобы точно не потерять партии, сделайте экспорт в меню.
storage-set-aside = Часть сохранённых данных повреждена или создана более новой версией. Они отложены, но не удалены.

link-empty = Введите номер расклада, например 123, или вставьте ссылку.
link-unknown-game = Игры «{ $typed }» нет.
link-seed-out-of-range = Номер «{ $typed }» вне диапазона: он должен быть не меньше 1 и не длиннее 21 цифры.
link-not-a-seed = «{ $typed }» — не номер расклада: нужно целое число, например 123.
link-no-such-arranged = В «Дарвине» нет составленного расклада { $typed }.
link-never-arranged = { $typed } — номер составленного расклада. Такие есть только в «Дарвине», а в игре «{ $game }» их нет.
link-moves-without-seed = В ссылке есть ходы, но нет номера расклада для них.
link-instead = Вместо этого открыт расклад «{ $deal }».
link-too-many-moves = Ходов в ссылке больше { $count }, поэтому они пропущены.
link-unreadable-move = Ход { $number } («{ $typed }») не читается.
link-illegal-move = Ход { $number } ({ $typed }) не по правилам.
link-cut-short = Партия из ссылки показана до этого хода.
notation-moves = Ходы записываются так: d, 3-7, 3-7x4, w-7, 3-f или 7H-3.
notation-cards = Карты записываются так: AS, 7H или TD.
notation-columns = Номера столбцов — от 1 до 10.
notation-count = Число после x — количество переносимых карт.

score-timed = { count-moves } за { $time }, { $help }
score-untimed = { count-moves }, { $help }
score-rematch = { $score }, в переигровке
help-none = без помощи
help-some = с помощью
help-listed = с помощью ({ $kinds })
help-hints =
    { $count ->
        [one] { $count } подсказка
        [few] { $count } подсказки
        [many] { $count } подсказок
       *[other] { $count } подсказки
    }
help-ways-back =
    { $count ->
        [one] { $count } возврат
        [few] { $count } возврата
        [many] { $count } возвратов
       *[other] { $count } возврата
    }
help-watched =
    { $count ->
        [one] { $count } подсмотренный ход
        [few] { $count } подсмотренных хода
        [many] { $count } подсмотренных ходов
       *[other] { $count } подсмотренных хода
    }
help-reviews =
    { $count ->
        [one] { $count } разбор
        [few] { $count } разбора
        [many] { $count } разборов
       *[other] { $count } разбора
    }
help-borrowed =
    { $count ->
        [one] { $count } чужой ход
        [few] { $count } чужих хода
        [many] { $count } чужих ходов
       *[other] { $count } чужих хода
    }

ending-you-won = Вы выиграли!
ending-won = Партия выиграна
ending-no-moves = Ходов больше нет
ending-dead-end = Тупик
ending-circles = Оставшиеся ходы ведут по кругу.
ending-cards-home = Карт в домах: { $home } из { $all }.
ending-watched = Решено за { count-moves }. Просмотренная партия не учитывается.
ending-first-stands = В статистике остаётся ваша первая победа.
ending-no-time = Не все ходы были вашими, поэтому время не идёт в рекорды.
ending-panel = Конец партии
ending-close = Закрыть
ending-new-deal = Новый расклад
ending-share-result = Отправить итог
ending-share-replay = Отправить повтор
ending-play-deal = Сыграть расклад
ending-back-to-own = К моей партии
ending-undo = Отменить
ending-restart = Заново
ending-review = Разбор
ending-way-back = Вернуться туда, где был выигрыш
ending-counts = Разбор и возврат к выигрышной позиции считаются помощью.
