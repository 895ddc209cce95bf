//! What the passes over one position share.

use patience_core::{Move, Position};

use crate::board::Board;
use crate::guide::Guide;
use crate::judge::Judge;
use crate::step::Step;
use crate::table::Table;
use crate::weights::Weights;

pub struct Context {
    pub table: Table,
    pub start: Board,
    pub judge: Judge,
    pub guide: Guide,
    /// The boards looked at so far.
    pub nodes: u64,
}

impl Context {
    pub fn new(position: &Position) -> Context {
        Context::with_weights(position, Weights::fitted(position.rules()))
    }

    pub fn with_weights(position: &Position, weights: Weights) -> Context {
        let (table, start) = (Table::new(position), Board::new(position));
        Context { table, start, judge: Judge::new(weights), guide: Guide::default(), nodes: 0 }
    }

    pub fn score(&mut self, board: &Board) -> i32 {
        let survey = self.judge.survey(board, &self.table);
        self.judge.score(board, &self.table, &survey)
    }

    /// The moves that these steps make from the start.
    pub fn moves(&self, steps: &[Step]) -> Vec<Move> {
        let (mut board, mut moves) = (self.start, Vec::new());
        for step in steps {
            step.play_aloud(&mut board, &self.table, &mut |next| moves.extend(next));
        }
        moves
    }
}
