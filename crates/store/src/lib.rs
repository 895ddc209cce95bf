//! What the player keeps, over any [`Database`]. `docs/storage.md` describes the formats.
//!
//! The Rust items are internal to the site, and free to change. The formats are not.

mod database;
mod export;
mod format1;
mod format2;
mod import;
pub mod journal;
mod ledger;
mod memory;
pub mod migration;
mod reading;
mod recent;
mod writing;

pub use database::{Database, Keys, List, Store, Transaction, Unreadable};
pub use export::{Export, export};
pub use import::{ImportFault, LARGEST_FILE, import};
pub use ledger::Ledger;
pub use memory::Memory;
pub use reading::load;
pub use recent::{list, recent};
pub use writing::{Saved, save};

/// Of the format that is written.
pub const VERSION: u32 = 3;

/// How far a long job has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub all: usize,
}

/// So many games are handled between two chances for the page to draw.
const GAMES_AT_A_TIME: usize = 50;

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the format has only types that JSON has")
}
