### Hints and their reasons, the way back, the light, and looking. They share a strip of about 120 characters.
### $card, $parent and $other are cards, and phrases: mostly the short kind ("7♥"), and for screen readers the long.

## A move to be made, as a sentence.

advice-onto = Move the { $card } onto the { $parent }.
advice-to-space = Move the { $card } to an empty column.
advice-home = Move the { $card } to a foundation.
# For screen readers. $from and $to are piles.
advice-between-piles = Move the { $card } from { $from } to { $to }.
advice-draw = Draw a card.
advice-row = Deal a row.
# Comes before one of the above, after what was wrong with the player's move.
advice-instead = Instead:
# Tells a card from its twins, or says where to look for it. "Beneath" is under its twin, in the same pile.
card-where =
    { $where ->
        [waste] in the waste
        [stock] in the stock
        [beneath] further down
       *[column] in column { $column }
    }
card-placed = { card } { card-where }
card-short-placed = { card-short } { card-where }

## A move that was made, as a sentence. $who is the player, or a friend whose link is on show.

made-onto =
    { $who ->
        [friend] They moved the { $card } onto the { $parent }.
       *[player] You moved the { $card } onto the { $parent }.
    }
made-to-space =
    { $who ->
        [friend] They moved the { $card } to an empty column.
       *[player] You moved the { $card } to an empty column.
    }
made-home =
    { $who ->
        [friend] They moved the { $card } to a foundation.
       *[player] You moved the { $card } to a foundation.
    }
made-draw =
    { $who ->
        [friend] They drew a card.
       *[player] You drew a card.
    }
made-row =
    { $who ->
        [friend] They dealt a row.
       *[player] You dealt a row.
    }

## What a move is for. Each follows an advice-… sentence. "Home" is a foundation.

reason-frees = It frees the { $card }.
reason-frees-for-home = It frees the { $card } to go home.
reason-exposes = It clears the way for the { $card } to move later.
reason-digs-for = It digs towards the { $card }, to get it home.
reason-uncovers = It uncovers the { $card } for the { $other }.
reason-empties = It empties a column.
reason-empties-for = It empties a column for the { $other }.
reason-starts-emptying = It is a step towards an empty column.
reason-gives-place = It makes a place for the { $other }.
reason-leads-home = It lets the { $other } follow.
reason-not-needed = No card needs it any more.
reason-rescues = It gets out of the waste before a draw buries it.
reason-keeps = Keep the { $card } for the { $other }.
reason-tidies = It puts a loose card in order.
reason-only-move = Nothing else can move.
reason-no-progress = The other moves only shift cards about.
# After advice to draw: a move that looks better. $harm is one of the spoils-… clauses.
tempting-onto = The { $card } fits on the { $parent }, but { $harm }.
tempting-to-space = The { $card } could take the empty column, but { $harm }.
tempting-home = The { $card } could go home, but { $harm }.
spoils-covers = that card has to move first
spoils-blocks = it would block the { $card }
spoils-holds-up = it would hold up the { $card }
spoils-takes-place = the { $other } needs that place
spoils-may-take-place = the { $other } may need that place
spoils-home-too-soon = the { $other } has to go on it first
spoils-may-be-needed = the { $other } may need it
spoils-fills-space = another card may need it more

## What was wrong with a move. Each follows a made-… sentence, or a verdict.

harm-buries = That buried the { $card }.
harm-covers = That covered the { $card }, which had to move.
harm-blocks = That blocked the { $card }, which had to get out.
harm-holds-up = That held up the { $card }.
harm-takes-place = That took the place that the { $other } needed.
harm-may-take-place = That took a place that the { $other } could have used.
harm-fills-space = That used up an empty column.
harm-home-too-soon = The { $other } could still have gone on the { $card }.

## A good move in a review. The first two follow a made-… sentence.

praise-made-room = Well played: that made room for the { $card }.
# A tempting-… sentence follows.
praise-resisted = Well played.
# A button. $move is the move's number.
review-point-good = { $move }: good move

## Hints. The first three come before an advice-… sentence.

# The move was found by looking at the order of the stock, which the player cannot.
hint-hindsight = This takes hindsight.
hint-no-win-left = No win is left, so this is a guess.
hint-no-win-known = No win is known, so this is a guess.
# For screen readers, after a hint.
hint-press-again = Press Hint again to play it.
# A button.
hint-play = Play
# The names of a button with an icon: it draws the next moves, or what the tempting move would spoil.
hint-show-plan = Show the plan
hint-show-harm = Show why not
# A plan is a list of these, numbered as its arrows are. $step is one of the next five.
plan-step = { $number } { $step }
plan-onto = { $card } on { $parent }
plan-to-space = { $card } to an empty column
plan-home = { $card } home
plan-draw = draw
plan-row = deal a row
coach-searching = Thinking…
coach-win-found = A win has been found.
coach-still-open = No win was found, and none was ruled out.
coach-already-won = The game is won.
coach-still-winnable = No need to go back: this can still be won.
coach-lost = This game can no longer be won.
coach-lost-deal = This deal cannot be won.
coach-lost-never-known = No win is left, and none is known for this deal.
coach-no-solution = No win is known from here, so there is no solution to watch.
coach-no-new-move = No move leads anywhere new.
coach-no-way-back = No win is known from any position of this game.
coach-unavailable = Advice is unavailable: the solver could not run. You can play on.

## The way back: the table returns to the last position with a known win. A red arrow shows the move that was made
## there, and an amber one the better move.

# A button, and the small line under it.
back-button = Go back
back-counts = counts as help
back-name = Go back to where it was winnable
back-name-counts = Go back to where it was winnable. It counts as help
# $card was moved.
back-mistake-move = Moving the { $card } there was a mistake.
back-mistake-draw = Drawing here was a mistake.
back-lost-move = Moving the { $card } there lost the game.
back-lost-draw = Drawing here lost the game.
back-open-move = No win is known after moving the { $card } there.
back-open-draw = No win is known after drawing here.
# For screen readers, first.
back-distance = Back { count-moves }, where it is winnable.

## The light, which says whether the game can still be won. It has little room.

light-won = Won
light-winnable = Winnable
light-lost = Cannot be won
light-unavailable = Advice unavailable
light-checking = Checking
light-unsure = Not sure
# Where nothing is proved: how likely a strong player is to win.
light-good-chance = Good chance
light-even-chance = Even chance
light-poor-chance = Poor chance
light-slim-chance = Slim chance

## The dialog that the light opens.

advice-now-won = The game is won.
advice-now-winnable = Yes. The solver has found a win from here, and checked every move of it.
advice-now-lost = No. The solver has ruled out every way to play on.
advice-now-unavailable = The solver could not run, so nothing is known. It keeps trying.
advice-now-checking = The solver is looking.
advice-now-searching = Not sure. The solver is still looking for a win.
advice-now-open = Not sure. The solver has found no win, and has not ruled one out.
advice-chance =
    { $percent ->
        [1] With the stock shuffled and hidden, a strong player would win at most 1 of 100 games from here.
       *[other] With the stock shuffled and hidden, a strong player would win about { $percent } of 100 games from here.
    }
advice-sees-stock = Unlike you, the solver knows the order of the stock. Settings can turn this light off.
advice-think-longer = Think longer
advice-watch = Watch the solution
advice-review = Review this game
advice-counts = These three count as help in your records.
advice-play-from-here = Play from here

## The cards that are left in the stock.

stock-title = Cards in the stock
stock-empty = The stock is empty.
stock-unordered = Sorted by suit and rank. Their order in the stock stays hidden.
stock-ordered = The stock is open: the next card comes first.
# For screen readers.
stock-copies = { $card }: { $count }
setting-open-stock = Open stock
setting-open-stock-detail = Shows the order of the stock, for a game of pure skill. Such games, this one included, are recorded apart.

## Looking at moves that are not the player's own. The subjects are phrases.

subject-position = a position
subject-replay = a replay
subject-solution = the solution
subject-review = a review
subject-puzzle = a puzzle
# $number is like "#123".
looking-about = { $number } · looking at { $subject }
looking-spoken = Looking at { $subject }.
looking-only = Just looking
looking-leave = Back to my game

## Buttons beside a message in the strip. One or two short words each.

# Undoes New deal or Restart.
offer-take-back = Take back
offer-continue = Continue
offer-another-deal = New deal
# Sends the last cards home.
offer-finish = Finish
offer-ok = OK
offer-next = Next
offer-skip-guide = Skip the guide
