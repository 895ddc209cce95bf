//! Help, and how a game ended. A result holds all that the records say of it, so nothing later can change it.

use serde::{Deserialize, Serialize};

use super::TryId;
use crate::time::{Millis, Stamp};

/// Undo and the light are free, so they are not here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Help {
    pub hints: u32,
    pub ways_back: u32,
    /// Moves of a solution or a replay that were seen.
    pub watched: u32,
    /// Moves of a link or a solution that the player played on from.
    pub borrowed: u32,
    /// Games from format 1 say that there was help, but not of what kind.
    pub unspecified: u32,
    /// Reviews of the game that were opened before it was won. Early files of format 2 lack it.
    #[serde(default)]
    pub reviews: u32,
}

impl Help {
    pub fn any(self) -> bool {
        self != Help::default()
    }

    pub(super) fn combine(self, other: Help, with: fn(u32, u32) -> u32) -> Help {
        Help {
            hints: with(self.hints, other.hints),
            ways_back: with(self.ways_back, other.ways_back),
            watched: with(self.watched, other.watched),
            borrowed: with(self.borrowed, other.borrowed),
            unspecified: with(self.unspecified, other.unspecified),
            reviews: with(self.reviews, other.reviews),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Win {
    pub at: Stamp,
    /// False while it still needs Finish. Until then its figures follow the game.
    pub finished: bool,
    pub ms: Millis,
    pub moves: u32,
    pub help: Help,
    /// The order of the stock had been on show, so it is recorded apart.
    pub open_stock: bool,
    #[serde(rename = "try")]
    pub try_id: TryId,
    /// Another try had won the deal before. The time and the help are then this try's alone.
    pub rematch: bool,
    /// No move was taken back on the way to it, as far as is known.
    #[serde(default)]
    pub without_undo: bool,
}

impl Win {
    /// The time for the records, unless somebody else played part of the game.
    pub fn time(self) -> Option<Millis> {
        (self.help.borrowed == 0).then_some(self.ms)
    }

    /// Playing on from moves that were watched is no feat.
    pub fn extends_streak(self) -> bool {
        self.help.borrowed == 0 || self.help.watched == 0
    }

    /// Whether this is a later copy of a win that still needed Finish.
    pub(super) fn supersedes(self, other: Win) -> bool {
        self.at == other.at && !other.finished && self > other
    }
}

/// The end of a game that was left for a new deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GivenUp {
    pub open_stock: bool,
}
