//! Finds a winning line, or proves that there is none. No I/O and no clock: the caller brings a budget of nodes.

mod advice;
mod board;
mod cards;
mod casual;
mod choices;
mod context;
mod features;
mod guide;
mod judge;
mod outlook;
mod pass;
mod plan;
mod profile;
mod seen;
mod solver;
mod step;
mod table;
mod tidy;
mod weights;

pub use advice::promising_moves;
pub use casual::casual_wins;
pub use solver::{Solver, Verdict};
