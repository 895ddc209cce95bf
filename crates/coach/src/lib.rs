//! The fair player, which plays Eternal Triangle and Darwin without seeing the stock, and the coach built on it:
//! [`suggest`] says what a move is for, and a [`Reviewer`] judges a game. No I/O and no clock: the caller brings the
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

#[cfg(feature = "workshop")]
#[doc(hidden)]
pub mod grading;
#[cfg(feature = "workshop")]
#[doc(hidden)]
pub mod habits;
mod model;
#[cfg(feature = "workshop")]
mod packs;
mod player;
mod reason;
mod review;
#[cfg(feature = "workshop")]
#[doc(hidden)]
pub mod train;
mod unseen;

pub use model::{Model, ModelError};
pub use patience_remarks::{CardId, Correction, Judgement, Label, Point, Reason, Suggestion, Trial, percent};
pub use player::{Advice, Alternative, Effort, Plan, Played, Player};
pub use reason::{correct, first_gesture, suggest};
pub use review::Reviewer;
