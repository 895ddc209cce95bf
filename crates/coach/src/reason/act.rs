//! A line as a person would tell it: which cards go where, with a run that moves card by card counted once.

use patience_core::{Card, Intent, Move, Pile, Position, Spot, Transfer};

/// Thirteen cards take fewer single moves than this.
const LONGEST_RELAY: usize = 64;

/// The start of `line` that one tap or drag can make: a move, or those that carry a run through empty columns.
pub fn first_gesture<'a>(position: &Position, line: &'a [Move]) -> &'a [Move] {
    let Some(&Move::Shift { from, count: 1, .. }) = line.first() else { return &line[..line.len().min(1)] };
    let (mut along, mut length) = (position.clone(), 1);
    for (&next, made) in line.iter().zip(1..=LONGEST_RELAY) {
        let (Move::Shift { to, count: 1, .. }, Ok(_)) = (next, along.play(next)) else { break };
        let head = Spot { pile: from.into(), index: along.pile(from.into()).len() };
        let relay = position.resolve(Intent::Place(head, to.into())).ok().filter(|relay| relay.len() > 1);
        if relay.is_some_and(|relay| position.after(&relay).is_ok_and(|end| end == along)) {
            length = made;
        }
    }
    &line[..length]
}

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
}

impl Act {
    /// None for a draw, or for moves that are not legal.
    pub fn of(position: &Position, gesture: &[Move]) -> Option<Act> {
        let (&last, earlier) = gesture.split_last().filter(|_| gesture[0] != Move::Draw)?;
        let Ok(Transfer::Cards { from, .. }) = position.check(gesture[0]) else { return None };
        let mut end = position.after(earlier).ok()?;
        let Ok(Transfer::Cards { to, .. }) = end.play(last) else { return None };
        let (left, cards) = position.pile(from).split_at_checked(end.pile(from).len())?;
        Some(Act { cards: cards.into(), from, to, parent: position.pile(to).last().copied(), left: left.into() })
    }

    pub fn head(&self) -> Card {
        self.cards[0]
    }

    pub fn goes_home(&self) -> bool {
        matches!(self.to, Pile::Foundation(_))
    }

    pub fn empties_column(&self) -> bool {
        matches!(self.from, Pile::Column(_)) && self.left.is_empty() && !self.fills_space()
    }

    pub fn fills_space(&self) -> bool {
        self.parent.is_none() && !self.goes_home()
    }

    /// Whether the cards lay on no parent.
    pub fn is_loose(&self, rules: &patience_core::Rules) -> bool {
        self.left.last().is_none_or(|under| !rules.builds(self.head().face(), under.face()))
    }

    pub fn touches(&self, pile: Pile) -> bool {
        self.from == pile || self.to == pile
    }
}

/// The acts among the first `most` gestures of a line.
pub fn acts(position: &Position, mut line: &[Move], most: usize) -> Vec<Act> {
    let (mut position, mut acts) = (position.clone(), Vec::new());
    for _ in 0..most {
        let gesture = first_gesture(&position, line);
        acts.extend(Act::of(&position, gesture));
        let Some(next) = position.after(gesture).ok().filter(|_| !gesture.is_empty()) else { break };
        (position, line) = (next, &line[gesture.len()..]);
    }
    acts
}
