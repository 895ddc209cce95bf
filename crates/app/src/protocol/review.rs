//! The review of a game.

use patience_coach::{Choice, Report, Trial};
use patience_core::Move;
use serde::{Deserialize, Serialize};

use super::Transcript;

/// Replaces every earlier question. One with the same ticket goes on with the same review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewQuestion {
    pub ticket: u32,
    /// With no moves: they are in the choices.
    pub game: Transcript,
    pub choices: Vec<Choice>,
    pub attempt: Option<Attempt>,
    /// Nobody is watching: the adviser is left free for the game, and the page hears only the final report.
    pub is_in_background: bool,
}

/// Another gesture, in place of a step of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub step: usize,
    pub gesture: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reviewed {
    /// All that is known so far. More follow, until one is final.
    Report(Report),
    Tried(Attempt, Option<Trial>),
}
