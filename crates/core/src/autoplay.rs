//! Foundation moves that need no thought.

use crate::{Build, Face, Move, Pile, Position, Spot, Suit};

impl Position {
    /// A move to a foundation that gives nothing up.
    pub fn safe_move(&self) -> Option<Move> {
        self.home_moves().find(|&(_, card)| self.is_safe(card)).map(|(home, _)| home)
    }

    /// Whether this is a legal move to a foundation that gives nothing up.
    pub fn is_safe_move(&self, chosen: Move) -> bool {
        self.home_moves().any(|(home, card)| home == chosen && self.is_safe(card))
    }

    /// The foundation that takes this card, if it can go there now and that gives nothing up.
    pub fn safe_home(&self, spot: Spot) -> Option<Pile> {
        let &[card] = self.lift(spot).ok()? else { return None };
        let is_in_play = !matches!(spot.pile, Pile::Foundation(_));
        self.foundation_for(card.face()).filter(|_| is_in_play && self.is_safe(card.face()))
    }

    /// Twins compete for a foundation, so the test is on *every* foundation of a suit: no twin of the card
    /// can lose its place, and no card is left in play that could be built on it.
    fn is_safe(&self, card: Face) -> bool {
        let rules = self.rules();
        let within = |suit: Suit, ranks: usize| {
            let lowest = Pile::Foundation(((suit as usize + 1) * rules.decks - 1) as u8);
            self.pile(lowest).len() + ranks >= card.rank.number().into()
        };
        Suit::ALL.into_iter().all(|suit| match rules.build {
            _ if suit == card.suit => within(suit, 1),
            Build::InSuit => true,
            Build::AlternatingColour if suit.is_red() != card.suit.is_red() => within(suit, 1),
            // The card could still carry one taken back, which in turn carries one of this suit.
            Build::AlternatingColour => !rules.take_back || within(suit, 2),
        })
    }

    /// Whether it is won, or needs only its [`finishing_moves`](Position::finishing_moves).
    pub fn is_decided(&self) -> bool {
        self.is_won() || self.finishing_moves().is_some()
    }

    /// The moves that win from here, if sending the lowest card home again and again is all it takes.
    pub fn finishing_moves(&self) -> Option<Vec<Move>> {
        if self.is_won() || !self.pile(Pile::Stock).is_empty() {
            return None;
        }
        let (mut position, mut moves) = (self.clone(), Vec::new());
        while !position.is_won() {
            let (lowest, _) = position.home_moves().min_by_key(|(_, card)| card.rank)?;
            position.play(lowest).ok()?;
            moves.push(lowest);
        }
        Some(moves)
    }
}
