//! The player's own game while it is on the table: the one place where a game is changed by playing.

use patience_core::{DealId, History, Move, Position, Step};

use crate::play::{Help, Line, LineId, Play, Sitting, SittingId, Win};
use crate::time::{Day, Millis, Stamp};

pub struct OwnGame {
    play: Play,
    sitting: SittingId,
    /// None until there is a line to keep.
    line: Option<LineId>,
    history: History<DealId>,
    /// On the monotonic clock, while the game's clock runs.
    counted_until: Option<Millis>,
    /// Whether there is more to save than time.
    changed: bool,
}

impl OwnGame {
    /// Opens the wanted line, or else the latest. One that does not replay stays as it is, beside a fresh one.
    pub(crate) fn open(play: Play, start: Position, wanted: Option<LineId>, sitting: SittingId) -> OwnGame {
        let line = wanted.and_then(|id| play.line(id)).or(play.latest_line()).map(|line| line.id);
        let history = History::starting_at(play.deal, start);
        let mut own = OwnGame { play, sitting, line: None, history, counted_until: None, changed: false };
        own.turn_to(line);
        own
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn history(&self) -> &History<DealId> {
        &self.history
    }

    pub fn line(&self) -> Option<LineId> {
        self.line
    }

    /// The monotonic time up to which [`Play::ms`] has counted, if the clock is running.
    pub fn running_since(&self) -> Option<Millis> {
        self.counted_until
    }

    /// The figures of the line on the table, as a win.
    pub fn score(&self) -> Win {
        let (play, moves) = (&self.play, self.history.played().len() as u32);
        Win { at: play.win().map_or(0, |win| win.at), ms: play.ms(), moves, help: play.help(), finished: true }
    }

    pub(crate) fn is_damaged(&self) -> bool {
        self.line.is_none() && !self.play.lines.is_empty()
    }

    pub(crate) fn can_undo_restart(&self) -> bool {
        self.line.is_some_and(|line| self.play.line_before(line).is_some())
    }

    pub(crate) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    /// Adds the time since the last call, and says whether the clock is to run from now on.
    pub(crate) fn count_time(&mut self, now: Millis, in_view: bool) {
        if let Some(before) = self.counted_until {
            self.play.sitting_mut(self.sitting).ms += now.saturating_sub(before);
        }
        let under_way = self.play.started.is_some() && !self.history.position().is_won();
        self.counted_until = (in_view && under_way).then_some(now);
    }

    pub(super) fn help(&mut self) -> &mut Help {
        &mut self.touch().help
    }

    /// A game is saved only once it has a sitting.
    fn touch(&mut self) -> &mut Sitting {
        self.changed = true;
        self.play.sitting_mut(self.sitting)
    }

    pub(super) fn open_stock(&mut self) {
        if !self.play.open_stock && self.play.win().is_none() {
            self.play.open_stock = true;
            self.touch();
        }
    }

    pub(super) fn solve_puzzle(&mut self, now: Stamp) {
        self.play.puzzle_solved.get_or_insert(now);
        self.touch();
    }

    /// Only a game that is under way has a use for it.
    pub(super) fn keep_known_win(&mut self, moves: String, now: Stamp) {
        if self.play.has_moves() && self.play.win().is_none() {
            self.play.known_win.set(moves, now);
            self.touch();
        }
    }

    pub(super) fn add_day(&mut self, day: Day) {
        self.changed |= !self.play.days.contains(&day);
        self.play.add_day(day);
    }

    /// Plays a step of the player's own.
    pub(super) fn make(&mut self, step: &[Move], now: Stamp) -> bool {
        let undone = self.history.undone();
        let is_winning = || self.history.position().after(undone).is_ok_and(|end| end.is_won());
        // A finished game keeps its moves, so playing on from the middle of it forks.
        let forks = self.play.win().is_some() && !undone.is_empty() && is_winning();
        if self.history.play_step(&Step::from_moves(step)).is_err() {
            return false;
        }
        if forks {
            self.line = None;
        }
        self.write(now, false);
        self.play.started.get_or_insert(now);
        self.take_up(now);
        self.note_win(now);
        true
    }

    /// Undoes or redoes.
    pub(super) fn travel(&mut self, now: Stamp, change: impl FnOnce(&mut History<DealId>) -> bool) -> bool {
        let moved = change(&mut self.history);
        if moved {
            self.write(now, false);
        }
        moved
    }

    pub(super) fn restart(&mut self, now: Stamp) -> bool {
        let has_moved = !self.history.played().is_empty();
        if has_moved {
            self.history = History::starting_at(self.play.deal, self.history.start());
            self.line = None;
            self.write(now, true);
        }
        has_moved
    }

    pub(super) fn undo_restart(&mut self, now: Stamp) -> bool {
        let before = self.line.and_then(|line| self.play.line_before(line)).map(|line| line.id);
        let turned = self.turn_to(before);
        if turned {
            self.write(now, false);
        }
        turned
    }

    /// Plays on from the position of `other`. The line that was here is kept, unless that only continues it.
    pub(super) fn adopt(&mut self, other: History<DealId>, now: Stamp) {
        let moves = other.played();
        let shared = moves.iter().zip(self.history.played()).take_while(|(theirs, ours)| theirs == ours).count();
        self.help().borrowed += (moves.len() - shared) as u32;
        self.history = other;
        self.line = None;
        self.write(now, false);
    }

    pub(crate) fn give_up(&mut self, now: Stamp) {
        if self.play.started.is_some() && self.play.win().is_none() && !self.play.given_up.value {
            self.play.given_up.set(true, now);
        }
    }

    /// Reopens a game that was given up or removed.
    pub(crate) fn take_up(&mut self, now: Stamp) {
        for flag in [&mut self.play.given_up, &mut self.play.removed].into_iter().filter(|flag| flag.value) {
            flag.set(false, now);
        }
    }

    /// Merges a stored copy in, and says whether the table has to show another line. It does if its own was played
    /// on elsewhere, and with `follow_news` also if the latest line is one that it has not seen.
    pub(super) fn absorb(&mut self, copy: &Play, follow_news: bool) -> bool {
        let news = copy.latest_line().filter(|line| !self.play.has_seen(line)).map(|line| line.id);
        self.play.merge(copy);
        let latest = self.play.latest_line().map(|line| line.id);
        let stays = match self.line {
            Some(line) => self.play.line(line).is_some() && !(follow_news && news.is_some() && news == latest),
            None => news.is_none(),
        };
        !stays && self.turn_to(latest)
    }

    fn turn_to(&mut self, id: Option<LineId>) -> bool {
        let line = id.and_then(|id| self.play.line(id));
        let Some(Ok(history)) = line.map(|line| line.replay(self.play.deal, self.history.start())) else {
            return false;
        };
        (self.history, self.line) = (history, id);
        true
    }

    /// Writes the history into its line, or into a new one if it has none.
    fn write(&mut self, now: Stamp, restarted: bool) {
        let at = now.max(self.play.latest_line().map_or(0, |line| line.at + 1));
        let place = self.play.lines.iter().position(|line| Some(line.id) == self.line);
        let old = place.map(|place| self.play.lines.remove(place));
        let sitting = self.play.sitting_mut(self.sitting);
        sitting.edits += 1;
        let edit = sitting.edits;
        let own_id = self.line.filter(|id| id.sitting == self.sitting);
        let id = own_id.unwrap_or(LineId { sitting: self.sitting, first_edit: edit });
        let (steps, played) = (Line::steps_of(&self.history), self.history.played().len());
        let restarted = old.map_or(restarted, |old| old.restarted);
        self.play.lines.push(Line { id, edit, at, steps, played, restarted });
        self.play.drop_covered_lines();
        (self.line, self.changed) = (Some(id), true);
    }

    /// A game is won as soon as only Finish is left to do.
    fn note_win(&mut self, now: Stamp) {
        let position = self.history.position();
        let finished = position.is_won();
        let Some(rest) = position.finishing_moves().or(finished.then(Vec::new)) else { return };
        let score = self.score();
        let win = Win { moves: score.moves + rest.len() as u32, finished, ..score };
        match self.play.wins.iter_mut().min_by_key(|first| first.at) {
            Some(first) if !first.finished => *first = win,
            Some(_) => {}
            None => {
                self.play.wins.push(Win { at: now, ..win });
                self.play.known_win.set(String::new(), now);
            }
        }
    }
}
