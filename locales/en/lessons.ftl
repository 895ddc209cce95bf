### Lessons. Each has three steps, which are played on the table; the first shows its moves with an arrow. A step’s
### advice has room for about 110 characters. See docs/puzzles.md for what was measured.

title-lessons = Lessons
lessons-about = Each takes a minute or two on the table. The gains were measured with simple programs that kept the advice, or broke it.
# A button, once, on the panel that ends a lost game.
lessons-offer = Try a short lesson
lessons-all = All lessons
lesson-gain = About { $gain } more wins in 100 games.
lesson-progress = { $done } of { $all } steps done.
lesson-is-done = Done.
# In the header.
lesson-about = Lesson · step { $step } of { $all }
lesson-right = Well played.
lesson-done = Lesson done!
lesson-next-step = Next step
lesson-next = Next lesson

## The advice

lesson-play = Play what you draw
lesson-play-1 = If the card in the waste fits on a column, play it before you draw. Follow the arrow.
lesson-play-2 = There is no second pass, so a buried card may stay buried. Find this one a place in the columns, then draw.
lesson-play-3 = Your turn. Look at the waste before every draw.
lesson-home = From the waste, go home
lesson-home-1 = If the card in the waste can go to a foundation, do not draw over it. Follow the arrow.
lesson-home-2 = Such a card does not always go up by itself. Send it home, then draw.
lesson-home-3 = Your turn. Compare the waste with the foundations before you draw.
lesson-room = Make room for it
lesson-room-1 = The card in the waste fits nowhere yet, but one move makes a place for it. Follow the arrow.
lesson-room-2 = Ask which card it needs, and which move would offer that card. Play both, then draw.
lesson-room-3 = Your turn. Before you give up on a card, look one move further.
lesson-king = A column for the King
lesson-king-1 = A King in the waste fits on no card. If a column is empty, put him there. Follow the arrow.
lesson-king-2 = Left in the waste, he blocks every card beneath him. Give him the empty column, then draw.
lesson-king-3 = Your turn. Once the King has moved, see what else can move before you draw.
lesson-high = Spend a column on a high card
lesson-high-1 = A card from 8 up that fits nowhere is worth an empty column. Follow the arrow.
lesson-high-2 = In the waste it blocks lower cards. In a column it can carry them. Move it there, then draw.
lesson-high-3 = Your turn. Do not keep a column empty at the price of a high card in the waste.
lesson-space = Empty a column
lesson-space-1 = When the card in the waste fits nowhere, see if one move empties a column. Follow the arrow.
lesson-space-2 = An empty column takes any card, the drawn one too. Make one and use it, then draw.
lesson-space-3 = Your turn. Look at the shortest columns before you draw.
lesson-uncover = Uncover something
lesson-uncover-1 = Two cards want one place. Move the one that covers others, not the last of its column. Follow the arrow.
lesson-uncover-2 = An empty column helps only a King. An uncovered card can help at once. Choose well, play on, then draw.
lesson-uncover-3 = Your turn. Before you take a place, look for the other card that fits it.
lesson-dig = Dig for low cards
lesson-dig-1 = Two cards want one place. Move the one whose column hides the lowest card. Follow the arrow.
lesson-dig-2 = A buried low card holds up its whole suit. Read both columns, choose, play on, then draw.
lesson-dig-3 = Your turn. When two cards fit one place, look at what lies beneath each.
