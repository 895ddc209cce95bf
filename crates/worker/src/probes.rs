//! What the tests and the benchmarks call in the worker, to compare it with the native build.

use patience_coach::Effort;
use patience_core::{Deal, parse_moves};
use patience_solver::Solver;
use wasm_bindgen::prelude::*;

use crate::files;

/// The chance and the plan after some moves, as `patience advise` prints them. Nothing until the rule set's model has
/// come.
#[wasm_bindgen]
pub fn advise(game: &str, seed: &str, moves: &str) -> Option<String> {
    let deal = Deal { game: game.parse().ok()?, seed: seed.parse().ok()? };
    let moves: Vec<_> = parse_moves(moves).map(|(_, read)| read.ok()).collect::<Option<_>>()?;
    let view = deal.position().after(&moves).ok()?.view();
    files::with_player(deal.game, |player| Some(player?.advise(&view, Effort::FULL).plan.to_string()))
}

/// Searches a deal, and gives the number of nodes it used.
#[wasm_bindgen]
pub fn search(game: &str, seed: &str, nodes: u32) -> Option<u32> {
    let mut solver = Solver::new(&Deal { game: game.parse().ok()?, seed: seed.parse().ok()? }.position());
    solver.run(nodes.into());
    solver.nodes().try_into().ok()
}
