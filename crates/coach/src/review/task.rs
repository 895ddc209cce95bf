//! A few play-outs, as a piece of work that another thread can do.

use std::ops::Range;

use fastrand::Rng;
use patience_core::{Game, Position};
use patience_solver::board::cards::{Card, scramble};
use patience_solver::board::{self, Board};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::model::network::Value;
use crate::player::Player;

/// A stock of up to this many cards is played in every order.
pub const SMALL_STOCK: usize = 4;
/// For a larger one.
const MOST_ORDERS: usize = 240;

pub fn orders(stock_left: usize) -> usize {
    if stock_left <= SMALL_STOCK { (1..=stock_left).product() } else { MOST_ORDERS }
}

/// The `nth` order of a sorted stock.
fn order(sorted: &[Card], nth: usize) -> Vec<Card> {
    let mut stock = sorted.to_vec();
    if stock.len() > SMALL_STOCK {
        Rng::with_seed(scramble((nth << 8 | stock.len()) as u64)).shuffle(&mut stock);
        return stock;
    }
    // The digits of `nth` in the factorial system, so that the first card to come changes fastest.
    let mut digits = nth;
    for last in (1..stock.len()).rev() {
        stock.swap(last, digits % (last + 1));
        digits /= last + 1;
    }
    stock
}

/// Its outcome is the same whoever runs it, and whenever.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    #[serde(with = "As::<DisplayFromStr>")]
    game: Game,
    diagram: String,
    pub(super) batch: Batch,
}

/// Some of an outset's play-outs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Batch {
    pub outset: usize,
    pub orders: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub(super) batch: Batch,
    pub(super) ends: Vec<Value>,
    pub(super) work: u64,
}

impl Task {
    pub(super) fn new(position: &Position, batch: Batch) -> Task {
        Task { game: position.game(), diagram: position.to_string(), batch }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// # Panics
    /// If the player is for another rule set, or no review made the task.
    pub fn run(&self, player: &mut Player) -> Outcome {
        assert_eq!(self.game, player.game(), "the player's model is for another rule set");
        let position = Position::parse(self.game, &self.diagram).expect("a review drew the diagram");
        let (board, sorted, before) = (Board::new(&position), board::stock(&position), player.quick.work());
        let ends = self.batch.orders.clone().map(|nth| player.quick.play_out(board, &order(&sorted, nth))).collect();
        Outcome { batch: self.batch.clone(), ends, work: player.quick.work() - before }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_small_stock_comes_in_every_order_once() {
        for size in 2..=SMALL_STOCK {
            let sorted: Vec<_> = (0..size as Card).collect();
            let all: HashSet<_> = (0..orders(size)).map(|nth| order(&sorted, nth)).collect();
            assert_eq!(all.len(), (1..=size).product());
        }
    }
}
