//! How hard each rule set is searched.

use patience_core::Game;

/// How hard a turn is searched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// The search ends after so many boards in a row with no new best score, or after it has valued `boards`.
    pub width: usize,
    pub boards: usize,
    /// The most steps that are put off until after the draw.
    pub waiting: usize,
}

pub struct Edition {
    /// The fair player's search at full effort.
    pub full: Limits,
    /// It tries a stock of up to this many cards in every order.
    pub small_stock: usize,
    /// The quick player's search, in training and in play-outs. Many quick games tell more than a few careful ones.
    pub quick: Limits,
    /// The width of the pass that finishes a quick game.
    pub ending_width: usize,
    /// A review plays out with care from a stock of up to this many cards. A narrow search misses what some positions
    /// need and not others, which more play-outs cannot make up for.
    pub careful_stock: usize,
    /// What the quick player loses by its hurry over a whole stock, in logits of its chance.
    pub handicap: f32,
}

impl Edition {
    pub fn of(game: Game) -> Edition {
        // The most boards bound the wait for a decision.
        let full = |width, waiting| Limits { width, boards: 4000, waiting };
        let quick = |width, waiting| Limits { width, boards: 1000, waiting };
        let (full, small_stock, quick, ending_width, careful_stock, handicap) = match game {
            Game::TRIANGLE => (full(600, 30), 3, quick(40, 20), 1000, 30, 0.65),
            Game::TRIANGLE_ONE_DECK => (full(500, 30), 4, quick(60, 30), 1000, 7, 0.4),
            Game::DARWIN => (full(600, 20), 3, quick(50, 12), 1000, 25, 0.9),
            Game::TRIANGLE_CLASSIC => (Limits { boards: 3000, ..full(1000, 0) }, 0, quick(150, 0), 1000, 49, 0.25),
            Game::DARWIN_CLASSIC => (full(30, 10), 2, quick(8, 4), 600, 30, 1.0),
        };
        Edition { full, small_stock, quick, ending_width, careful_stock, handicap }
    }
}
