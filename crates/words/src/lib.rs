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
mod goal;
mod lessons;
mod meaning;
mod message;
mod moves;
mod notices;
mod practice;
mod puzzles;
mod reasons;
mod refusals;
mod settings;
mod strategy;
mod study;
#[cfg(test)]
mod tests;
mod themes;

pub use cards::{card, short, split_at_cards};
pub use choices::{
    arranged_deals, difficulty, edition, family, game, game_summary, level, level_meaning, offered_deals,
};
pub use coach::{about_look, detail, light, light_explained, lost};
pub use endings::{ending_title, stuck, watched, won};
pub use faults::{alert, download, import_fault, imported, link_fault};
pub use figures::{about_deal, deal, deal_number, duration, moves, result};
pub use goal::{best_cards_home, goal, goal_result, with_goal};
pub use lessons::{about_lesson, about_step, lesson};
pub use meaning::{comparison, par, personal_best, shared_result, to_beat};
pub use message::{Language, Platform, Value, any_of, phrase, sentences, text, text_with};
pub use moves::{card_button, pile_summary, tip};
pub use notices::{announcements, notice};
pub use practice::{accuracy, accuracy_chart, marks, marks_earned, trend};
pub use puzzles::{rating, rating_change};
pub use reasons::Sense;
pub use settings::{animation_speed, card_back, felt, scheme, switch};
pub use strategy::strategy;
pub use study::{place, remark, study_title, sum_up, turning_point};
pub use themes::{theme, theme_meaning};
