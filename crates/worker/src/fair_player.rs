//! The fair player of the rule set on the table. Its model is fetched on the side, so no answer waits for it.

use std::cell::{Cell, RefCell};

use patience_coach::{Effort, Model, Player};
use patience_core::{Deal, Game};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

thread_local! {
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
    /// The rule set whose model is here or on its way.
    static REQUESTED: Cell<Option<Game>> = const { Cell::new(None) };
}

/// A model that could not be had is asked for again at the next call.
pub fn load(game: Game) {
    if REQUESTED.replace(Some(game)) == Some(game) {
        return;
    }
    spawn_local(async move {
        let model = crate::fetch(&Model::file(game)).await.and_then(|file| Model::read(game, &file).ok());
        match model {
            _ if REQUESTED.get() != Some(game) => {}
            Some(model) => PLAYER.set(Some(Player::new(&model))),
            None => REQUESTED.set(None),
        }
    });
}

pub fn with<T>(work: impl FnOnce(Option<&mut Player>) -> T) -> T {
    PLAYER.with_borrow_mut(|player| work(player.as_mut()))
}

/// For the tests and the benchmark: the chance and the plan after some moves, as `patience advise` prints them.
/// Nothing until the rule set's model has come.
#[wasm_bindgen]
pub fn advise(game: &str, seed: &str, moves: &str) -> Option<String> {
    let deal = Deal { game: game.parse().ok()?, seed: seed.parse().ok()? };
    let moves: Vec<_> = patience_core::parse_moves(moves).map(|(_, read)| read.ok()).collect::<Option<_>>()?;
    let view = deal.position().after(&moves).ok()?.view();
    with(|player| {
        Some(player.filter(|player| player.game() == deal.game)?.advise(&view, Effort::FULL).plan.to_string())
    })
}
