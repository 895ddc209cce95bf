//! The one layer that turns the page's data into words. It chooses among the messages of `locales/`; a component asks
//! for its fixed labels itself, with [`text`].
//!
//! Internal to the site, and free to change.

mod cards;
mod choices;
mod coach;
mod endings;
mod faults;
mod figures;
mod meaning;
mod message;
mod moves;
mod notices;
mod reasons;
mod refusals;
mod settings;
mod strategy;
mod study;
#[cfg(test)]
mod tests;

pub use cards::*;
pub use choices::*;
pub use coach::*;
pub use endings::*;
pub use faults::*;
pub use figures::*;
pub use meaning::*;
pub use message::*;
pub use moves::*;
pub use notices::*;
pub use reasons::*;
pub use refusals::*;
pub use settings::*;
pub use strategy::*;
pub use study::*;
