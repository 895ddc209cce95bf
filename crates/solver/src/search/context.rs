//! What the passes over one position share.

use patience_core::{Move, Position, Rules};

use crate::board::cards::Card;
use crate::board::rulebook::Rulebook;
use crate::board::step::{self, Step};
use crate::board::{self, Board};
use crate::eval::Evaluator;
use crate::eval::weights::Weights;
use crate::search::known_win::KnownWin;

pub struct Context {
    pub rulebook: Rulebook,
    /// The next card is the last.
    pub stock: Vec<Card>,
    pub start: Board,
    pub evaluator: Evaluator,
    pub known_win: KnownWin,
    /// The boards looked at so far.
    pub nodes: u64,
}

impl Context {
    pub fn new(position: &Position) -> Context {
        Context::with_weights(position, Weights::fitted(position.rules()))
    }

    pub fn with_weights(position: &Position, weights: Weights) -> Context {
        Context::of_board(position.rules(), Board::new(position), board::stock(position), weights)
    }

    pub fn of_board(rules: &'static Rules, start: Board, stock: Vec<Card>, weights: Weights) -> Context {
        let evaluator = Evaluator::new(weights, rules, &stock);
        Context { rulebook: Rulebook::new(rules), stock, start, evaluator, known_win: KnownWin::default(), nodes: 0 }
    }

    pub fn score(&mut self, board: &Board) -> i32 {
        let summary = self.evaluator.summarise(board, &self.rulebook);
        self.evaluator.score(board, &self.rulebook, &summary)
    }

    /// Learns from the steps of a pass that failed.
    pub fn blame(&mut self, steps: &[Step], cost: i32) {
        if cost > 0 {
            self.evaluator.blame(&self.start, &self.end(steps), &self.rulebook, cost);
        }
    }

    /// The board that these steps lead to from the start.
    pub fn end(&self, steps: &[Step]) -> Board {
        let mut end = self.start;
        for &step in steps {
            self.play(step, &mut end);
        }
        end
    }

    /// Returns the step's effort.
    pub fn play(&self, step: Step, board: &mut Board) -> u32 {
        step.play(board, &self.rulebook, &self.stock)
    }

    /// The moves that these steps make from the start.
    pub fn moves(&self, steps: &[Step]) -> Vec<Move> {
        step::moves(self.start, steps, &self.rulebook, &self.stock)
    }
}
