//! A few play-outs, as a piece of work that another thread can do.

use std::ops::Range;

use patience_core::{Game, Position};
use patience_solver::board::{self, Board};
use serde::{Deserialize, Serialize};

use super::prospect::needs_care;
use crate::model::network::Value;
use crate::orders;
use crate::player::Player;

/// Its outcome is the same whoever runs it, and whenever.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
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
        let ends = self
            .batch
            .orders
            .clone()
            .map(|nth| player.quick.play_out_with(needs_care(&position), board, &[], &orders::nth(&sorted, nth)))
            .collect();
        Outcome { batch: self.batch.clone(), ends, work: player.quick.work() - before }
    }
}
