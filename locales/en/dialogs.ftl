### The dialogs.

## Titles, which are also the buttons of the menu

title-menu = Menu
title-advice = Can it be won?
title-waste = The waste
title-settings = Settings
title-keys = Keyboard
title-link = Copy this link
title-games = Games and deals
title-records = Records
title-recent = Recent games
title-backup = Export and import
close = Close

## The menu, and the small dialogs

menu-this-game = This game
# Makes the position on show the player's own game.
menu-share-position = Share this position
waste-empty = The waste is empty. Cards that you draw from the stock go here.
waste-order = Top card first. Only the top card can be played.
link-label = Link

## The language

language-label = Language
language-automatic = Same as the browser

## Games and deals

# A tab has a game's name in one word, and under it the edition.
game-edition =
    { $game ->
       *[triangle] two decks
        [triangle-one-deck] one deck
        [triangle-classic] classic
        [darwin] three decks
        [darwin-classic] classic
    }
family-triangle = Triangle
family-darwin = Darwin
game-summary =
    { $game ->
       *[triangle] Two decks. Build down in alternating colours.
        [triangle-one-deck] The quick one: 52 cards, and only seven of them in the stock.
        [triangle-classic] The stock deals a card onto every column.
        [darwin] Three decks. Build down in one suit, card by card. The hardest.
        [darwin-classic] Any card moves, together with all that lies on it.
    }
# These and level-any share one row of buttons on a phone.
level-name =
    { $level ->
       *[easy] Easy
        [medium] Medium
        [hard] Hard
    }
level-any = Any deal
level-is-for-next = Your game stays on the table: the level is for the next deal.
level-meaning =
    A simple program, with no Undo, wins { $level ->
       *[easy] at least 7 in 10 of these deals.
        [medium] 25 to 55% of these deals.
        [hard] fewer than 1 in 5 of these deals.
    }
level-fair = Each can be won without seeing the stock.
# In the picker. The rules have level-arranged.
level-arranged-now = A program arranged the face-up cards. The stock is a true shuffle.
level-any-meaning = A true shuffle, which may be impossible.
level-any-goal = A true shuffle. It is hardly ever won, so the goal is to bring as many cards home as our program does.
level-odds = Our programs win about { $seeing }% of these if they see the stock, and about { $blind }% without seeing it.
level-arranged = Skill alone hardly ever wins a shuffle of this game, so a program arranged the face-up cards. The stock is a true shuffle, except in deals a1 to a400.

games-new-deal = New deal
games-daily = Daily deal
# A seed is the number of a deal.
games-seed = Seed or link
games-seed-example = A deal’s number
# A button.
games-open = Open

## Recent games

recent-looking = Looking…
# Two tabs.
recent-unfinished = Unfinished
recent-won = Won
recent-none = There are none yet. Every game that you play waits here, with its moves.
recent-more = Show more
# These two follow a game's moves and time: "12 moves · 0:40 · on the table".
recent-on-table = on the table
recent-given-up = given up
# A small button that opens the analysis of a game. Screen readers get the second, which must contain the first.
recent-review = Review
recent-review-named = Review { $deal }
recent-review-counts = Reviewing a game that is not yet won counts as help.
recent-remove = Remove { $deal }
recent-put-back = Removed. Put it back
recent-other-try = Another try: { count-moves }

## Export and import

export-about = Your games, records and settings live only in this browser, which may clear them after a long absence. Export them as one file to keep them safe or to take them to another device.
export-button = Export
export-under-way = Exporting…
export-done = Exported as { $file }.
export-refused = This browser would not save the file.
export-partial = The browser’s storage could not be read, so the file has only the games that this page holds.
import-about = Importing adds to what is here, and removes nothing. A file may have up to { $megabytes } MB.
import-button = Import
import-under-way = Importing…
import-nothing-new = Everything in that file is already here.
import-only-settings = Imported the settings. The games in that file are already here.
import-settings-too = Its settings have been applied too.
import-done =
    { $count ->
        [one] Imported { $count } game.
       *[other] Imported { $count } games.
    }
import-too-large = The file is over { $megabytes } MB, which is the limit.
import-unopened = The file could not be read.
import-empty = The file is empty.
import-cut-off = The file is cut off: it ends in the middle.
import-foreign = The file is not an export of this game.
import-newer = The file comes from a newer version. Reload this page to update it.
# $line and $column are a place in the file, as a text editor counts it.
import-damaged = The file is damaged: something is missing or wrong at line { $line }, column { $column }.
import-damaged-game = The file's game { $deal } is damaged.
# These three follow import-damaged-game.
import-wrong-cards = Its cards are missing or wrong.
import-unreadable-move = A move cannot be read.
import-missing-moves = Some of its moves are missing.
import-nothing-changed = Nothing was changed.
