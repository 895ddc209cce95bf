//! The one layer that turns the page's data into words. Fixed labels stand in the components.
//!
//! Internal to the site, and free to change.

mod choices;
mod faults;
mod figures;
mod moves;
mod notices;
#[cfg(test)]
mod tests;

pub use choices::{arranged_deals, level, level_meaning, switch};
pub use faults::{alert, download, import_fault, imported, link_fault};
pub use figures::{about_deal, achievement, count, deal, duration, result, shared_result};
pub use moves::{card_button, pile, pile_summary};
pub use notices::{announcements, ending, light, notice, subject, tip};
