between-sentences = { " " }
between-items = { ", " }
as-sentence = { $words }.
by-itself = { $value }

card-rank =
    { $form ->
        [accusative] { $rank ->
            [1] туза
            [2] двойку
            [3] тройку
            [4] четвёрку
            [5] пятёрку
            [6] шестёрку
            [7] семёрку
            [8] восьмёрку
            [9] девятку
            [10] десятку
            [11] валета
            [12] даму
           *[13] короля
        }
        [genitive] { $rank ->
            [1] туза
            [2] двойки
            [3] тройки
            [4] четвёрки
            [5] пятёрки
            [6] шестёрки
            [7] семёрки
            [8] восьмёрки
            [9] девятки
            [10] десятки
            [11] валета
            [12] дамы
           *[13] короля
        }
       *[other] { $rank ->
            [1] туз
            [2] двойка
            [3] тройка
            [4] четвёрка
            [5] пятёрка
            [6] шестёрка
            [7] семёрка
            [8] восьмёрка
            [9] девятка
            [10] десятка
            [11] валет
            [12] дама
           *[13] король
        }
    }
card =
    { card-rank } { $suit ->
        [clubs] треф
        [spades] пик
        [hearts] червей
       *[diamonds] бубен
    }
card-short =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }{ $suit ->
        [clubs] ♣
        [spades] ♠
        [hearts] ♥
       *[diamonds] ♦
    }
card-of-colour =
    { $colour ->
        [red] красн
       *[black] чёрн
    }{ $form ->
        [accusative] { $rank ->
            [1] ого
            [11] ого
            [13] ого
           *[other] ую
        }
       *[other] { $rank ->
            [1] ый
            [11] ый
            [13] ый
           *[other] ая
        }
    } { card-rank }
card-definite =
    { $form ->
        [accusative] { FORM($card, "accusative") }
       *[other] { $card }
    }

game-name =
    { $game ->
       *[triangle] Вечный треугольник
        [triangle-one-deck] Вечный треугольник, одна колода
        [triangle-classic] Вечный треугольник, классика
        [darwin] Дарвин
        [darwin-classic] Дарвин, классика
    }
deal-title = { $game } #{ $name }
deal-number = #{ $name }
count-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } хода
    }
