//! How hard each rule set is searched.

use patience_core::Game;

use crate::player::turn::Limits;

pub struct Edition {
    /// The fair player's search at full effort.
    pub full: Limits,
    /// The quick player's, in training and in play-outs. Many quick games tell more than a few careful ones.
    pub quick: Limits,
    /// The width of the pass that finishes a quick game.
    pub ending_width: usize,
}

impl Edition {
    pub fn of(game: Game) -> Edition {
        // The most boards bound the wait for a decision.
        let full = |width, waiting| Limits { width, boards: 3000, waiting };
        let quick = |width, waiting| Limits { width, boards: 1000, waiting };
        let (full, quick, ending_width) = match game {
            Game::TRIANGLE => (full(300, 12), quick(40, 0), 100),
            Game::TRIANGLE_ONE_DECK => (full(1000, 12), quick(40, 2), 100),
            Game::DARWIN => (full(400, 12), quick(50, 4), 100),
            Game::TRIANGLE_CLASSIC => (full(1000, 12), quick(80, 0), 100),
            Game::DARWIN_CLASSIC => (full(16, 5), quick(8, 0), 100),
        };
        Edition { full, quick, ending_width }
    }
}
