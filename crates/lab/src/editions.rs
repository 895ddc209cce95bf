//! What is done differently for each rule set.

use patience_core::Game;

pub struct Edition {
    /// The rounds of a training run.
    pub rounds: u32,
    /// Where wins are rare, up to this many swaps are tried to make a training layout favourable,
    pub swaps: usize,
    /// and play goes back this many times to its most promising board, to meet another order of the stock.
    pub returns: usize,
    /// The deals of the solver's list, and of each level of the fair list.
    pub winnable_deals: usize,
    pub fair_deals: usize,
    /// The solver's list drops a deal if a quick game of this width gets fewer than this many cards home,
    pub sieves: &'static [(u16, usize)],
    /// or if it takes more nodes than this.
    pub nodes: u64,
}

impl Edition {
    pub fn of(game: Game) -> Edition {
        let usual = |rounds| Edition {
            rounds,
            swaps: 0,
            returns: 0,
            winnable_deals: 1000,
            fair_deals: 300,
            sieves: &[],
            nodes: 100_000,
        };
        match game {
            Game::TRIANGLE => usual(400),
            Game::TRIANGLE_ONE_DECK => usual(1000),
            Game::DARWIN => Edition {
                rounds: 200,
                swaps: 400,
                returns: 1,
                winnable_deals: 500,
                fair_deals: 200,
                sieves: &[(16, 44), (100, 64)],
                nodes: 200_000,
            },
            Game::TRIANGLE_CLASSIC => usual(600),
            Game::DARWIN_CLASSIC => usual(200),
        }
    }
}
