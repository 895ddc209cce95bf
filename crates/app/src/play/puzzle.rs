//! What the player has done with a deal's puzzle. It is no part of the game, or of the games' records.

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_try: Option<FirstTry>,
}

/// The only try that moves the player's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FirstTry {
    /// When it ended.
    pub at: Stamp,
    pub outcome: TryOutcome,
    /// The puzzle's, at that time.
    pub rating: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TryOutcome {
    /// By a wrong move, or a hint.
    Failed,
    /// A move was taken back before it had been judged, so nobody knows.
    Void,
    Solved,
}

impl PuzzleWork {
    pub(crate) fn solve(&mut self, now: Stamp) {
        self.solved.get_or_insert(now);
        self.days_won.extend(&self.days);
    }

    pub(crate) fn has_a_day_to_win(&self) -> bool {
        !self.days.is_subset(&self.days_won)
    }

    /// A puzzle that was solved before tries were rated has had its first.
    pub(crate) fn is_untried(&self) -> bool {
        self.first_try.is_none() && self.solved.is_none()
    }

    /// Not if a copy from elsewhere shows that the puzzle had been solved by then.
    pub fn rated_try(&self) -> Option<FirstTry> {
        self.first_try.filter(|first| self.solved.is_none_or(|solved| first.at <= solved))
    }

    pub(super) fn merge(&mut self, other: &PuzzleWork) {
        self.moves.merge(&other.moves);
        self.solved = self.solved.into_iter().chain(other.solved).min();
        self.days.extend(&other.days);
        self.days_won.extend(&other.days_won);
        self.first_try = self.first_try.into_iter().chain(other.first_try).min();
    }

    pub(super) fn stamps_mut(&mut self) -> impl Iterator<Item = &mut Stamp> {
        [&mut self.moves.at]
            .into_iter()
            .chain(&mut self.solved)
            .chain(self.first_try.as_mut().map(|first| &mut first.at))
    }
}
