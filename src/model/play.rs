//! One game on the table: its moves, its clock and the attempt it belongs to.

use patience_core::{Deal, History};
use serde::{Deserialize, Serialize};

use super::records::Record;
use super::{Day, Id, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    /// None if the game began at a position from a link.
    pub ms: Option<Millis>,
    pub moves: usize,
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Deal,
    /// An unfinished position from a link.
    Position,
    /// A replay or a finished position from a link, which never counts.
    Spectacle,
}

/// One go at a deal. It outlives undo, restart and reload, so that it counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub id: Id,
    /// When the player first moved. Until then it is not in the records.
    pub started: Option<Millis>,
    /// A hint, the solution, the way back, or moves from a link.
    pub helped: bool,
    pub origin: Origin,
    pub daily: Option<Day>,
    /// The first win.
    pub win: Option<Win>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn stopped_at(banked: Millis) -> Clock {
        Clock { banked, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn read(self, now: Millis) -> Millis {
        self.banked.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub fn run(&mut self, running: bool, now: Millis) {
        if running != self.is_running() {
            *self = Clock { banked: self.read(now), running_since: running.then_some(now) };
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// Names its save.
    pub id: Id,
    pub history: History,
    pub clock: Clock,
    pub attempt: Attempt,
}

impl Play {
    pub fn new(id: Id, history: History) -> Play {
        let attempt = Attempt { id, started: None, helped: false, origin: Origin::Deal, daily: None, win: None };
        Play { id, history, clock: Clock::default(), attempt }
    }

    pub fn deal(&self) -> Deal {
        self.history.deal()
    }

    pub fn is_won(&self) -> bool {
        self.history.position().is_won()
    }

    pub fn is_spectacle(&self) -> bool {
        self.attempt.origin == Origin::Spectacle
    }

    /// Whether there is anything to come back to.
    pub fn is_in_progress(&self) -> bool {
        self.history.steps().next().is_some() && !self.is_won() && !self.is_spectacle()
    }

    /// The same attempt from the deal, in a save of its own. A spectator gets a real attempt.
    pub fn restarted(&self, id: Id, now: Millis) -> Play {
        let mut fresh = Play::new(id, History::new(self.deal()));
        if self.is_spectacle() {
            fresh.attempt.helped = true;
        } else {
            fresh.attempt = Attempt { origin: Origin::Deal, ..self.attempt };
            fresh.clock = Clock::stopped_at(self.clock.read(now));
        }
        fresh
    }

    /// Takes note of a move that the player made, as opposed to watched or redid.
    pub fn credit_move(&mut self, now: Millis) {
        if self.is_spectacle() {
            return;
        }
        self.attempt.started.get_or_insert(now);
        if self.is_won() {
            let ms = (self.attempt.origin == Origin::Deal).then(|| self.clock.read(now));
            let win = Win { ms, moves: self.history.played().len(), helped: self.attempt.helped };
            self.attempt.win.get_or_insert(win);
        }
    }

    pub fn record(&self) -> Option<Record> {
        let Attempt { id, started, daily, win, .. } = self.attempt;
        Some(Record { id, game: self.deal().game, seed: self.deal().seed, started: started?, daily, win })
    }
}
