### The controls under the table for a replay, the solution, a review and a puzzle. The text has room for about 130
### characters, and each button for one or two short words. Percentages are of the chance of winning.

dock-replay = Replay
dock-solution = Solution
dock-review = Review
dock-puzzle = Puzzle
# The slider's name, and what it says.
dock-slider = Move
dock-place = Move { $move } of { $count }.
dock-chance = Chance of winning: { $percent }%.
dock-chance-rough = Chance of winning: about { $percent }%, still checking.
# Beside the chart.
dock-scale = { $percent }%
dock-back = Step back
dock-step = Step
dock-play = Play
dock-pause = Pause
dock-speed = Speed
dock-speed-times = { $speed }×
dock-next-point = Next turning point
dock-take-over = Take over
dock-retry = Try again

## The review

review-thinking = Looking for the move that decided the game…
review-progress = Checking the moves
review-failed = The review could not run: its files did not load.
review-clean-win = A clean win: no move gave up much.
review-won-despite = Won, though some moves put it at risk.
review-errors = Moves cost more than luck did.
review-both = Both the moves and bad luck lowered the chance.
review-mostly-luck = Bad luck cost more than the moves did.
review-only-luck = No mistake stands out: the draws were unlucky.
review-slim = No mistake stands out: the chance was slim from the start.
review-slim-listed = No mistake stands out. This deal can be won, but the chance was slim without seeing the stock.
review-slipped = No one move or draw did it: the chance slipped away bit by bit.
review-still-winnable = This game can still be won from where it stands.
review-no-errors = No mistake stands out.
review-open-stock = The review judges as if the stock were hidden.
# A button. The next messages follow the sentence that sums a game up. Luck is in points of the chance of winning.
review-summary = Summary
review-accuracy = Accuracy { $accuracy } of 100.
review-luck-gave = Luck added { $points } points to the chance.
review-luck-took = Bad luck took { $points } points off the chance.
review-luck-even = Luck was even.
# Buttons for the turning points. $move is the move's number.
review-point-mistake = { $move }: mistake
review-point-blunder = { $move }: blunder
review-point-doubtful = { $move }: doubtful
review-point-lucky = { $move }: lucky
review-point-unlucky = { $move }: unlucky
# The last move before which a win is known.
review-point-last-win = { $move }: last known win
review-mistake = Mistake: the chance fell from { $before }% to { $after }%.
review-blunder = Blunder: the chance fell from { $before }% to { $after }%.
review-doubtful = Doubtful: the chance fell from { $before }% to { $after }%.
# Where a win is far off. $count is at least 2.
review-mistake-cards = Mistake: about { $count } fewer cards get home.
review-doubtful-cards = Doubtful: about { $count } fewer cards get home.
review-unconfirmed = It may be a mistake: still checking.
review-still-checking = Still checking.
# After an error that was a draw: the chance once the new cards were known.
review-then-drawn = After the draw it was { $percent }%.
# What the solver, which sees the stock, knows of the position after the move.
review-survived = The game could still be won.
review-lost-it = That lost the game.
review-lost-with-this-stock = With this stock, that lost the game.
review-no-win-known = Before that move a win is known, and after it none is.
review-hard-to-foresee = It was hard to foresee.
review-lucky-card = Lucky: drawing the { $card } took the chance from { $before }% to { $after }%.
review-unlucky-card = Unlucky: drawing the { $card } took the chance from { $before }% to { $after }%.
review-lucky-row = Lucky: this row took the chance from { $before }% to { $after }%.
review-unlucky-row = Unlucky: this row took the chance from { $before }% to { $after }%.
# Buttons.
review-retry = Retry from here
review-why = Why?
review-show = Better move
review-plan = The plan
review-asking = Your turn: make a better move than the red one.
review-judging = Thinking about your move…
review-right = Yes, that keeps the chance at { $percent }%.
review-right-but-lost = But with this stock, it does not win.
review-wrong = Not that: it leaves a chance of { $percent }%.
review-wrong-cards = Not that: about { $count } fewer cards get home.
review-right-cards = Yes, that gets about as many cards home as the best move.
review-next = Next
review-practice = Practice: nothing that you play here goes into your records.
review-return = Back to the review

## Puzzles

puzzle-easy = Easy puzzle { $number }.
puzzle-medium = Medium puzzle { $number }.
puzzle-hard = Hard puzzle { $number }.
puzzle-task = Get every card home. There is a way, and a tempting move that loses.
puzzle-going = Keep going.
puzzle-lost = This can no longer be won.
puzzle-solved = Solved!
puzzle-none = This deal has no puzzle.
puzzle-again = Start again
puzzle-next = Next puzzle
puzzle-all = All puzzles
