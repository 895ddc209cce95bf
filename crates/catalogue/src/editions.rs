//! What the catalogue holds for each rule set.

use patience_core::Game;

pub struct Edition {
    /// The contents of the built-in files.
    pub par_index: &'static [u8],
    pub winnable_index: &'static [u8],
    pub fair_index: &'static [u8],
    pub puzzles_index: &'static [u8],
    /// How many of the first winnable deals are daily ones, and how many of each fair level's. These must never change.
    pub winnable_dailies: usize,
    pub fair_dailies: usize,
    /// How many arranged deals there are. This may only grow.
    pub arranged: u16,
    /// If the game has retired deals, the first day whose daily deal is not one of them.
    pub changeover: Option<u32>,
}

macro_rules! usual {
    ($id:literal) => {
        Edition {
            par_index: include_bytes!(concat!("../data/", $id, "-par.index")),
            winnable_index: include_bytes!(concat!("../data/", $id, ".index")),
            fair_index: include_bytes!(concat!("../data/", $id, "-fair.index")),
            puzzles_index: include_bytes!(concat!("../data/", $id, "-puzzles.index")),
            winnable_dailies: 1000,
            fair_dailies: 300,
            arranged: 0,
            changeover: None,
        }
    };
}

impl Edition {
    pub fn of(game: Game) -> Edition {
        match game {
            Game::TRIANGLE => usual!("triangle"),
            Game::TRIANGLE_ONE_DECK => usual!("triangle-one-deck"),
            Game::DARWIN => Edition {
                winnable_dailies: 500,
                fair_dailies: 200,
                arranged: 1000,
                // 2027-01-11, a Monday.
                changeover: Some(20_829),
                ..usual!("darwin")
            },
            Game::TRIANGLE_CLASSIC => usual!("triangle-classic"),
            Game::DARWIN_CLASSIC => usual!("darwin-classic"),
        }
    }
}
