//! What a review says about a move, as data.

use serde::{Deserialize, Serialize};

use crate::{Correction, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Label {
    Fine,
    Doubtful,
    Mistake,
    Lucky,
    Unlucky,
}

impl Label {
    /// In lower case, as `patience review` prints it.
    pub fn name(self) -> &'static str {
        match self {
            Label::Fine => "fine",
            Label::Doubtful => "doubtful",
            Label::Mistake => "mistake",
            Label::Lucky => "lucky",
            Label::Unlucky => "unlucky",
        }
    }

    /// Whether the player could have done better.
    pub fn is_error(self) -> bool {
        matches!(self, Label::Doubtful | Label::Mistake)
    }
}

/// What a move did to the fair chance of winning. Chances run from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub label: Label,
    /// After the move.
    pub chance: f32,
    /// What choosing it gave up, beside the best move known.
    pub cost: f32,
    /// What the cards that it drew brought, beside the average of those that might have come.
    pub luck: f32,
    /// For an error.
    pub correction: Option<Correction>,
}

/// How another move would have done in place of one that was made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// Whether it gives up too little to be called even doubtful.
    pub is_as_good: bool,
    /// After it, and before the luck of any draw.
    pub chance: f32,
    pub harm: Option<Reason>,
}

/// A chance as it is shown. Only what is certain gets 0 or 100.
pub fn percent(chance: f32) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}
