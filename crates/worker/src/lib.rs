//! What the page's worker does, without a browser: it advises on the position on the table, and reviews a game.
//! The caller brings the clock and the files.
//!
//! Internal to the site, and free to change.

mod adviser;
mod reviewer;

pub use adviser::Adviser;
pub use reviewer::Reviewer;
