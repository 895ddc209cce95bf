//! What is done differently for each rule set.

use patience_core::Game;

pub struct Edition {
    /// The rounds of a training run.
    pub rounds: u32,
    /// Where wins are rare, up to this many swaps are tried to make a training layout favourable,
    pub swaps: usize,
    /// and play goes back this many times to its most promising board, to meet another order of the stock.
    pub returns: usize,
    /// The cards that the panel's first seat must get home. Where nearly all deals are beyond the fair player, this
    /// is a quick way to pass over most of those.
    pub least_promise: usize,
}

impl Edition {
    pub fn of(game: Game) -> Edition {
        let usual = |rounds| Edition { rounds, swaps: 0, returns: 0, least_promise: 0 };
        match game {
            Game::TRIANGLE => usual(400),
            Game::TRIANGLE_ONE_DECK => usual(1000),
            Game::DARWIN => Edition { rounds: 200, swaps: 400, returns: 1, least_promise: 42 },
            Game::TRIANGLE_CLASSIC => usual(600),
            Game::DARWIN_CLASSIC => usual(200),
        }
    }
}
