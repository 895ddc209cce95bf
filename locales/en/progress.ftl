### Today, puzzles, records, and what a win means.

## Today: each game's daily deal, and the daily puzzle

title-today = Today
# These follow the level: "Medium · won, no help".
today-won = won
mark-no-help = no help
mark-no-undo = no Undo
today-played = played, not yet won
today-par = par { $count }
today-solved = solved
today-puzzle = Daily puzzle
today-next = Next up
today-play = Play today’s deal
today-continue = Go on with today’s deal
today-solve = Solve today’s puzzle
today-rated-puzzle = Try a puzzle that suits you
today-all-puzzles = All puzzles
today-streak =
    { $count ->
        [0] No streak yet
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
today-streak-start = Win a daily deal or solve today’s puzzle to start one.
today-streak-keep = Win one of today’s deals or its puzzle to keep it going.
today-streak-safe = Today is done. New deals come at midnight.
today-longest =
    { $count ->
        [one] Longest: { $count } day
       *[other] Longest: { $count } days
    }
calendar-earlier = Earlier month
calendar-later = Later month
calendar-goal = The month’s goal: win { $goal } days. You have { $count }.
calendar-goal-met = The month’s goal of { $goal } days is met: you have { $count }!
calendar-make-up = You can still play a day that you missed.
# For screen readers. $date is a whole date, written by the browser.
calendar-day = { $date }
calendar-day-played = { $date }, played
calendar-day-won = { $date }, won

## The list of puzzles

title-puzzles = Puzzles
# How many are solved, under the name of a grade.
puzzles-progress = { $solved } of { $all }
puzzles-next = Next unsolved
puzzles-all-solved = You have solved all of these.
puzzles-number = Puzzle { $number }
puzzles-number-solved = Puzzle { $number }, solved

## Records

records-counting = Counting…
records-stock-hidden = Stock face down
# Games played with the order of the stock on show.
records-stock-open = Stock open
records-totals = Totals
# Each of these four stands under its number, four abreast on a phone. Select on $count if the word depends on it.
records-played =
    { $count ->
       *[other] played
    }
records-won =
    { $count ->
       *[other] won
    }
# Wins in a row.
records-streak =
    { $count ->
       *[other] streak
    }
records-best-streak =
    { $count ->
       *[other] best streak
    }
# Headings of narrow columns.
records-level = Level
records-win-rate = Win rate
# The median time of the wins.
records-typical-time = Typical time
records-wins = Wins
records-games = Games
records-best-time = Best time
records-fewest-moves = Fewest moves
records-percent = { $percent }%
records-won-of = { $won } of { $ended }
records-unaided = Without help
records-helped = With help
records-latest = Latest games
records-none = A game counts from its first move.
records-reset = Reset these records
records-undo-reset = Undo reset
records-count-all = Count every game
# $deal is like "#123", and $score is score-timed.
result-open = { $deal }: unfinished
result-given-up = { $deal }: given up
result-won = { $deal }: won, { $score }

## What a win means. These are lines of a small panel.

# Par is from golf: a number of moves to measure oneself by. One of these three comes first, and then what par is.
par-under = { count-moves } under par.
par-level = Exactly par.
par-over = { count-moves } over par.
par-meaning = The shortest win that our programs found takes { count-moves }.
best-first-win = Your first win of this game in the records.
best-first-unaided = Your first win of this game without help.
# $time is like 4:11.
best-time =
    { $help ->
        [with] Your best time with help! The old best was { $time }.
       *[without] Your best time! The old best was { $time }.
    }
best-moves =
    { $help ->
        [with] Your fewest moves with help! The old best was { $count }.
       *[without] Your fewest moves! The old best was { $count }.
    }
best-stands =
    { $help ->
        [with] Your best time with help is { $time }.
       *[without] Your best time is { $time }.
    }
win-streak =
    { $count ->
        [one] { $count } win in a row.
       *[other] { $count } wins in a row.
    }
win-daily-streak =
    { $count ->
        [one] Daily streak: { $count } day.
       *[other] Daily streak: { $count } days.
    }
win-marks = Daily marks, { $count } of 3: { $marks }.
win-open-stock = The stock was open, so this game is recorded apart.
win-next-level =
    { $level ->
       *[medium] Move up to Medium
        [hard] Move up to Hard
    }
win-ready = You keep winning this level without help.

## Scores between friends. $score is score-timed or score-untimed. Neither player's gender is known.

share-result = I won { $deal }: { $score }.
# $date is like "25 December".
share-daily = I won the daily deal of { $date }, { $deal }: { $score }.
share-open-stock = The stock was open.
share-dare = Can you beat that?
friend-to-beat = The score to beat: { $score }.
friend-damaged-score = The link’s score cannot be read, but this is its deal.
friend-score = The score to beat was { $score }.
friend-fewer-moves =
    { $count ->
        [one] You took { $count } move fewer.
       *[other] You took { $count } moves fewer.
    }
friend-same-moves = You took just as many moves.
friend-more-moves =
    { $count ->
        [one] You took { $count } move more.
       *[other] You took { $count } moves more.
    }
friend-quicker = You were { $time } quicker.
friend-same-time = Your time was the same.
friend-slower = You were { $time } slower.

## Cards home: the goal of a deal that is hardly ever won. Home is on the foundations.

# Follows the deal’s number under the game’s name, so it must be short. $home cards are home now.
goal-progress = { $home } home, goal { $goal }
goal-cards =
    { $count ->
        [one] Goal: get { $count } card home, as our program did.
       *[other] Goal: get { $count } cards home, as our program did.
    }
goal-any-card = Goal: get any card home. Our program got none.
goal-win = Goal: a win. Our program won this deal.
# These two are said once, during the game. $count is the program’s cards home.
goal-matched = Goal met! You have matched our program’s { $count }.
goal-passed = You have passed our program, which got { $count } home!
# The rest are lines of the panel that ends a game, after ending-cards-home. Each $count is of cards.
goal-own-most = Your own best on this deal is { $count }.
goal-of-fair-player = Our program got { $count } home, not seeing the stock.
goal-fewer = You got { $count } fewer.
goal-as-many = You got just as many.
goal-more = You got { $count } more!
goal-new-best =
    { $help ->
        [with] Your most cards home with help! Your next best is { $count }.
       *[without] Your most cards home! Your next best is { $count }.
    }
goal-best-stands =
    { $help ->
        [with] Your personal best with help is { $count } home.
       *[without] Your personal best is { $count } home.
    }
# A heading in Records, and its rows. The last is followed by records-won-of.
records-home = { level-any }: cards home
records-home-unaided = Best without help
records-home-helped = Best with help
records-home-matched = Matched our program
