//! One way through a deal.

use patience_core::{DealId, History, IllegalMove, NotationError, Position, Step, write_moves};
use serde::{Deserialize, Serialize};

use super::SittingId;
use crate::time::Stamp;

/// Joins the moves of one step, which undo takes back together.
const IN_STEP: char = '+';

/// A line gets a new id from each sitting that changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineId {
    pub sitting: SittingId,
    pub first_edit: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub id: LineId,
    /// Which of its sitting's edits left it like this.
    pub edit: u64,
    pub at: Stamp,
    /// In notation. Most lines are only listed or merged, which needs no replay.
    pub steps: String,
    /// How many of the moves are played; the others wait for redo.
    pub played: usize,
    /// Undo at its start returns to the line before.
    pub restarted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Cards,
    Notation(NotationError),
    Illegal(IllegalMove),
    MissingMoves,
}

impl Line {
    pub fn steps_of(history: &History<DealId>) -> String {
        history.steps().map(|step| write_moves(&step.moves(), IN_STEP)).collect::<Vec<_>>().join(" ")
    }

    /// Every move goes through the rules, so a save cannot hold an impossible position.
    pub fn replay(&self, deal: DealId, start: Position) -> Result<History<DealId>, Damage> {
        let mut history = History::starting_at(deal, start);
        for step in self.steps.split_whitespace() {
            let moves: Result<Vec<_>, _> = step.split(IN_STEP).map(str::parse).collect();
            history.play_step(&Step::from_moves(&moves.map_err(Damage::Notation)?)).map_err(Damage::Illegal)?;
        }
        if self.played > history.played().len() {
            return Err(Damage::MissingMoves);
        }
        history.seek(self.played);
        Ok(history)
    }

    /// Whether `other` makes this line needless: it goes further the same way, or as far and is newer.
    pub(super) fn is_covered_by(&self, other: &Line) -> bool {
        match other.steps.strip_prefix(&self.steps) {
            Some("") => other.order() > self.order(),
            Some(rest) => self.steps.is_empty() || rest.starts_with([' ', IN_STEP]),
            None => false,
        }
    }

    pub(super) fn order(&self) -> (Stamp, SittingId, u64) {
        (self.at, self.id.sitting, self.edit)
    }
}
