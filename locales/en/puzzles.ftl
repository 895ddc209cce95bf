### Puzzles: the dock, where the text has room for about 130 characters, and the sheet.

## The dock

puzzle-theme = Theme: { $theme }.
# In the middle game. The best play may be to draw, or to deal the row, at once.
puzzle-task-draw = Make the moves that should come before the next card, if any. Then draw.
puzzle-task-row = Make the moves that should come before the next row, if any. Then deal it.
puzzle-going-draw = Good so far. Draw when you are ready.
puzzle-going-row = Good so far. Deal the row when you are ready.
puzzle-unjudged = This move cannot be judged until the solver has loaded. Wait, or try another.
# Shares of wins in play-outs. In some lessons those are a short-sighted program’s, so they are not the coach’s chance.
puzzle-solved-chances = A program won about { $best }% from here, and { $trap }% after the tempting move.
puzzle-wrong = Not that: a program then wins about { $after }% instead of { $before }%.
puzzle-wrong-cards = Not that: fewer cards get home.
# A button. The table then plays the wrong move, and the plan that would have worked, until it is stuck.
puzzle-why = Show why
puzzle-failing = Watch what becomes of the plan that would have worked.
puzzle-stalled = The plan stops here: the { $card } cannot make its move.
puzzle-no-other-way = No other way wins either.

## The rating, and the sheet

rating = Rating { $rating }
# $change has its sign.
rating-change = Rating { $rating } ({ $change })
rating-none = No rating yet
rating-none-about = Only your first try at a puzzle counts. A hint or a wrong move fails it.
rating-provisional =
    { $count ->
        [one] Provisional, after { $count } first try.
       *[other] Provisional, after { $count } first tries.
    }
# $count is at least 10.
rating-settled = From { $count } first tries, on a scale set by programs, not people.
# Under “Next puzzle”.
puzzles-suited = Chosen for your level
puzzles-themes = Practise a theme
# The list shows a page of puzzles at a time.
puzzles-range = { $first } to { $last }
puzzles-earlier = Earlier puzzles
puzzles-later = Later puzzles
