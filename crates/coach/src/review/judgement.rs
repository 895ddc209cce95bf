//! What a review says, as data. Chances run from 0 to 1.

use patience_core::Move;
use serde::{Deserialize, Serialize};

use crate::reason::{CardId, Correction, Reason, Temptation};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Label {
    #[default]
    Fine,
    Doubtful,
    Mistake,
    Blunder,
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
            Label::Blunder => "blunder",
            Label::Lucky => "lucky",
            Label::Unlucky => "unlucky",
        }
    }

    /// Whether the player could have done better.
    pub fn is_error(self) -> bool {
        matches!(self, Label::Doubtful | Label::Mistake | Label::Blunder)
    }
}

/// Why a good move was not the obvious one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    /// It made a place for this card of the waste, which a draw would have buried.
    MadeRoom(CardId),
    Resisted(Temptation),
}

/// What a step did to the fair chance of winning: the chance before it, less `cost`, plus `luck`, is `chance`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub label: Label,
    /// After the step.
    pub chance: f32,
    /// What choosing it gave up, beside the best move known. For a step that is no error it may be below zero.
    pub cost: f32,
    /// For an error that was judged by the cards that get home, since a win was far off: how many it costs on average.
    pub cards_lost: Option<u8>,
    /// What the cards that it drew brought, beside the average of those that might have come.
    pub luck: f32,
    /// Until then an error is only a suspicion, and any label may change. In a final review all are confirmed.
    pub is_confirmed: bool,
    /// For a good move that mattered: why, and what play-outs say that it gained over the obvious one.
    pub merit: Option<(Merit, f32)>,
    /// For an error.
    pub correction: Option<Correction>,
    /// For an error: the better plan, which starts with the correction's gesture and plays no card of the stock,
    pub better_line: Vec<Move>,
    /// and the step that was made, followed by the best that can then be done without a card of the stock.
    pub sequel: Vec<Move>,
}

impl Judgement {
    /// Whether two errors missed the same move. To miss it again and again is one lesson, unless it is a draw.
    pub fn has_same_lesson(&self, other: &Judgement) -> bool {
        let both = self.correction.as_ref().zip(other.correction.as_ref());
        both.is_some_and(|(a, b)| a.better.gesture == b.better.gesture && a.better.gesture != [Move::Draw])
    }

    /// What to rank errors by: a card counts as a point of the chance.
    pub fn weight(&self) -> f32 {
        self.cards_lost.map_or(self.cost, |cards| f32::from(cards) / 100.0)
    }
}

/// How another move would have done in place of one that was made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// Whether play-outs find nothing against it.
    pub is_as_good: bool,
    /// After it, and before the luck of any draw.
    pub chance: f32,
    /// As [`Judgement::cards_lost`].
    pub cards_lost: Option<u8>,
    pub harm: Option<Reason>,
}

/// A chance as it is shown. Only what is certain gets 0 or 100.
pub fn percent(chance: f32) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}
