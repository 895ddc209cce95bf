### Strategy tips for the rules. Each is checked against the fair player's games: see docs/puzzles.md.

strategy-draw-first = Draw before you tidy. A draw spoils no move between columns, so make those when a card in the waste needs them.
strategy-play-waste = If the card that you drew fits on a card or a foundation, nearly always play it. Once buried, it is hard to reach.
strategy-hold-back = Do not hurry cards home. While a card in a column could still carry another, it is usually worth more there.
strategy-short-columns = Clear a short column first. It is the quickest way to make room for a King.
strategy-start-high = Start an empty column with a high card, which can carry a long run. Park low cards there only in passing.
strategy-tidy-first = Tidy before you deal. A row covers every column, so first put loose cards on their parents.
