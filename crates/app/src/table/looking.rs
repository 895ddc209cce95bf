//! Looking at moves that are not the player's own: a link's position, a replay, or the solution.

use patience_core::{DealId, History, Move};

use super::{Context, Mode, Table};
use crate::link;
use crate::notice::Announcement;

const FASTEST: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Position,
    Replay,
    Solution,
}

/// It has a history of its own, so nothing done here moves a card of the player's game.
pub struct Look {
    pub subject: Subject,
    pub playback: Option<Playback>,
    pub(super) history: History<DealId>,
    /// Whether a move by hand means playing on from here. It does where that puts no game of one's own aside.
    pub(super) move_takes_over: bool,
    /// How many of the moves have been seen.
    seen: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    pub paused: bool,
    pub speed: u32,
}

impl Playback {
    const START: Playback = Playback { paused: false, speed: 1 };

    pub fn pause_ms(self) -> u32 {
        800 / self.speed
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The pause between two moves is over.
    Tick,
    Step,
    PlayOrPause,
    NextSpeed,
}

impl Table {
    /// What the address bar should show. A solution is not shared, so its address is that of the game.
    pub fn address(&self) -> String {
        let history = self.history();
        match self.look().map(|look| look.subject) {
            Some(Subject::Position) => link::to_position(self.deal(), history.played()),
            Some(Subject::Replay) => link::to_replay(self.deal(), &[history.played(), history.undone()].concat()),
            Some(Subject::Solution) | None => link::to_deal(self.deal()),
        }
    }

    /// Shows the moves of a link, unless they are just those of the player's own game.
    pub(crate) fn look_at(&mut self, mut history: History<DealId>, replay: bool) {
        if history.played().is_empty() || !replay && history.played() == self.own.history().played() {
            return;
        }
        let move_takes_over = !replay && !history.position().is_won() && !self.own.play().has_moves();
        if replay {
            history.seek(0);
        }
        let subject = if replay { Subject::Replay } else { Subject::Position };
        let (playback, seen) = (replay.then_some(Playback::START), history.played().len());
        self.mode = Mode::Looking(Box::new(Look { subject, playback, history, move_takes_over, seen }));
        self.redealt();
        self.also_announce(Announcement::Looking(subject));
    }

    pub(super) fn watch(&mut self, solution: &[Move]) {
        let mut history = self.history().clone();
        let seen = history.played().len();
        for &next in solution {
            if history.play(&[next]).is_err() {
                break;
            }
        }
        history.seek(seen);
        let move_takes_over = self.look().is_none_or(|look| look.move_takes_over);
        let (subject, playback) = (Subject::Solution, Some(Playback::START));
        self.mode = Mode::Looking(Box::new(Look { subject, playback, history, move_takes_over, seen }));
        self.notice = None;
        self.announce(Announcement::Looking(Subject::Solution));
    }

    pub(super) fn control(&mut self, control: Control, context: &mut Context) {
        let Some(playback) = self.playback_mut() else { return };
        match control {
            Control::PlayOrPause => playback.paused = !playback.paused,
            Control::NextSpeed => playback.speed = if playback.speed < FASTEST { playback.speed * 2 } else { 1 },
            Control::Tick if playback.paused => {}
            Control::Tick | Control::Step => {
                playback.paused = control == Control::Step;
                self.redo(context);
            }
        }
    }

    fn playback_mut(&mut self) -> Option<&mut Playback> {
        if let Mode::Looking(look) = &mut self.mode { look.playback.as_mut() } else { None }
    }

    pub(super) fn pause(&mut self) {
        if let Some(playback) = self.playback_mut() {
            playback.paused = true;
        }
    }

    /// Moves that are seen for the first time are help with the deal, unless they replay one that is won.
    pub(super) fn count_watched(&mut self) {
        let Mode::Looking(look) = &mut self.mode else { return };
        let played = look.history.played().len();
        let is_help = match look.subject {
            Subject::Position => false,
            Subject::Replay => self.own.play().win().is_none(),
            Subject::Solution => true,
        };
        if is_help && played > look.seen {
            self.own.help().watched += (played - look.seen) as u32;
            look.seen = played;
        }
        if look.history.undone().is_empty() && look.playback.take().is_some() {
            look.move_takes_over = false;
        }
    }

    /// Makes the position on show the player's own. A won one has nothing left to play.
    pub(super) fn take_over(&mut self, context: &Context) {
        if let Some(look) = self.look().filter(|_| !self.position().is_won()) {
            let history = look.history.clone();
            self.own.adopt(&history, context.now);
            self.mode = Mode::Playing;
        }
    }

    pub(super) fn stop_looking(&mut self) {
        if self.look().is_some() {
            self.mode = Mode::Playing;
            self.announce(Announcement::Deal(self.deal()));
            self.position_changed(None);
        }
    }
}
