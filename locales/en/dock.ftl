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
dock-back = Step back
dock-step = Step
dock-play = Play
dock-pause = Pause
dock-speed = Speed { $speed }×
dock-speed-short = { $speed }×
dock-previous-point = Previous turning point
dock-next-point = Next turning point
dock-take-over = Take over
dock-retry = Try again

## The review

review-thinking = Thinking: { $done } of { count-moves } judged.
review-progress = Moves judged
review-failed = The review could not run: its files did not load.
review-clean-win = A clean win: no move gave up much.
review-won-despite = Won, though some moves put it at risk.
review-errors = Moves cost you more than luck did.
review-both = Both moves and bad luck cost you.
review-mostly-luck = Bad luck cost you more than your moves did.
review-only-luck = No mistakes: the draws were against you.
review-slim = No mistakes: the chance was slim from the start.
review-slim-listed = No mistake stands out. This deal can be won, but few that look like it can.
review-slipped = No one move or draw did it: the chance slipped away bit by bit.
review-still-winnable = This game can still be won from where it stands.
review-no-errors = No mistakes so far.
review-open-stock = It judges as if the stock were hidden.
# Buttons for the turning points. $move is the move's number.
review-point-mistake = { $move }: mistake
review-point-doubtful = { $move }: doubtful
review-point-lucky = { $move }: lucky
review-point-unlucky = { $move }: unlucky
review-mistake = Mistake: from { $before }% to { $after }%.
review-doubtful = Doubtful: from { $before }% to { $after }%.
review-lucky-card = Lucky: drawing the { $card } took the chance from { $before }% to { $after }%.
review-unlucky-card = Unlucky: drawing the { $card } took the chance from { $before }% to { $after }%.
review-lucky-row = Lucky: this row took the chance from { $before }% to { $after }%.
review-unlucky-row = Unlucky: this row took the chance from { $before }% to { $after }%.
review-not-your-fault = You could not have known.
review-find = Find the better move
review-show = Show me
review-asking = Your turn: make a better move than the red one.
review-judging = Thinking about your move…
review-right = Yes, that keeps { $percent }%.
# Before the move that the coach would make, if the player found another.
review-coach-would = The coach’s choice:
review-wrong = Not that: it leaves { $percent }%.
review-next = Next
review-practice = Practice: nothing that you play here goes into your records.
review-return = Back to the review

## Puzzles

puzzle-easy = Easy puzzle { $number }.
puzzle-medium = Medium puzzle { $number }.
puzzle-hard = Hard puzzle { $number }.
puzzle-task = Get every card home. There is a way, and a tempting move that loses.
puzzle-going = Keep going.
puzzle-lost = This can no longer be won. Undo, or start again.
puzzle-solved = Solved!
puzzle-none = This deal has no puzzle.
puzzle-again = Start again
puzzle-next = Next puzzle
puzzle-all = All puzzles
