### The rules. Each has a heading, a picture and one of its texts.

rules-goal-title = The goal
# $cards is 52, 104 or 156, and $foundations is 4, 8 or 12.
rules-goal = Move all { $cards } cards to the { $foundations } foundations, each built up in one suit from Ace to King.
rules-take-back = The top card may come back to a column.
rules-no-take-back = Cards stay there.
rules-build-title = Build down
rules-build-alternating = In the columns, a card goes on one that is a rank higher and of the other colour.
rules-build-in-suit = In the columns, a card goes on one that is a rank higher and of the same suit. Each suit has its own colour here.
rules-lift-title = What moves
# A run is a sequence of cards in order.
rules-lift-one = One card at a time. With enough empty columns, tap a run and it moves through them for you.
rules-lift-run = A run that goes down in alternating colours moves together, and so does any tail of it.
rules-lift-any = Any card moves, and takes along all that lies on it, in order or not.
rules-space-title = Empty columns
rules-space-king = Only a King, alone or with its run, can start an empty column.
rules-space-any = Any card can start an empty column. They are precious: keep one free if you can.
rules-space-king-then-any = Only a King can start an empty column, until the stock is empty. Then any card can.
rules-draw-title = The stock
rules-draw-one = Draw whenever you like. Only the top card of the waste plays, and you go through the stock only once.
rules-draw-row = Deal whenever you like: one card goes onto each column, empty or not. There is no second pass.
rules-strategy-title = Strategy
# Twins are the copies of a card in the other decks.
rules-handling = Tap a card to move it, or drag it. Press and hold a card, or hover over it, to find its twins (violet) and the cards it could go on (blue).
rules-guide-again = Show the guide again
