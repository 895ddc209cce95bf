between-sentences = { " " }
between-items = { ", " }
as-sentence = { $words }.
by-itself = { $value }

card-rank =
    { $form ->
        [up-to] { $rank ->
            [1] zum Ass
            [11] zum Buben
            [12] zur Dame
            [13] zum König
           *[other] zur { $rank }
        }
       *[other] { $rank ->
            [1] Ass
            [11] { $form ->
                [accusative] Buben
               *[other] Bube
            }
            [12] Dame
            [13] König
           *[other] { $rank }
        }
    }
card =
    { $rank ->
        [1] { $form ->
            [subject] { "Das " }
            [nominative] { "das " }
            [accusative] { "das " }
           *[other] { "" }
        }
        [11] { $form ->
            [subject] { "Der " }
            [nominative] { "der " }
            [accusative] { "den " }
           *[other] { "" }
        }
        [13] { $form ->
            [subject] { "Der " }
            [nominative] { "der " }
            [accusative] { "den " }
           *[other] { "" }
        }
       *[other] { $form ->
            [subject] { "Die " }
            [nominative] { "die " }
            [accusative] { "die " }
           *[other] { "" }
        }
    }{ $suit ->
        [clubs] Kreuz
        [spades] Pik
        [hearts] Herz
       *[diamonds] Karo
    }-{ card-rank }
card-short =
    { $rank ->
        [1] { $form ->
            [subject] { "Das " }
            [nominative] { "das " }
            [accusative] { "das " }
           *[other] { "" }
        }
        [11] { $form ->
            [subject] { "Der " }
            [nominative] { "der " }
            [accusative] { "den " }
           *[other] { "" }
        }
        [13] { $form ->
            [subject] { "Der " }
            [nominative] { "der " }
            [accusative] { "den " }
           *[other] { "" }
        }
       *[other] { $form ->
            [subject] { "Die " }
            [nominative] { "die " }
            [accusative] { "die " }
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
        [1] ein { $colour ->
            [red] rotes
           *[black] schwarzes
        }
        [11] { $form ->
            [accusative] einen { $colour ->
                [red] roten
               *[black] schwarzen
            }
           *[other] ein { $colour ->
                [red] roter
               *[black] schwarzer
            }
        }
        [13] { $form ->
            [accusative] einen { $colour ->
                [red] roten
               *[black] schwarzen
            }
           *[other] ein { $colour ->
                [red] roter
               *[black] schwarzer
            }
        }
       *[other] eine { $colour ->
            [red] rote
           *[black] schwarze
        }
    } { card-rank }
card-definite =
    { $form ->
        [accusative] { FORM($card, "accusative") }
       *[other] { FORM($card, "nominative") }
    }

game-name =
    { $game ->
       *[triangle] Ewiges Dreieck
        [triangle-one-deck] Ewiges Dreieck, ein Deck
        [triangle-classic] Ewiges Dreieck, klassisch
        [darwin] Darwin
        [darwin-classic] Darwin, klassisch
    }
deal-title = { $game } #{ $name }
deal-number = #{ $name }
count-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
