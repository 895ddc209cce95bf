#[cfg(feature = "workshop")]
mod grading;
mod player;
#[cfg(feature = "workshop")]
mod puzzles;
mod reasons;
mod review;
#[cfg(feature = "workshop")]
mod strategy;
#[cfg(feature = "workshop")]
mod training;

use patience_coach::Model;
use patience_core::{Deal, Game, Position, Seed};

fn file(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../static/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn model(game: Game) -> Model {
    Model::read(game, &file(&Model::file(game))).unwrap()
}

fn deals(game: Game, count: u128) -> impl Iterator<Item = Position> {
    (1..=count).map(move |number| Deal { game, seed: Seed::new(number).unwrap() }.position())
}
