### Hints, the way back, the light, and looking.

## A move to be made. These are phrases, for $advice below.

advice-onto = move the { $card } onto the { $parent }
advice-to-space = move the { $card } to an empty column
advice-home = move the { $card } to a foundation
# For screen readers. $from and $to are piles.
advice-between-piles = move the { $card } from { $from } to { $to }
advice-draw = draw a card
advice-row = deal a row

## Hints

hint-known-win = Press again to { $advice }.
hint-no-win-left = No win is left. A guess: { $advice }.
hint-no-win-known = No win is known. A guess: { $advice }.
coach-searching = Looking for a win…
coach-already-won = The game is won.
coach-still-winnable = No need to go back: this can still be won.
coach-lost = This game can no longer be won.
coach-no-solution = No win is known from here, so there is no solution to watch.
coach-no-new-move = No move leads anywhere new.
coach-no-way-back = No win is known from any position of this game.
coach-unavailable = Advice is unavailable: the solver could not run. You can play on.

## The way back

back-distance = Back { count-moves }, where it is winnable.
back-draw-was-mistake = Drawing here was the mistake.
back-move-was-mistake = The marked move was the mistake.
back-draw-unknown = You drew here, and after that no win is known.
back-move-unknown = After the marked move, no win is known.
back-spoken = It was: { $advice }.

## The light, which says whether the game can still be won. It has little room.

light-won = Won
light-winnable = Winnable
light-lost = Cannot be won
light-unavailable = Advice unavailable
light-checking = Checking
light-unsure = Not sure

## Looking at moves that are not the player's own. The three subjects are phrases.

subject-position = a position
subject-replay = a replay
subject-solution = the solution
# $number is like "#123".
looking-about = { $number } · looking at { $subject }
looking-spoken = Looking at { $subject }.
