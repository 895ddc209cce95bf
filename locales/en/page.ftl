### Loading, faults, and the end of a game.

## Before the game has started, or after it has crashed

# The title of the browser's tab.
boot-title = Eternal Triangle and Darwin
boot-dealing = Dealing the cards
boot-not-loaded = The game could not be loaded. Check your connection. Your saved games are safe.
boot-crashed = The game has stopped because of a fault in it. Your saved games are safe.
boot-no-webassembly = This solitaire needs WebAssembly, which this browser lacks or has turned off. Your saved games are safe.
boot-reload = Reload

## The line under the game's name: "#a12 arranged · daily · winnable, easy". It has little room.

# Its cards were put in order by a program, not shuffled.
deal-arranged = #{ $name } arranged
# It is the deal of the day.
deal-daily = daily
deal-winnable =
    { $level ->
        [easy] winnable, easy
        [medium] winnable, medium
        [hard] winnable, hard
       *[none] winnable
    }
# It could be won from the start, but not after the player's moves.
deal-was-winnable =
    { $level ->
        [easy] was winnable, easy
        [medium] was winnable, medium
        [hard] was winnable, hard
       *[none] was winnable
    }

## Alerts

alert-new-release = A new version is ready. It starts next time, or reload now: your game is saved.
alert-new-release-unsaved = A new version is ready. Export first: reloading may lose your latest moves.
alert-dismiss = Dismiss
alert-may-be-cleared = Safari clears a site’s saved games after a week without a visit. A backup keeps yours.
alert-back-up = Back up
alert-try-again = Try again
alert-loading = Loading…
# $deal is a title such as "Darwin #a12".
download-under-way = Fetching the cards of { $deal }…
download-failed = The cards of { $deal } could not be fetched. Check your connection.
storage-denied = This browser does not allow saving.
storage-full = Storage is full: free some space on this device.
storage-interrupted = The browser has lost its connection to the saved games. Reloading the page restores it.
storage-newer = A newer version of this page has your saved games: reload to get it.
storage-play-on = You can play on, but export from the menu to be sure of keeping your games.
storage-set-aside = Some saved data is damaged or comes from a newer version. It has been set aside, not deleted.

## Faults in a link. A seed is the number of a deal; $typed is what the link or the player gave.

link-empty = Type a seed, such as 123, or paste a link.
link-unknown-game = There is no game called “{ $typed }”.
link-seed-out-of-range = The seed “{ $typed }” is out of range: a seed is at least 1 and has at most 21 digits.
link-not-a-seed = “{ $typed }” is not a seed: a seed is a whole number, such as 123.
link-no-such-arranged = Darwin has no arranged deal called { $typed }.
link-never-arranged = { $typed } names an arranged deal, and only Darwin has those, not { $game }.
link-moves-without-seed = The link has moves but no seed to play them on.
link-instead = This is { $deal } instead.
# $count is some thousands.
link-too-many-moves = The link has more than { $count } moves, so they are left out.
link-unreadable-move = Move { $number } (“{ $typed }”) cannot be read.
link-illegal-move = Move { $number } ({ $typed }) is illegal.
link-cut-short = The link is shown up to that move.
# Keep the examples in these four as they are.
notation-moves = Moves look like d, 3-7, 3-7x4, w-7, 3-f or 7H-3.
notation-cards = Cards look like AS, 7H or TD.
notation-columns = The columns are 1 to 10.
notation-count = The number after x counts the cards that move.

## A score: "380 moves in 12:34, with help (2 hints)"

# $time is like 12:34, and $help is help-none, help-some or help-listed.
score-timed = { count-moves } in { $time }, { $help }
score-untimed = { count-moves }, { $help }
score-rematch = { $score }, in a rematch
help-none = without help
help-some = with help
# $kinds is a list of those below.
help-listed = with help ({ $kinds })
help-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
# How often the player was taken back to where the game could still be won.
help-ways-back =
    { $count ->
        [one] went back once
       *[other] went back { $count } times
    }
# Moves of the solution that the player watched.
help-watched =
    { $count ->
        [one] { $count } move watched
       *[other] { $count } moves watched
    }
# How often the game's review was opened before the win.
help-reviews =
    { $count ->
        [one] { $count } review
       *[other] { $count } reviews
    }
# Somebody else's moves, from which the player played on.
help-borrowed =
    { $count ->
        [one] { $count } move taken over
       *[other] { $count } moves taken over
    }

## The end of a game

ending-you-won = You won!
ending-won = Game won
ending-no-moves = No moves left
ending-dead-end = Dead end
ending-circles = The only moves left go in circles.
# Home is on the foundations.
ending-cards-home = { $home } of { $all } cards are home.
ending-watched = Solved in { count-moves }. A game you watch is not recorded.
ending-first-stands = The records keep your first win of this deal.
ending-no-time = Not all the moves were yours, so the time sets no record.
# What screen readers call the panel.
ending-panel = End of the game
ending-close = Close
# Buttons. Two or three share a row on a phone.
ending-new-deal = New deal
ending-share-result = Share result
ending-share-replay = Share replay
ending-play-deal = Play this deal
ending-back-to-own = Back to my game
ending-undo = Undo
ending-restart = Restart
# Opens the analysis of the game's moves.
ending-review = Review
ending-way-back = Go back to where it was winnable
# A small second line on those two buttons.
ending-counts = A review, or going back to a win, counts as help.
