### The parts that other messages are made of. See docs/languages.md.

## Punctuation

# Between two sentences. Japanese has { "" }.
between-sentences = { " " }
# Between the items of a plain list: "2 hints, 1 way back".
between-items = { ", " }
# Closes words that also serve as a heading, such as "Dead end".
as-sentence = { $words }.
# A card or a pile outside any sentence, as a label.
by-itself = { $value }

## Cards
##
## These are phrases: a sentence may ask for one in a form of your own naming, as in { FORM($card, "accusative") }, and
## the phrase then selects on $form. $rank is 1 (Ace) to 13 (King). $suit is clubs, spades, hearts or diamonds.

card-rank =
    { $rank ->
        [1] Ace
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $rank }
    }
card =
    { card-rank } of { $suit ->
        [clubs] clubs
        [spades] spades
        [hearts] hearts
       *[diamonds] diamonds
    }
# What the card itself shows. The cards have A, J, Q and K in every language, so keep these letters.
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
# The card that a move needs, in a game where any of its colour will do. $colour is red or black.
card-of-colour =
    { $colour ->
        [red] a red { card-rank }
       *[black] a black { card-rank }
    }
# The same where only one card will do. It stands in the same places as card-of-colour.
# A form does not pass on by itself: select on $form, and ask for { FORM($card, "…") } in each variant.
card-definite = the { $card }

## Games and deals

# Darwin is a name. Eternal Triangle may be translated.
game-name =
    { $game ->
       *[triangle] Eternal Triangle
        [triangle-one-deck] Eternal Triangle, one deck
        [triangle-classic] Eternal Triangle, classic
        [darwin] Darwin
        [darwin-classic] Darwin, classic
    }
# $name is a deal's number, such as 123 or a12.
deal-title = { $game } #{ $name }
deal-number = #{ $name }
count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
