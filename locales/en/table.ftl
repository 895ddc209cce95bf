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

# $card is 7♥, or for screen readers 7 of hearts. $places is a list of the four below, joined by "or".
move-choose = The { $card } can go { $places }.
# The same where all the places look alike, such as two eights of clubs.
move-choose-alike = The { $card } can go { $places }: tap the one you want.
move-onto = on the { $parent }
move-to-space = to an empty column
move-home = to a foundation
# For screen readers. $to is a pile.
move-to-pile = to { $to }
notice-unfinished = You have { $deal } under way.
notice-can-finish = Every card can go home.
notice-new-deal = New deal.
notice-played-before = You have played this deal before.
notice-restarted = Restarted.
notice-invited-review = This link reviews another game of this deal. Opening it counts as help with yours.
notice-invited-replay = This link replays a game of this deal. Watching it counts as help with yours.
notice-seen-before = You have seen moves for this deal, so a win will be recorded as “with help”.
notice-too-many-moves = A link can hold only { $count } moves, so this game cannot be shared with its moves.
notice-link-copied = Link copied. Paste it to a friend.

## For screen readers. $from, $to and $pile are piles.

moved-card = Moved the { $card } from { $from } to { $to }.
moved-uncovering = Moved the { $card } from { $from } to { $to }, uncovering the { $uncovered }.
moved-drew = Drew the { $card }.
moved-row = Dealt a row.
# $cards is a list of up to three.
moved-by-itself = Went home automatically: { $cards }.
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

refused-stock-empty = The stock is empty. You go through it only once.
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

# $card and $parent are like 6♥ and 7♣. An arrow shows the move.
tip-alternating = Tap a card to move it. The { $card } goes on the { $parent }: one lower, other colour.
tip-in-suit = Tap a card to move it. The { $card } goes on the { $parent }: one lower, same suit.
tip-home = Tap a card to move it. The { $card } can go up to a foundation.
tip-space = Tap a card to move it. The { $card } can go to an empty column.
tip-no-move = Tap a card to move it. None can move yet, so tap the face-down stock.
tip-foundations = To win, build every foundation up from Ace to King.
tip-draw = Tap the stock for a new card. You go through it only once.
tip-row = Tap the stock to deal a new card onto every column.
tip-hints = Stuck? Hint shows a good move, and Undo has no limit.
tip-games = Tap the name at the top for more games, and Today for the daily deal.
tip-light = The light shows if you can still win. It knows the order of the stock, as hints do.

# Shown in the first game of each rule set.
tip-rule-set =
    { $game ->
       *[triangle] With two decks, each suit needs two foundations. Runs move together; only Kings fill empty columns.
        [triangle-one-deck] Runs in alternating colours move together. Only Kings fill empty columns.
        [triangle-classic] Here the stock deals a card onto every column, and cards may come back from the foundations.
        [darwin] In Darwin, build down in one suit, one card at a time. Any card can fill an empty column.
        [darwin-classic] Here any card moves with all that lies on it. Only Kings fill empty columns while the stock lasts.
    }

## The bars. A tool's label has room for about 10 letters, or two short words.

tool-hint = Hint
tool-undo = Undo
tool-redo = Redo
tool-new-deal = New deal
# The same deal, from the start.
tool-restart = Restart
# Opens the daily deals and the daily puzzle.
tool-today = Today
tool-share = Share
tool-rules = Rules
tool-menu = Menu
tool-pause = Pause
# The two groups of tools, for screen readers.
tools-of-moves = Moves
tools-of-games = Game
header-not-saved = Not saved
# The button that lists the waste's cards.
board-waste = Waste: { $count }
tally-waste = The waste, top card first
board-scroll = Scroll the long columns
paused-title = Paused
paused-explained = The clock is stopped, and the cards are hidden.
paused-resume = Resume

## The list of keys

key-enter = Enter
key-space = Space
key-escape = Esc
key-control = Ctrl+{ $key }
keys-piles = From pile to pile
keys-column = Along a column
keys-play = Play or select the card, or put the selected card here
keys-tops = Play or select a column’s top card, counting from the left
keys-waste = Play or select the waste’s top card
keys-home = Send the card to a foundation
keys-draw = Draw
keys-stock = List the cards in the stock
keys-cancel = Let go of the card, or close a dialog
keys-hint = Hint; again to play it
keys-list = This list

## Settings

# Each option of these four is one short word.
choice-scheme = Light or dark
# As the device is set.
scheme-system = System
scheme-light = Light
scheme-dark = Dark
# The cloth on the table.
choice-felt = Felt
felt-green = Green
felt-blue = Blue
felt-wine = Wine
felt-charcoal = Charcoal
choice-back = Card backs
card-back-triangles = Triangles
# The bird that Darwin studied.
card-back-finch = Finch
card-back-waves = Waves
card-back-stars = Stars
choice-speed = Animations
animation-slow = Slow
animation-normal = Normal
animation-fast = Fast
animation-instant = Off

setting-autoplay = Play safe cards
setting-autoplay-detail = Cards that you no longer need go to the foundations by themselves.
setting-select-first = Always select first
setting-select-first-detail = A tap never moves a card until you tap where it goes.
setting-cues = Mark the cards
setting-cues-detail = Cards that can move are bright, runs are joined, and an arrow shows what can go to a foundation.
setting-light = Show if it is winnable
setting-light-detail = A light tells you after each move. It knows the order of the stock.
setting-clock = Show the clock
setting-clock-detail = Your time is kept either way, while the table is in view.
setting-large-print = Large print
setting-large-print-detail = Bigger ranks, suits and text.
setting-left-handed = Left-handed
setting-left-handed-detail = Mirrors the stock and the buttons.
setting-sound = Sound
setting-sound-detail = Soft clicks and chimes.
setting-vibration = Vibration
setting-vibration-detail = On phones that support it.
setting-awake = Keep the screen on
setting-awake-detail = It does not dim while you think, if the browser allows that.
setting-shortcuts = Single-key shortcuts
setting-shortcuts-detail = Letters and digits act without Ctrl.
offer-accept = Open
