//! What the player keeps: saves, records and settings. `docs/storage.md` describes the format.

pub mod backup;
mod format;
mod library;
#[cfg(test)]
pub mod tests;
mod vault;

pub use format::as_text;
pub use library::{Library, Listing};
pub use vault::{Storage, StorageFault};
