mod far_off;
mod grading;
mod puzzles;
mod strategy;
mod training;

use patience_coach::Model;
use patience_core::{Deal, Game, Position, Seed};

fn model(game: Game) -> Model {
    Model::built_in(game).unwrap()
}

fn deals(game: Game, count: u128) -> impl Iterator<Item = Position> {
    (1..=count).map(move |number| Deal { game, seed: Seed::new(number).unwrap() }.position())
}
