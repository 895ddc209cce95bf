//! Measures what the coach says against what is so.

pub mod habits;
pub mod layouts;
mod referee;
mod verdicts;

pub use referee::{FULL_MS, Referee};
pub use verdicts::Verdicts;
