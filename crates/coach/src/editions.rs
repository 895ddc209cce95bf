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
    /// What the quick player loses by its hurry over a whole stock, in logits of its chance.
    pub handicap: f32,
}

impl Edition {
    pub fn of(game: Game) -> Edition {
        // The most boards bound the wait for a decision.
        let full = |width, waiting| Limits { width, boards: 3000, waiting };
        let quick = |width, waiting| Limits { width, boards: 1000, waiting };
        let (full, quick, ending_width, handicap) = match game {
            Game::TRIANGLE => (full(300, 12), quick(40, 12), 1000, 0.55),
            Game::TRIANGLE_ONE_DECK => (full(1000, 12), quick(100, 12), 1000, 0.1),
            Game::DARWIN => (full(400, 12), quick(50, 12), 1000, 0.4),
            Game::TRIANGLE_CLASSIC => (full(1000, 12), quick(150, 0), 1000, 0.4),
            Game::DARWIN_CLASSIC => (full(16, 5), quick(8, 3), 300, 0.8),
        };
        Edition { full, quick, ending_width, handicap }
    }
}
