//! The page's logic, without a browser. An [`App`] takes [`Event`]s and returns [`Effect`]s; nothing else changes it.
//!
//! Internal to the site, and free to change. `docs/architecture.md` describes the model of a game.

pub mod advice;
mod app;
mod assessing;
mod batch;
pub mod guide;
pub mod input;
pub mod layout;
pub mod link;
mod navigation;
pub mod notice;
pub mod play;
pub mod pointers;
pub mod profile;
pub mod protocol;
pub mod records;
pub mod settings;
pub mod study;
pub mod table;
pub mod time;

pub use app::{Accuracy, App, Command, Dialog, Download, Effect, Event, Feat, Shareable};
pub use assessing::CATCHES_UP_WITH;
pub use batch::{Batch, StorageFault};
pub use navigation::{HistoryEntry, Visit};
