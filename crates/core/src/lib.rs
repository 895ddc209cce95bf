//! The rules of Eternal Triangle and Darwin. No I/O: the caller brings the seed.
//!
//! ```
//! use patience_core::{Deal, Game, History, Intent, Status};
//!
//! let mut history = History::new(Deal { game: Game::TRIANGLE, seed: "1".parse()? });
//! let draw = history.position().resolve(Intent::Draw)?;
//! history.play(&draw)?;
//! history.play(&["2-f".parse()?])?;
//! assert_eq!(history.position().cards_home(), 1);
//!
//! history.undo();
//! assert_eq!(history.position().cards_home(), 0);
//! assert_eq!(history.position().status(), Status::Playing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autoplay;
mod card;
mod dead_end;
mod deal;
mod diagram;
mod history;
mod intent;
mod legal;
mod name;
mod notation;
mod pile;
mod position;
mod refusal;
mod rules;
mod shuffle;
mod step;
mod text;
mod view;

pub use card::{Card, Face, Rank, Suit};
pub use deal::{Deal, Seed, SeedError};
pub use diagram::DiagramError;
pub use history::History;
pub use intent::Intent;
pub use legal::Status;
pub use name::{DealId, DealName, NotADeal};
pub use notation::{Move, NotationError, parse_moves, write_moves};
pub use pile::{Column, Pile, Spot};
pub use position::{Position, SetupError, Transfer};
pub use refusal::{IllegalMove, Refusal};
pub use rules::{Build, Draw, Family, Game, Lift, Rules, Space, Tableau, UnknownGame};
pub use step::Step;
pub use view::View;
