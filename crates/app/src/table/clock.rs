//! The game's clock. Where two windows show the same game, only the one that was used last counts its time.

use patience_core::DealId;
use serde::{Deserialize, Serialize};

use super::Table;
use crate::time::Millis;

/// What a tab tells the others when it starts to count a game's time, and when it stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockNews {
    pub deal: DealId,
    /// What its clock shows, if that now runs.
    pub counts_from: Option<Millis>,
    pub claim: Claim,
}

/// When a tab started to count, and a random number. Of two tabs that count, the one with the greater goes on.
pub(crate) type Claim = (Millis, u32);

/// The time to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub counted: Millis,
    /// On the monotonic clock.
    pub running_since: Option<Millis>,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Clock {
    #[default]
    Stopped,
    /// The game has its time up to this one, on the monotonic clock.
    Counting(Millis),
    Elsewhere(Claim, Reading),
}

impl Table {
    pub fn clock(&self) -> Reading {
        match self.clock {
            Clock::Stopped => Reading { counted: self.own.ms(), running_since: None },
            Clock::Counting(until) => Reading { counted: self.own.ms(), running_since: Some(until) },
            Clock::Elsewhere(_, reading) => reading,
        }
    }

    pub(crate) fn counts_time(&self) -> bool {
        matches!(self.clock, Clock::Counting(_))
    }

    /// Adds the time since the last call. The clock runs on only while the player's own game is in view.
    pub(crate) fn count_time(&mut self, now: Millis, visible: bool) {
        let runs = visible && self.look().is_none() && self.own.is_under_way();
        match self.clock {
            Clock::Elsewhere(..) if runs => return,
            Clock::Counting(until) => self.own.add_time(now.saturating_sub(until)),
            Clock::Stopped | Clock::Elsewhere(..) => {}
        }
        self.clock = if runs { Clock::Counting(now) } else { Clock::Stopped };
    }

    pub(crate) fn hear(&mut self, news: ClockNews, now: Millis) {
        match news.counts_from {
            _ if news.deal != self.deal() => {}
            Some(ms) => {
                self.clock =
                    Clock::Elsewhere(news.claim, Reading { counted: ms.max(self.own.ms()), running_since: Some(now) });
            }
            None if matches!(self.clock, Clock::Elsewhere(claim, _) if claim == news.claim) => self.take_clock(),
            None => {}
        }
    }

    /// The player is at this window.
    pub(crate) fn take_clock(&mut self) {
        if let Clock::Elsewhere(..) = self.clock {
            self.clock = Clock::Stopped;
        }
    }
}
