//! How hard the player thinks. It is counted in boards, not in time, so that answers do not depend on the machine.

use patience_core::Game;

use super::turn::Limits;
use crate::editions::Edition;

/// The time that a game at full effort stays within on a desktop, with few exceptions.
const FULL_GAME_MS: f32 = 100.0;
/// The solver's nodes, for a position with no stock.
const ENDING_NODES: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// Of full effort.
    share: f32,
}

impl Effort {
    /// What chances are calibrated for.
    pub const FULL: Effort = Effort { share: 1.0 };

    /// For a game of about this many milliseconds on a desktop. 100 is full effort, and 10,000 is the most.
    pub fn for_game_ms(ms: u64) -> Effort {
        Effort { share: (ms as f32 / FULL_GAME_MS).min(100.0) }
    }

    pub(crate) fn times(self, factor: u8) -> Effort {
        Effort { share: self.share * f32::from(factor) }
    }

    pub(crate) fn split(self, parts: usize) -> Effort {
        Effort { share: self.share / parts.max(1) as f32 }
    }

    /// Whether there is time to try each order of a small stock.
    pub(super) fn is_thorough(self) -> bool {
        self.share >= 0.5
    }

    fn scale(self, full: usize) -> usize {
        (self.share * full as f32).ceil().max(1.0) as usize
    }

    pub(super) fn limits(self, game: Game) -> Limits {
        let Limits { width, boards, waiting } = Edition::of(game).full;
        // A narrow search would not find the steps that it put off again.
        let width = self.scale(width) + 1;
        Limits { width, boards: self.scale(boards), waiting: waiting.min(width / 3) }
    }

    pub(crate) fn ending_nodes(self) -> u64 {
        self.scale(ENDING_NODES) as u64
    }
}
