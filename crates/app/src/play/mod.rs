//! A player's game: all that they have done with one deal. (In the core, `Game` is a rule set.)

mod help;
mod line;

use patience_core::{DealId, Face, Position};

pub use help::{Help, Win};
pub use line::{Damage, Line, LineId};

use crate::score::Score;
use crate::time::{Day, Millis, Stamp, Stamped};

/// A random number of 53 bits, which JavaScript and JSON tools keep exact.
pub type SittingId = u64;

/// A spell with a game on one tab's table. Only that tab adds to it, so copies never conflict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sitting {
    pub id: SittingId,
    /// How often it has changed a line.
    pub edits: u64,
    pub ms: Millis,
    pub help: Help,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub deal: DealId,
    /// The cards of an arranged deal, so that the game opens without the network. Empty for a shuffled one.
    pub pack: Vec<Face>,
    /// The line played last, and those that a restart, a link or another tab has left beside it.
    pub lines: Vec<Line>,
    pub sittings: Vec<Sitting>,
    /// When the player first moved. Until then it is not in the records.
    pub started: Option<Stamp>,
    /// The first one counts. Others come only from copies that were won apart.
    pub wins: Vec<Win>,
    /// The dates on which it was opened as the daily deal.
    pub days: Vec<Day>,
    pub given_up: Stamped<bool>,
    /// From the list of recent games. It still counts.
    pub removed: Stamped<bool>,
    /// The order of the stock was on show before it was won, so it is recorded apart.
    pub open_stock: bool,
    /// When the deal's puzzle was first solved. A puzzle is no part of the game, or of the records.
    pub puzzle_solved: Option<Stamp>,
    /// The moves, from the deal, of the last win that the solver had to search for. It might not find it again.
    pub known_win: Stamped<String>,
    /// The result that the latest link to the deal carried.
    pub to_beat: Stamped<Option<Score>>,
}

impl Play {
    pub fn new(deal: DealId) -> Play {
        Play {
            deal,
            pack: Vec::new(),
            lines: Vec::new(),
            sittings: Vec::new(),
            started: None,
            wins: Vec::new(),
            days: Vec::new(),
            given_up: Stamped::default(),
            removed: Stamped::default(),
            open_stock: false,
            puzzle_solved: None,
            known_win: Stamped::default(),
            to_beat: Stamped::default(),
        }
    }

    /// None for an arranged deal whose cards have yet to be fetched.
    pub fn start(&self) -> Option<Position> {
        crate::protocol::start_of(self.deal, &self.pack)
    }

    /// Replays every line.
    pub fn check(&self) -> Result<(), Damage> {
        let replay = |line: &Line| line.replay(self.deal, self.start().ok_or(Damage::Cards)?).map(drop);
        self.lines.iter().try_for_each(replay)
    }

    pub fn ms(&self) -> Millis {
        self.sittings.iter().fold(0, |sum, sitting| sum.saturating_add(sitting.ms))
    }

    pub fn help(&self) -> Help {
        self.sittings.iter().fold(Help::default(), |sum, sitting| sum.combine(sitting.help, u32::saturating_add))
    }

    pub fn win(&self) -> Option<Win> {
        self.wins.iter().copied().min_by_key(|win| (win.at, win.ms, win.moves))
    }

    pub fn has_moves(&self) -> bool {
        self.lines.iter().any(|line| !line.steps.is_empty())
    }

    pub fn line(&self, id: LineId) -> Option<&Line> {
        self.lines.iter().find(|line| line.id == id)
    }

    pub fn latest_line(&self) -> Option<&Line> {
        self.lines.iter().max_by_key(|line| line.order())
    }

    /// The line that Undo returns to from the start of a restarted one.
    pub(crate) fn line_before(&self, id: LineId) -> Option<&Line> {
        self.line(id).filter(|line| line.restarted)?;
        self.lines.iter().filter(|line| line.id != id && line.played > 0).max_by_key(|line| line.order())
    }

    /// When the player last changed it.
    pub fn played_at(&self) -> Option<Stamp> {
        self.latest_line().map(|line| line.at).max(self.started)
    }

    pub fn sitting_mut(&mut self, id: SittingId) -> &mut Sitting {
        let place = self.sittings.iter().position(|sitting| sitting.id == id).unwrap_or_else(|| {
            self.sittings.push(Sitting { id, ..Sitting::default() });
            self.sittings.len() - 1
        });
        &mut self.sittings[place]
    }

    pub fn add_day(&mut self, day: Day) {
        if !self.days.contains(&day) {
            self.days.push(day);
        }
    }

    /// Takes in another copy of the same game. Time, help and wins are never lost, and nor is a line, unless one
    /// copy has seen it and played on from it. (This is an observed-remove set, with sittings as its version vector.)
    pub fn merge(&mut self, other: &Play) {
        let unseen: Vec<_> = other.lines.iter().filter(|line| !self.has_seen(line)).cloned().collect();
        self.lines.retain(|line| !other.has_seen(line) || other.line(line.id).is_some_and(|it| it.edit == line.edit));
        self.lines.extend(unseen);
        self.drop_covered_lines();

        for theirs in &other.sittings {
            let ours = self.sitting_mut(theirs.id);
            ours.edits = ours.edits.max(theirs.edits);
            ours.ms = ours.ms.max(theirs.ms);
            ours.help = ours.help.combine(theirs.help, u32::max);
        }
        let mut wins = self.wins.clone();
        wins.extend(other.wins.iter().filter(|win| !self.wins.contains(win)));
        self.wins = wins.iter().copied().filter(|&win| !wins.iter().any(|later| later.supersedes(win))).collect();
        other.days.iter().for_each(|&day| self.add_day(day));
        if self.pack.is_empty() {
            self.pack.clone_from(&other.pack);
        }
        self.started = self.started.into_iter().chain(other.started).min();
        self.given_up.merge(&other.given_up);
        self.removed.merge(&other.removed);
        self.open_stock |= other.open_stock;
        self.puzzle_solved = self.puzzle_solved.into_iter().chain(other.puzzle_solved).min();
        self.known_win.merge(&other.known_win);
        self.to_beat.merge(&other.to_beat);
    }

    pub(crate) fn has_seen(&self, line: &Line) -> bool {
        self.sittings.iter().any(|sitting| sitting.id == line.id.sitting && sitting.edits >= line.edit)
    }

    pub(crate) fn drop_covered_lines(&mut self) {
        let latest = self.latest_line().map(|line| line.id);
        let is_covered = |line: &&Line| self.lines.iter().any(|other| line.is_covered_by(other));
        let covered: Vec<_> = self.lines.iter().filter(is_covered).map(|line| line.id).collect();
        self.lines.retain(|line| Some(line.id) == latest || !covered.contains(&line.id));
    }
}
