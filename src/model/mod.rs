//! What the page knows and how it changes. Nothing here touches the browser or storage.

pub mod advice;
pub mod coach;
pub mod guide;
pub mod link;
pub mod play;
pub mod records;
pub mod settings;
pub mod state;
pub mod words;

mod moves;
#[cfg(test)]
pub mod tests;

/// Milliseconds, of a duration or since 1970.
pub type Millis = u64;

/// A date on the player's own calendar, as days since 1 January 1970.
pub type Day = u32;

/// A random number that names a save or an attempt.
pub type Id = u64;

/// The time of an action, read by the caller.
#[derive(Clone, Copy, Default)]
pub struct Now {
    pub ms: Millis,
    pub today: Day,
}
