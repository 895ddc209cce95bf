between-sentences = { " " }
between-items = { ", " }
as-sentence = { $words }.
by-itself = { $value }

card-rank =
    { $form ->
        [el] { $rank ->
            [1] el as
            [11] la jota
            [12] la reina
            [13] el rey
           *[other] el { $rank }
        }
        [del] { $rank ->
            [1] del as
            [11] de la jota
            [12] de la reina
            [13] del rey
           *[other] del { $rank }
        }
        [al] { $rank ->
            [1] al as
            [11] a la jota
            [12] a la reina
            [13] al rey
           *[other] al { $rank }
        }
       *[other] { $rank ->
            [1] as
            [11] jota
            [12] reina
            [13] rey
           *[other] { $rank }
        }
    }
card =
    { card-rank } de { $suit ->
        [clubs] tréboles
        [spades] picas
        [hearts] corazones
       *[diamonds] diamantes
    }
card-short =
    { $form ->
        [el] { $rank ->
            [1] el A
            [11] la J
            [12] la Q
            [13] el K
           *[other] el { $rank }
        }
        [del] { $rank ->
            [1] del A
            [11] de la J
            [12] de la Q
            [13] del K
           *[other] del { $rank }
        }
        [al] { $rank ->
            [1] al A
            [11] a la J
            [12] a la Q
            [13] al K
           *[other] al { $rank }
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
            [11] una { card-rank } roja
            [12] una { card-rank } roja
           *[other] un { card-rank } rojo
        }
       *[black] { $rank ->
            [11] una { card-rank } negra
            [12] una { card-rank } negra
           *[other] un { card-rank } negro
        }
    }
card-definite = { FORM($card, "el") }

game-name =
    { $game ->
       *[triangle] Triángulo Eterno
        [triangle-one-deck] Triángulo Eterno, una baraja
        [triangle-classic] Triángulo Eterno, clásico
        [darwin] Darwin
        [darwin-classic] Darwin, clásico
    }
deal-title = { $game } #{ $name }
deal-number = #{ $name }
count-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
