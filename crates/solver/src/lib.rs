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

mod advice;
mod board;
mod cards;
mod choices;
mod context;
mod deadlock;
mod features;
#[cfg(feature = "fit")]
#[doc(hidden)]
pub mod fit;
mod guide;
mod judge;
mod outlook;
mod pass;
mod plan;
mod profile;
mod quick;
mod seen;
mod solver;
mod stage;
mod step;
mod table;
#[cfg(test)]
mod tests;
mod tidy;
mod weights;

pub use advice::promising_moves;
pub use quick::quick_game;
pub use solver::{Solver, Verdict};
