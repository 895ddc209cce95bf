### The rules. Each has a heading, a picture and one of its texts.

rules-goal-title = The goal
# $cards is 52, 104 or 156, and $foundations is 4, 8 or 12.
rules-goal = Bring all { $cards } cards home, to the { $foundations } foundations. Each of those is built up in one suit, from Ace to King.
rules-take-back = A foundation’s top card may go back to a column.
rules-no-take-back = A card that is home stays there.
rules-build-title = Build down
rules-build-alternating = In the columns, a card goes on one that is a rank higher and of the other colour.
rules-build-in-suit = In the columns, a card goes on one that is a rank higher and of the same suit. Each suit has its own colour here.
rules-lift-title = What moves
# A run is a sequence of cards in order.
rules-lift-one = One card at a time. Cards in order are a run: with enough empty columns, tap its first card and the game moves them all for you.
rules-lift-run = Cards that go down in alternating colours are a run. Take any card of it, and those on top come along.
rules-lift-any = Any card can move. All the cards on top of it come along, in order or not.
rules-space-title = Empty columns
rules-space-king = Only a King, alone or with its run, can start an empty column.
rules-space-any = Any card can start an empty column. They are precious: keep one free if you can.
rules-space-king-then-any = Only a King can start an empty column, until the stock is empty. Then any card can.
rules-draw-title = The stock
rules-draw-one = Draw whenever you like. Drawn cards go to the waste, where only the top one can be played. You go through the stock only once.
rules-draw-row = Deal whenever you like: one card goes onto each column, empty or not. You go through the stock only once.
rules-strategy-title = Strategy
rules-handling = Tap a card to move it, or drag it. Hold a finger or the mouse on a card to see its copies from the other decks (violet) and the cards it could go on (blue).
rules-guide-again = Show the guide again
