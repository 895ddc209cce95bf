between-sentences = { " " }
between-items = { ", " }
as-sentence = { $words }.
by-itself = { $value }

card-rank =
    { $form ->
        [o] { $rank ->
            [1] o ás
            [11] o valete
            [12] a dama
            [13] o rei
           *[other] o { $rank }
        }
        [do] { $rank ->
            [1] do ás
            [11] do valete
            [12] da dama
            [13] do rei
           *[other] do { $rank }
        }
        [ao] { $rank ->
            [1] ao ás
            [11] ao valete
            [12] à dama
            [13] ao rei
           *[other] ao { $rank }
        }
       *[other] { $rank ->
            [1] ás
            [11] valete
            [12] dama
            [13] rei
           *[other] { $rank }
        }
    }
card =
    { card-rank } de { $suit ->
        [clubs] paus
        [spades] espadas
        [hearts] copas
       *[diamonds] ouros
    }
card-short =
    { $form ->
        [o] { $rank ->
            [1] o A
            [11] o J
            [12] a Q
            [13] o K
           *[other] o { $rank }
        }
        [do] { $rank ->
            [1] do A
            [11] do J
            [12] da Q
            [13] do K
           *[other] do { $rank }
        }
        [ao] { $rank ->
            [1] ao A
            [11] ao J
            [12] à Q
            [13] ao K
           *[other] ao { $rank }
        }
       *[other] { $rank ->
            [1] A
            [11] J
            [12] Q
            [13] K
           *[other] { $rank }
        }
    }{ $suit ->
        [clubs] ♣
        [spades] ♠
        [hearts] ♥
       *[diamonds] ♦
    }
card-of-colour =
    { $colour ->
        [red] { $rank ->
            [12] uma { card-rank } vermelha
           *[other] um { card-rank } vermelho
        }
       *[black] { $rank ->
            [12] uma { card-rank } preta
           *[other] um { card-rank } preto
        }
    }
card-definite = { FORM($card, "o") }

game-name =
    { $game ->
       *[triangle] Triângulo Eterno
        [triangle-one-deck] Triângulo Eterno, um baralho
        [triangle-classic] Triângulo Eterno, clássico
        [darwin] Darwin
        [darwin-classic] Darwin, clássico
    }
deal-title = { $game } #{ $name }
deal-number = #{ $name }
count-moves =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
