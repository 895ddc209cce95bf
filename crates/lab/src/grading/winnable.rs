//! Finds deals that the solver wins, seeing the stock. Budgets are in nodes, so any machine finds the same.

use patience_core::{Move, Position};
use patience_solver::internals::quick_game;
use patience_solver::{Solver, Verdict};

use crate::editions::Edition;

/// None for a deal that takes long to win, too.
pub fn line(start: &Position) -> Option<Vec<Move>> {
    let Edition { sieves, nodes, .. } = Edition::of(start.game());
    if sieves.iter().any(|&(width, least_home)| quick_game(start, width) < least_home) {
        return None;
    }
    let Verdict::Won(line) = Solver::new(start).run(nodes) else { return None };
    Some(line)
}
