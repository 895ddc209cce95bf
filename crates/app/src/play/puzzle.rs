//! What the player has done with a deal's puzzle. It is no part of the game, or of the records.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Steps;
use crate::time::{Day, Stamp, Stamped};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleWork {
    /// The steps from the puzzle's position, and how many of their moves are played.
    pub moves: Stamped<(Steps, usize)>,
    /// When it was first solved.
    pub solved: Option<Stamp>,
    /// The days for which it was opened as the daily puzzle.
    pub days: BTreeSet<Day>,
    /// Those of them that solving it has won.
    pub days_won: BTreeSet<Day>,
}

impl PuzzleWork {
    pub(crate) fn solve(&mut self, now: Stamp) {
        self.solved.get_or_insert(now);
        self.days_won.extend(&self.days);
    }

    pub(crate) fn has_a_day_to_win(&self) -> bool {
        !self.days.is_subset(&self.days_won)
    }

    pub(super) fn merge(&mut self, other: &PuzzleWork) {
        self.moves.merge(&other.moves);
        self.solved = self.solved.into_iter().chain(other.solved).min();
        self.days.extend(&other.days);
        self.days_won.extend(&other.days_won);
    }
}
