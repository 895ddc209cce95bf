//! What the tests and the benchmarks call in the worker, to compare it with the native build.

use patience_coach::{Effort, Model, Player};
use patience_core::{Deal, parse_moves};
use patience_solver::Solver;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct FairPlayer(Player);

#[wasm_bindgen]
impl FairPlayer {
    /// From the contents of a model's file.
    pub fn read(game: &str, model: &[u8]) -> Option<FairPlayer> {
        Some(FairPlayer(Player::new(&Model::read(game.parse().ok()?, model).ok()?)))
    }

    /// The chance and the plan after some moves, as `patience advise` prints them.
    pub fn advise(&mut self, seed: &str, moves: &str) -> Option<String> {
        let deal = Deal { game: self.0.game(), seed: seed.parse().ok()? };
        let moves: Vec<_> = parse_moves(moves).map(|(_, read)| read.ok()).collect::<Option<_>>()?;
        let view = deal.position().after(&moves).ok()?.view();
        Some(self.0.advise(&view, Effort::FULL).plan.to_string())
    }
}

/// Searches a deal, and gives the number of nodes it used.
#[wasm_bindgen]
pub fn search(game: &str, seed: &str, nodes: u32) -> Option<u32> {
    let mut solver = Solver::new(&Deal { game: game.parse().ok()?, seed: seed.parse().ok()? }.position());
    solver.run(nodes.into());
    solver.nodes().try_into().ok()
}
