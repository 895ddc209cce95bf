//! The search that sees the stock, and what is made of its results.

pub mod advice;
pub mod context;
pub mod ending;
mod frontier;
pub mod known_win;
pub mod pass;
pub mod plan;
pub mod proof;
pub mod quick;
mod schedule;
mod seen;
pub mod solver;
pub(crate) mod tidy;
