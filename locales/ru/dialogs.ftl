title-menu = Меню
title-advice = Можно ли выиграть?
title-waste = Сброс
title-settings = Настройки
title-keys = Клавиатура
title-link = Скопируйте ссылку
title-games = Игры и расклады
title-records = Статистика
title-recent = Недавние партии
title-backup = Экспорт и импорт
close = Закрыть

menu-this-game = Эта партия
menu-share-position = Поделиться позицией
waste-empty = Сброс пуст. Сюда попадают карты, взятые из колоды.
waste-order = Первой показана верхняя карта. Играть можно только ею.
link-label = Ссылка

language-label = Язык
language-automatic = Как в браузере

game-edition =
    { $game ->
       *[triangle] две колоды
        [triangle-one-deck] одна колода
        [triangle-classic] классика
        [darwin] три колоды
        [darwin-classic] классика
    }
family-triangle = Треугольник
family-darwin = Дарвин
game-summary =
    { $game ->
       *[triangle] Две колоды. Чередуйте цвета, переносите цепочки, берите по одной карте.
        [triangle-one-deck] Быстрая игра: 52 карты, и лишь семь из них в колоде.
        [triangle-classic] Без сброса: из колоды на столбцы сдаётся целый ряд.
        [darwin] Три колоды. Собирайте в масть, по одной карте. Самая трудная игра.
        [darwin-classic] Любая карта переносится со всем, что на ней лежит.
    }
level-name =
    { $level ->
       *[easy] Лёгкий
        [medium] Средний
        [hard] Трудный
    }
level-any = Любой
level-is-for-next = Ваша партия остаётся на столе: уровень действует со следующего расклада.
level-meaning =
    Из этих раскладов простая программа без отмены ходов выигрывает { $level ->
       *[easy] не меньше 7 из 10.
        [medium] от 25 до 55%.
        [hard] меньше 1 из 5.
    }
level-fair = Каждый можно выиграть, не видя колоды.
level-arranged-now = Открытые карты разложила программа. Колода честно перетасована.
level-any-meaning = Случайная тасовка: расклад может и не сойтись.
level-any-goal = Случайная тасовка почти никогда не сходится, поэтому цель — собрать в домах столько же карт, сколько наша программа.
level-odds = Наши программы выигрывают около { $seeing }% партий, видя колоду, и около { $blind }% — не видя её.
level-arranged = В этой игре почти ни одну тасовку не выиграть мастерством, поэтому открытые карты разложила программа. В новых раскладах колода честно перетасована; в a1–a400 составлена и она.

games-new-deal = Новый расклад
games-daily = Расклад дня
games-seed = Номер или ссылка
games-seed-example = Номер расклада
games-open = Открыть

recent-looking = Поиск…
recent-unfinished = Начатые
recent-won = Выигранные
recent-none = Пока пусто. Здесь хранится каждая ваша партия со всеми ходами.
recent-more = Показать ещё
recent-on-table = на столе
recent-given-up = брошена
recent-review = Разбор
recent-review-named = Разбор: { $deal }
recent-review-counts = Разбор ещё не выигранной партии считается помощью.
recent-remove = Удалить: { $deal }
recent-put-back = Удалено. Восстановить
recent-other-try = Другая попытка: { count-moves }

export-about = Ваши партии, статистика и настройки хранятся только в этом браузере, и после долгого перерыва он может их стереть. Экспортируйте их одним файлом, чтобы сберечь или перенести на другое устройство.
export-button = Экспорт
export-under-way = Экспорт…
export-done = Экспортировано в файл { $file }.
export-refused = Браузер отказался сохранить файл.
export-partial = Не удалось прочитать хранилище браузера, поэтому в файле только партии, загруженные на этой странице.
import-about = Импорт добавляет данные и ничего не удаляет. Размер файла — до { $megabytes } МБ.
import-button = Импорт
import-under-way = Импорт…
import-nothing-new = Всё из этого файла здесь уже есть.
import-only-settings = Настройки импортированы. Партии из этого файла здесь уже есть.
import-settings-too = Настройки из файла тоже применены.
import-done =
    { $count ->
        [one] Импортирована { $count } партия.
        [few] Импортированы { $count } партии.
        [many] Импортировано { $count } партий.
       *[other] Импортированы { $count } партии.
    }
import-too-large = Файл больше допустимого размера: { $megabytes } МБ.
import-unopened = Не удалось прочитать файл.
import-empty = Файл пуст.
import-cut-off = Файл неполный: он обрывается на середине.
import-foreign = Этот файл — не экспорт из этой игры.
import-newer = Файл создан в более новой версии. Перезагрузите страницу, чтобы обновить её.
import-damaged = Файл повреждён: в строке { $line }, столбце { $column } что-то отсутствует или неверно.
import-damaged-game = В файле повреждена партия { $deal }.
import-wrong-cards = Её карты отсутствуют или неверны.
import-unreadable-move = Один из ходов не читается.
import-missing-moves = Части её ходов нет.
import-nothing-changed = Ничего не изменилось.
