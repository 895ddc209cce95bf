//! The app and the store together, in a simulated browser.

mod browser;
mod coaching;
mod days;
mod friends;
mod games;
mod goal;
mod levels;
mod looking;
mod merging;
mod puzzles;
mod random;
mod samples;
mod stored;
mod tries;

use std::sync::LazyLock;

use patience_coach::{Model, Player};
use patience_core::{Deal, DealId, Game, Move, parse_moves};

const ONE_DECK: Game = Game::TRIANGLE_ONE_DECK;

fn catalogue_file(path: &str) -> Vec<u8> {
    std::fs::read(path.replace("catalogue/", "../catalogue/data/")).unwrap()
}

fn player() -> Player {
    Player::new(&Model::built_in(ONE_DECK).unwrap())
}

fn moves(text: &str) -> Vec<Move> {
    parse_moves(text).map(|(_, read)| read.unwrap()).collect()
}

/// Deals of the one-deck game, each with a line that wins it.
static WINNABLE: LazyLock<Vec<(DealId, Vec<Move>)>> = LazyLock::new(|| {
    let with_line = |deal: Deal| {
        let file = catalogue_file(&patience_catalogue::line_file(deal).unwrap());
        (deal.into(), patience_catalogue::read_line(deal, &file).unwrap())
    };
    patience_catalogue::entries(ONE_DECK)
        .take(4)
        .map(|entry| with_line(Deal { game: ONE_DECK, seed: entry.seed }))
        .collect()
});

fn deals<const COUNT: usize>() -> [DealId; COUNT] {
    std::array::from_fn(|place| WINNABLE[place].0)
}

/// Empty for any other deal.
fn known_line(deal: DealId) -> Vec<Move> {
    WINNABLE.iter().find(|(known, _)| *known == deal).map(|(_, line)| line.clone()).unwrap_or_default()
}
