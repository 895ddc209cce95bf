//! Finding deals that skill can win, and telling how forgiving they are.

pub mod arrange;
pub(crate) mod casual;
pub mod panel;
pub mod par;
pub mod winnable;

use patience_core::{Move, Position, Rules};
use patience_solver::board::cards::{self, Card};
use patience_solver::board::rulebook::Rulebook;
use patience_solver::board::step::{self, Step};
use patience_solver::board::{self, Board, COLUMNS, WASTE};

use casual::Casual;

/// Of the short-sighted players' seeds. The panel has the lowest.
const FIRST_OUTSIDER: u64 = 1 << 63;

/// Whether a short-sighted player that had no part in choosing any deal wins. Each `nth` is another player.
pub fn outsider_wins(start: &Position, nth: u32, horizon: usize) -> bool {
    outsider(start.rules(), nth, horizon).play(&Layout::new(start)).is_won()
}

/// The positions that such a player passes through.
pub fn outsider_positions(start: &Position, nth: u32, horizon: usize) -> Vec<Position> {
    let (layout, mut positions) = (Layout::new(start), Vec::new());
    let faces = |pile: &[Card]| pile.iter().copied().filter_map(cards::to_face).collect::<Vec<_>>();
    outsider(start.rules(), nth, horizon).play_aloud(&layout, |board, _| {
        let columns: Vec<_> = (0..COLUMNS).map(|column| faces(board.pile(column))).collect();
        let (stock, waste) = (faces(&layout.stock[..board.stock_left().into()]), faces(board.pile(WASTE)));
        positions.extend(Position::from_piles(start.game(), &columns, &stock, &waste));
    });
    positions
}

/// Such a player's game.
pub fn outsider_moves(start: &Position, nth: u32, horizon: usize) -> Vec<Move> {
    let (layout, mut steps) = (Layout::new(start), vec![Step::Settle]);
    outsider(start.rules(), nth, horizon).play_aloud(&layout, |_, made| steps.extend(made.iter().flatten()));
    step::moves(layout.board, &steps, &Rulebook::new(start.rules()), &layout.stock)
}

/// Such a player, as what it does in a position before it draws.
pub fn outsider_turn(rules: &'static Rules, nth: u32, horizon: usize) -> impl FnMut(&Position) -> Vec<Move> {
    let mut player = outsider(rules, nth, horizon);
    move |position| player.turn(&Layout::new(position))
}

fn outsider(rules: &'static Rules, nth: u32, horizon: usize) -> Casual {
    Casual::new(rules, FIRST_OUTSIDER + u64::from(nth), horizon)
}

/// A deal as the short-sighted players take it.
pub struct Layout {
    board: Board,
    /// The first card to come is the last.
    stock: Vec<Card>,
}

impl Layout {
    pub fn new(position: &Position) -> Layout {
        Layout { board: Board::new(position), stock: board::stock(position) }
    }
}
