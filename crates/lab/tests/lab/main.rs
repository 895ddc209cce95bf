mod far_off;
mod grading;
mod par;
mod puzzles;
mod strategy;
mod training;

use patience_catalogue::{Difficulty, arranged, built_in_file, fair};
use patience_coach::Model;
use patience_core::{Deal, DealId, Game, Position, Seed};

fn model(game: Game) -> Model {
    Model::built_in(game).unwrap()
}

fn deals(game: Game, count: u128) -> impl Iterator<Item = Position> {
    (1..=count).map(move |number| Deal { game, seed: Seed::new(number).unwrap() }.position())
}

fn offered(game: Game, level: Difficulty) -> impl Iterator<Item = (DealId, Position)> {
    fair::entries(game).filter(move |entry| entry.difficulty == level).map(move |entry| {
        let deal = DealId { game, name: entry.name };
        let read = || arranged::read(deal, built_in_file(&arranged::file(deal).unwrap()).unwrap()).unwrap();
        (deal, deal.shuffled().map_or_else(read, |deal| deal.position()))
    })
}
