//! The positions that play-outs start from, and how those ended.

use patience_core::{Pile, Position};
use patience_solver::board::rulebook::Rulebook;
use patience_solver::board::{Board, key};

use super::prospect::{Prospect, nothing_hidden};
use crate::model::network::Value;
use crate::orders;

/// Where a prospect's play-outs start. Steps that keep to one plan share it, so their order can never be faulted.
#[derive(Clone)]
pub struct Outset {
    /// Its stock is sorted, so that nothing can depend on the real order.
    pub position: Position,
    key: u64,
    /// The prospect's value. Where nothing is hidden it is the last word.
    pub guess: Value,
    /// How many play-outs it can have.
    pub orders: usize,
    /// By order of the stock. The nth order is the same for all outsets of one turn.
    pub ends: Vec<Value>,
}

impl Outset {
    fn new(prospect: &Prospect) -> Outset {
        let is_known = nothing_hidden(&prospect.position);
        let position = if is_known { prospect.position.clone() } else { prospect.outset().view().stand_in() };
        let (board, rulebook) = (Board::new(&position), Rulebook::new(position.rules()));
        let stage = rulebook.stage(board.stock_left());
        let key = key::of_board(&board, stage, |column| key::of_column(board.pile(column), &rulebook, stage));
        let orders = if is_known { 0 } else { orders::count(board.stock_left().into()) };
        Outset { position, key, guess: prospect.value, orders, ends: Vec::new() }
    }

    pub fn stock_left(&self) -> usize {
        self.position.pile(Pile::Stock).len()
    }

    pub fn is_known(&self) -> bool {
        self.orders == 0
    }

    /// Whether every order that the stock can have was played.
    pub fn is_exact(&self) -> bool {
        self.stock_left() <= orders::SMALL_STOCK && self.ends.len() == self.orders
    }

    /// Its chance, roughly: the guess counts as two play-outs.
    pub fn level(&self) -> f32 {
        (2.0 * self.guess.win + self.wins()) / (2 + self.ends.len()) as f32
    }

    pub fn wins(&self) -> f32 {
        self.ends.iter().map(|end| end.win).sum()
    }
}

/// The place of the prospect's outset, which is added if it is new.
pub fn place_of(prospect: &Prospect, outsets: &mut Vec<Outset>) -> usize {
    let new = Outset::new(prospect);
    let is_same = |old: &Outset| {
        old.key == new.key && old.stock_left() == new.stock_left() && (!new.is_known() || old.guess == new.guess)
    };
    outsets.iter().rposition(is_same).unwrap_or_else(|| {
        outsets.push(new);
        outsets.len() - 1
    })
}
