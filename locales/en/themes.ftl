### The themes of puzzles, which are also the kinds of mistake. Each has a short name, and a line that says what goes wrong.

theme-drawing = Before you draw
theme-drawing-about = Drawing while there is a move to make first.
theme-holding-back = Holding cards back
theme-holding-back-about = Sending a card home too soon.
theme-empty-columns = Empty columns
theme-empty-columns-about = Filling one too soon, or with the wrong card.
theme-burying = Buried cards
theme-burying-about = Building over a card that is needed first.
theme-rivals = Two cards, one place
theme-rivals-about = Taking a place that another card needs more.
theme-planning = Planning ahead
theme-planning-about = Making a move that gets in the way later.
