between-sentences = { " " }
between-items = { ", " }
as-sentence = { $words }.
by-itself = { $value }

card-rank =
    { $form ->
        [up-to] { $rank ->
            [1] jusqu’à l’as
            [11] jusqu’au valet
            [12] jusqu’à la dame
            [13] jusqu’au roi
           *[other] jusqu’au { $rank }
        }
       *[other] { $rank ->
            [1] as
            [11] valet
            [12] dame
            [13] roi
           *[other] { $rank }
        }
    }
card =
    { $rank ->
        [1] { $form ->
            [subject] { "L’" }
            [definite] { "l’" }
           *[other] { "" }
        }
        [12] { $form ->
            [subject] { "La " }
            [definite] { "la " }
           *[other] { "" }
        }
       *[other] { $form ->
            [subject] { "Le " }
            [definite] { "le " }
           *[other] { "" }
        }
    }{ card-rank } de { $suit ->
        [clubs] trèfle
        [spades] pique
        [hearts] cœur
       *[diamonds] carreau
    }
card-short =
    { $rank ->
        [1] { $form ->
            [subject] { "L’" }
            [definite] { "l’" }
           *[other] { "" }
        }
        [12] { $form ->
            [subject] { "La " }
            [definite] { "la " }
           *[other] { "" }
        }
       *[other] { $form ->
            [subject] { "Le " }
            [definite] { "le " }
           *[other] { "" }
        }
    }{ $rank ->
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
    { $rank ->
        [12] une { card-rank } { $colour ->
            [red] rouge
           *[black] noire
        }
       *[other] un { card-rank } { $colour ->
            [red] rouge
           *[black] noir
        }
    }
card-definite = { FORM($card, "definite") }

game-name =
    { $game ->
       *[triangle] Triangle éternel
        [triangle-one-deck] Triangle éternel, un paquet
        [triangle-classic] Triangle éternel, classique
        [darwin] Darwin
        [darwin-classic] Darwin, classique
    }
deal-title = { $game } n° { $name }
deal-number = n° { $name }
count-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
