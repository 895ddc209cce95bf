//! What the page's worker does, without a browser: it advises on the position on the table, reviews a game, and sets
//! the goal for cards home. The caller brings the clock and the files.
//!
//! Internal to the site, and free to change.

mod adviser;
mod pacer;
mod reviewer;

pub use adviser::Adviser;
pub use pacer::Pacer;
pub use reviewer::Reviewer;
