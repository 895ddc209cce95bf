//! Finds a winning line, or proves that there is none. No I/O and no clock: the caller brings a budget of nodes.
//!
//! ```
//! use patience_core::{Deal, Game};
//! use patience_solver::{Solver, Verdict};
//!
//! let position = Deal { game: Game::TRIANGLE_CLASSIC, seed: "2".parse()? }.position();
//! let mut solver = Solver::new(&position);
//! let verdict = loop {
//!     let verdict = solver.run(2000);
//!     if solver.is_spent() {
//!         break verdict;
//!     }
//! };
//! let Verdict::Won(line) = verdict else { panic!("this deal can be won") };
//! assert!(position.after(&line)?.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The coach and the lab build on these. They are not part of the library's interface, and may change in any release.
#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod internals {
    pub use crate::eval::{features, forecast, piles, relations, weights};
    pub use crate::search::ending::EndingSearch;
    pub use crate::search::quick::quick_game;
    pub use crate::search::tidy::tidy;
    pub use crate::search::{context, pass, plan};
}

mod eval;
mod search;
#[cfg(test)]
mod tests;

pub use search::advice::promising_moves;
pub use search::solver::{Solver, Verdict};
