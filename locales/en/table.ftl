### The table: piles, moves, refusals, tips and settings.

## Piles. These are phrases, as cards are: see language.ftl.

pile-column = column { $number }
# The face-down cards that are drawn from.
pile-stock = the stock
# Where drawn cards go.
pile-waste = the waste
# A pile that is built up from Ace to King.
pile-foundation =
    { $suit ->
        [clubs] a clubs foundation
        [spades] a spades foundation
        [hearts] a hearts foundation
       *[diamonds] a diamonds foundation
    }

## Notices

# $places is a list of move-place, joined by "or".
move-choose = The { $card } can go to { $places }.
move-place = { $to }
notice-unfinished = You have { $deal } under way.
notice-can-finish = Every card can go home.
notice-new-deal = New deal.
notice-played-before = You have played this deal before.
notice-restarted = Restarted.
notice-link-copied = Link copied. Paste it to a friend.

## For screen readers. $from, $to and $pile are piles.

moved-card = Moved the { $card } from { $from } to { $to }.
moved-uncovering = Moved the { $card } from { $from } to { $to }, uncovering the { $uncovered }.
moved-drew = Drew the { $card }.
moved-row = Dealt a row.
moved-more = Then { count-moves } more.
spoken-deal = { $deal }.
# $report is one or more of the sentences above.
spoken-undone = Undone: { $report }
spoken-restart-undone = Undone: the restart.
spoken-selection-cleared = Selection cleared.
board-pile =
    { $count ->
        [0] { $pile }, empty
        [one] { $pile }, { $count } card
       *[other] { $pile }, { $count } cards
    }

## Parts of a card's name for screen readers: "7 of hearts, column 2, under 3 cards, selected".

board-empty = Empty
# The stock, as a button.
board-draw = Draw
board-cards-left =
    { $count ->
        [one] { $count } card left
       *[other] { $count } cards left
    }
board-under =
    { $count ->
        [one] under { $count } card
       *[other] under { $count } cards
    }
board-selected = selected
board-destination = a destination

## Why a move cannot be made. $needed is card-of-colour or card-definite, unless it is a number.

refused-stock-empty = The stock is empty, and it is gone through only once.
refused-no-card = There is no card to move there.
refused-face-down = Cards in the stock have to be drawn first.
refused-buried = Only the top card of that pile can be played.
refused-covered = That card is covered, and cards move one at a time.
refused-not-a-run = Cards move together only as a run, going down in alternating colours.
refused-too-few-spaces =
    { $needed ->
        [one] Cards move one at a time: a run of { $cards } needs { $needed } spare empty column.
       *[other] Cards move one at a time: a run of { $cards } needs { $needed } spare empty columns.
    }
refused-same-column = The card is already in that column.
refused-does-not-build = Only { $needed } goes on the { $parent }.
refused-on-ace = Nothing goes on an Ace.
refused-needs-king = Only a King can start an empty column.
refused-needs-king-for-now = Only a King can start an empty column until the stock is empty.
# $rank is the phrase card-rank.
refused-no-foundation = The { $card } needs a foundation built up to the { $rank }.
refused-no-empty-foundation = An Ace needs an empty foundation.
refused-group-home = Cards go to the foundations one at a time.
refused-no-take-back = In this game, cards stay on the foundations.
refused-not-home = The { $card } is not on top of a foundation.
refused-already-home = That card is already on a foundation.
refused-not-a-destination = Cards cannot be put on the stock or the waste.
refused-nowhere = The { $card } has nowhere to go: it needs { $needed }.
refused-nowhere-for-king = The { $card } has nowhere to go: it needs an empty column.
refused-several = That card can go to several places: choose one.
refused-other = That move is not allowed.

## The guide for a first game

tip-alternating = Tap a card to move it: a red 6 goes on a black 7.
tip-in-suit = Tap a card to move it: a 6 goes on a 7 of its suit.
tip-foundations = To win, build every foundation up from Ace to King.
tip-draw = Tap the stock for a new card. You go through it only once.
tip-row = Tap the stock to deal a new card onto every column.
tip-hints = Stuck? Hint shows a good move, and Undo has no limit.
tip-games = Tap the name at the top for more games and a daily deal.
tip-light = The light shows if you can still win. It knows the order of the stock, as hints do.

## Settings

setting-autoplay = Play safe cards
setting-autoplay-detail = Cards that nothing needs go to the foundations by themselves.
setting-select-first = Always select first
setting-select-first-detail = A tap never moves a card until you tap where it goes.
setting-light = Show if it is winnable
setting-light-detail = The solver checks each position.
setting-clock = Show the clock
setting-clock-detail = Hidden or not, it counts only while the page is in view.
setting-large-print = Large print
setting-large-print-detail = Bigger ranks, suits and text.
setting-left-handed = Left-handed
setting-left-handed-detail = Mirrors the stock and the buttons.
setting-sound = Sound
setting-sound-detail = Soft clicks and chimes.
setting-vibration = Vibration
setting-vibration-detail = On phones that support it.
setting-shortcuts = Single-key shortcuts
setting-shortcuts-detail = Letters and digits act without Ctrl.
