//! The fair player, which plays Eternal Triangle and Darwin without seeing the stock, and the coach built on it:
//! [`suggest`] says what a move is for, and a [`Review`] judges a game. No I/O and no clock: the caller brings the
//! model's file, and a position gets the same answer on every run and platform.
//!
//! ```
//! use patience_coach::{Effort, Model, Player};
//! use patience_core::{Deal, Game, Move};
//!
//! let game = Game::TRIANGLE;
//! let model = Model::built_in(game)?;
//! let position = Deal { game, seed: "1".parse()? }.position();
//! let plan = Player::new(&model).plan(&position.view(), Effort::FULL);
//! assert_eq!(plan.moves.last(), Some(&Move::Draw));
//! assert!(position.after(&plan.moves).is_ok() && (0.0..=1.0).contains(&plan.chance));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod editions;
mod habit;
mod model;
mod natural;
mod orders;
mod player;
mod reason;
mod review;
mod setback;
mod theme;
mod unseen;

/// What training builds on. It is not part of the library's interface, and may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::model::{calibration, evaluator, features, network};
    pub use crate::player::{quick, turn};
    pub use crate::unseen::Unseen;
}

pub use habit::Habit;
pub use model::{Model, ModelError};
pub use natural::{natural_line, natural_turn, rejoin};
pub use player::{Advice, Alternative, Effort, Plan, Played, Player};
pub use reason::act::{Act, acts};
pub use reason::{CardId, Correction, Point, Reason, Suggestion, Temptation, correct, suggest};
pub use review::{Choice, Judgement, Label, Merit, Outcome, Report, Review, Task, Trial, percent, try_out};
pub use setback::Setback;
pub use theme::Theme;
