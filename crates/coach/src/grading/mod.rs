//! Finding deals that skill can win, and telling how forgiving they are.

pub mod arrange;
mod casual;
pub mod likeness;
pub mod panel;
pub mod puzzle;

use std::ops::Range;

use patience_core::{Pile, Position};
use patience_solver::board::Board;
use patience_solver::board::cards::{self, Card};

/// The seeds of short-sighted players: the panel has the lowest, then come these, and then the outsiders.
const ARRANGERS: Range<u64> = 1 << 32..FIRST_OUTSIDER;
const FIRST_OUTSIDER: u64 = 1 << 63;

/// Whether a short-sighted player that had no part in choosing any deal wins. Each `nth` is another player.
pub fn outsider_wins(start: &Position, nth: u32, horizon: usize) -> bool {
    casual::Casual::new(start.rules(), FIRST_OUTSIDER + u64::from(nth), horizon).play(&Layout::new(start)).is_won()
}

/// A deal as the short-sighted players take it.
pub struct Layout {
    board: Board,
    /// The first card to come is the last.
    stock: Vec<Card>,
}

impl Layout {
    pub fn new(position: &Position) -> Layout {
        let stock = position.pile(Pile::Stock).iter().map(|card| cards::from_face(card.face())).collect();
        Layout { board: Board::new(position), stock }
    }
}
