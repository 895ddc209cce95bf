//! Finding deals that skill can win, and telling how forgiving they are.

pub mod arrange;
pub mod casual;
pub mod likeness;
pub mod panel;

use patience_core::{Pile, Position};
use patience_solver::board::Board;
use patience_solver::board::cards::{self, Card};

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
