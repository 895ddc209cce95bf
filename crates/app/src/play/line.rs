//! One way through a deal.

use std::collections::BTreeMap;

use patience_core::{DealId, History, IllegalMove, Move, NotationError, Position, Step, write_moves};
use serde::{Deserialize, Serialize};

use super::{SittingId, TryId};
use crate::time::{Day, Stamp};

/// Joins the moves of one step, which undo takes back together.
const IN_STEP: char = '+';

/// A line gets a new id from each sitting that changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LineId {
    pub sitting: SittingId,
    pub first_edit: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub id: LineId,
    /// Which of its sitting's edits left it like this, and when.
    pub edit: u64,
    pub at: Stamp,
    /// Earlier formats kept none.
    pub day: Option<Day>,
    pub steps: Steps,
    /// How many of the moves are played; the others wait for redo.
    pub played: usize,
    #[serde(rename = "try")]
    pub try_id: TryId,
    /// Undo at its start returns to the try before.
    pub restarted: bool,
    /// The Restart that Undo has taken back to come here.
    pub undone_restart: Option<UndoneRestart>,
    pub first_choices: FirstChoices,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UndoneRestart {
    /// Redo goes to the later try when so many moves are played.
    pub played: usize,
    #[serde(rename = "try")]
    pub try_id: TryId,
}

/// By the number of moves before it, each step of a line that was not the player's own first choice.
pub type FirstChoices = BTreeMap<usize, FirstChoice>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FirstChoice {
    /// The player had a hint before choosing, or took the move over from somebody else.
    Aided,
    /// The player made this gesture, and undid it.
    Undone(Vec<Move>),
}

/// In notation. Most lines are only listed or merged, which needs no replay.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Steps(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Cards,
    Notation(NotationError),
    Illegal(IllegalMove),
    MissingMoves,
}

impl Steps {
    pub fn new(steps: impl Iterator<Item = Step>) -> Steps {
        Steps(steps.map(|step| write_moves(&step.moves(), IN_STEP)).collect::<Vec<_>>().join(" "))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn move_count(&self) -> usize {
        self.words().count()
    }

    /// As far as they can be read.
    pub fn moves(&self) -> Vec<Move> {
        self.words().map_while(|word| word.parse().ok()).collect()
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split([' ', IN_STEP]).filter(|word| !word.is_empty())
    }

    /// Plays on from `history`, and goes back until `played` of these moves are made. Every move goes through the
    /// rules, so a save cannot hold an impossible position.
    pub fn replay(&self, mut history: History<DealId>, played: usize) -> Result<History<DealId>, Damage> {
        let wanted = history.played().len().saturating_add(played);
        for step in self.0.split_whitespace() {
            let moves: Result<Vec<_>, _> = step.split(IN_STEP).map(str::parse).collect();
            history.play_step(&Step::from_moves(&moves.map_err(Damage::Notation)?)).map_err(Damage::Illegal)?;
        }
        if wanted > history.played().len() {
            return Err(Damage::MissingMoves);
        }
        history.seek(wanted);
        Ok(history)
    }

    /// Whether these are `earlier` and then some more.
    fn continues(&self, earlier: &Steps) -> bool {
        self.0.strip_prefix(&earlier.0).is_some_and(|rest| rest.starts_with([' ', IN_STEP]))
    }
}

impl Line {
    pub fn replay(&self, deal: DealId, start: Position) -> Result<History<DealId>, Damage> {
        self.steps.replay(History::starting_at(deal, start), self.played)
    }

    /// Whether `other` makes this line needless: in the same try, it goes further the same way, or as far and is newer.
    pub(super) fn is_covered_by(&self, other: &Line) -> bool {
        let is_repeated = other.steps == self.steps && other.order() > self.order();
        other.try_id == self.try_id && (is_repeated || other.steps.continues(&self.steps))
    }

    pub(super) fn order(&self) -> (Stamp, SittingId, u64) {
        (self.at, self.id.sitting, self.edit)
    }
}
