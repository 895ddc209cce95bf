//! A study is a replay, the solution, a review, a puzzle or a drill. Its controls are in the dock.

mod drill;
mod points;
mod posing;
mod remark;
mod review;
mod solving;
mod story;

use patience_core::{DealId, History, Move, Position};

pub use drill::{DrillStage, Drilling};
pub use points::{Kind, TurningPoint};
pub use posing::{Fault, Posing, PuzzleStage};
pub use remark::{Critique, Fall, Fate, Remark, Stage};
pub(crate) use review::{Focus, GameReview};
pub(crate) use solving::{Solving, Standing};
pub use story::{Story, Summary};

const FASTEST: u32 = 8;
const SLOWEST_PAUSE_MS: u32 = 800;

/// What the player looks at. All but a position are studies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Position,
    Replay,
    Solution,
    Review,
    Puzzle,
    Drill,
}

impl Subject {
    /// Whether it is a position to solve, which no move can be undone from.
    pub fn is_exercise(self) -> bool {
        matches!(self, Subject::Puzzle | Subject::Drill)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// To the position after so many moves, or the next one that the player saw.
    Seek(usize),
    Back,
    Forward,
    PlayOrPause,
    NextSpeed,
    /// The pause between two moves is over.
    Tick,
    /// Lets the player choose again, in place of the move under discussion.
    Retry,
    /// What was wrong with that move, and then the better one.
    Explain,
    ShowPlan,
    SumUp,
    /// After a failure.
    ReviewAgain,
}

/// All that the dock shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub subject: Subject,
    /// Whether the moves are the player's own.
    pub is_own: bool,
    /// The number of moves under study, and how many of them are played.
    pub length: usize,
    pub shown: usize,
    /// Whether the player has made other moves from there.
    pub has_strayed: bool,
    pub playback: Playback,
    pub remark: Remark,
    pub chart: Option<Chart>,
    pub can_finish: bool,
    pub can_take_over: bool,
}

/// A review, as far as it has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    /// Numbers of moves, each with the chance after so many.
    pub chances: Vec<(usize, f32)>,
    /// The one that decided the game comes first, and then the others by their weight.
    pub points: Vec<TurningPoint>,
    /// From 0 to 1, until it is final.
    pub progress: Option<f32>,
    pub accuracy: Option<u8>,
}

impl Chart {
    pub fn chance_after(&self, moves: usize) -> Option<f32> {
        self.chances.iter().find(|&&(made, _)| made == moves).map(|&(_, chance)| chance)
    }
}

impl Study {
    /// The turning point after the position on show, and after the last the first.
    pub fn next_point(&self) -> Option<usize> {
        let places = self.chart.iter().flat_map(|chart| &chart.points).map(|point| point.at);
        places.filter(|&at| at != self.shown).min_by_key(|&at| (at < self.shown, at))
    }

    /// Whether the player is making the moves, rather than watching them.
    pub fn is_played(&self) -> bool {
        let has_tried = |it: &Critique| matches!(it.stage, Stage::Judging | Stage::Tried { .. });
        match &self.remark {
            Remark::Practice => true,
            Remark::Critique(critique) if has_tried(critique) => true,
            _ => self.has_strayed || self.subject.is_exercise(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    pub is_playing: bool,
    pub speed: u32,
}

impl Playback {
    pub(crate) fn of(subject: Subject) -> Playback {
        Playback { is_playing: matches!(subject, Subject::Replay | Subject::Solution), speed: 1 }
    }

    /// Until the next move, while it plays.
    pub fn pause_ms(self) -> Option<u32> {
        self.is_playing.then_some(SLOWEST_PAUSE_MS / self.speed)
    }

    pub(crate) fn change_speed(&mut self) {
        self.speed = if self.speed < FASTEST { self.speed * 2 } else { 1 };
    }
}

/// Where the table stands among the moves under study.
pub(crate) struct Place<'a> {
    studied: &'a History<DealId>,
    shown: &'a History<DealId>,
    /// How many moves come before each step, and then how many there are.
    pub stops: Vec<usize>,
    /// How many whole steps are played as they were.
    pub step: usize,
}

impl<'a> Place<'a> {
    pub fn new(studied: &'a History<DealId>, shown: &'a History<DealId>) -> Place<'a> {
        let stops: Vec<_> = studied.stops().chain([studied.played().len()]).collect();
        let shared = studied.played().iter().zip(shown.played()).take_while(|(a, b)| a == b).count();
        Place { studied, shown, step: stops.partition_point(|&stop| stop <= shared) - 1, stops }
    }

    pub fn length(&self) -> usize {
        self.studied.played().len()
    }

    /// The moves of those steps.
    pub fn shared(&self) -> usize {
        self.stops[self.step]
    }

    pub fn has_strayed(&self) -> bool {
        self.shown.played().len() > self.shared()
    }

    pub fn next_stop(&self) -> usize {
        self.stops.get(self.step + 1).copied().unwrap_or(self.length())
    }

    pub fn previous_stop(&self) -> usize {
        self.stops[self.step.saturating_sub(usize::from(!self.has_strayed()))]
    }

    /// The first stop at or beyond `moves`, going that way from here.
    pub fn stop_towards(&self, moves: usize) -> usize {
        let mut stops = self.stops.iter().copied();
        let stop =
            if moves > self.shared() { stops.find(|&stop| stop >= moves) } else { stops.rfind(|&stop| stop <= moves) };
        stop.unwrap_or(self.length())
    }

    fn before(&self, step: usize) -> Position {
        let mut history = self.studied.clone();
        history.seek(self.stops[step]);
        history.position().clone()
    }

    fn gesture(&self, step: usize) -> Option<Vec<Move>> {
        self.studied.steps().nth(step).map(|step| step.gesture)
    }

    /// The gesture made on the table in place of this step, if nothing has been made since.
    fn made_instead(&self, step: usize) -> Option<Vec<Move>> {
        let played = self.shown.stops().zip(self.shown.steps()).filter(|&(stop, _)| stop < self.shown.played().len());
        played.last().filter(|&(stop, _)| stop == self.stops[step] && step <= self.step).map(|(_, made)| made.gesture)
    }
}
