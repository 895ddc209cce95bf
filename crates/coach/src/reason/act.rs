//! A line as a person would tell it: which cards go where, with a run that moves card by card counted once.

use patience_core::{Card, Move, Pile, Position, Rules, Transfer};

/// A gesture that moves face-up cards.
#[derive(Clone, Debug)]
pub struct Act {
    /// The most buried first.
    pub cards: Vec<Card>,
    pub from: Pile,
    pub to: Pile,
    /// The card that they land on.
    pub parent: Option<Card>,
    /// The cards that stay behind.
    pub left: Vec<Card>,
    /// How many cards the stock had.
    pub stock: usize,
    /// How many moves of its line are made once it is.
    pub reach: usize,
}

impl Act {
    /// None for a draw, or for moves that are not legal.
    pub fn of(position: &Position, gesture: &[Move]) -> Option<Act> {
        let (&last, earlier) = gesture.split_last().filter(|_| gesture[0] != Move::Draw)?;
        let Ok(Transfer::Cards { from, to, count }) = position.check(gesture[0]) else { return None };
        let (to, staying) = if earlier.is_empty() {
            (to, position.pile(from).len() - count)
        } else {
            let mut end = position.after(earlier).ok()?;
            let Ok(Transfer::Cards { to, .. }) = end.play(last) else { return None };
            (to, end.pile(from).len())
        };
        let (left, cards) = position.pile(from).split_at_checked(staying)?;
        Some(Act {
            cards: cards.into(),
            from,
            to,
            parent: position.pile(to).last().copied(),
            left: left.into(),
            stock: position.pile(Pile::Stock).len(),
            reach: gesture.len(),
        })
    }

    pub fn head(&self) -> Card {
        self.cards[0]
    }

    pub fn goes_home(&self) -> bool {
        matches!(self.to, Pile::Foundation(_))
    }

    pub fn takes_back(&self) -> bool {
        matches!(self.from, Pile::Foundation(_))
    }

    pub fn empties_column(&self) -> bool {
        matches!(self.from, Pile::Column(_)) && self.left.is_empty() && !self.fills_space()
    }

    pub fn fills_space(&self) -> bool {
        self.parent.is_none() && !self.goes_home()
    }

    /// Whether the cards lay on no parent.
    pub fn is_loose(&self, rules: &Rules) -> bool {
        self.left.last().is_none_or(|under| !rules.builds(self.head().face(), under.face()))
    }

    pub fn touches(&self, pile: Pile) -> bool {
        self.from == pile || self.to == pile
    }

    /// Whether both take the same card to the same place.
    pub fn is_like(&self, other: &Act) -> bool {
        let place = |act: &Act| (act.goes_home(), act.parent.filter(|_| !act.goes_home()));
        self.head() == other.head() && place(self) == place(other)
    }
}

/// The acts among the first `most` gestures of a line, as far as it is legal.
pub fn acts(position: &Position, line: &[Move], most: usize) -> Vec<Act> {
    let (mut position, mut acts, mut made) = (position.clone(), Vec::new(), 0);
    for _ in 0..most {
        let gesture = position.first_gesture(&line[made..]);
        made += gesture.len();
        acts.extend(Act::of(&position, gesture).map(|act| Act { reach: made, ..act }));
        if gesture.is_empty() || gesture.iter().any(|&next| position.play(next).is_err()) {
            break;
        }
    }
    acts
}
