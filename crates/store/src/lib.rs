//! What the player keeps, over any [`Database`]. `docs/storage.md` describes the formats.
//!
//! The Rust items are internal to the site, and free to change. The formats are not.

pub mod backup;
mod convert;
pub mod database;
pub mod format1;
mod games;
pub mod ledger;
pub mod memory;
pub mod migration;
pub mod schema;

pub use database::Database;
pub use games::{Saved, list, load, save};
