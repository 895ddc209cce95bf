//! The logic of the dock, which controls a replay, the solution, a review or a puzzle.
//!
//! It runs in a later program than the table, so it sees the table as a [`Showing`], and changes it by [`Direction`]s.

mod analysis;
mod remark;

use patience_core::{Move, Position};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

pub use analysis::{Analysis, Story, TurningPoint};
pub use remark::{Quiz, Remark};

use crate::advice::Pointers;
use crate::protocol::{Attempt, Request, Reviewed, Transcript};
use crate::table::Subject;

const FASTEST: u32 = 8;
const SLOWEST_PAUSE_MS: u32 = 800;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Showing {
    pub subject: Subject,
    /// The moves under study.
    pub game: Transcript,
    /// How many of them come before each step.
    pub stops: Vec<usize>,
    /// The table has so many of them played, and then the `detour`.
    pub shared: usize,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub detour: Vec<Move>,
    pub open_stock: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Direction {
    /// Show the position after so many of the moves under study.
    Seek(usize),
    Point(Pointers),
    Finish,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Shown(Showing),
    /// The table has something to say, so the player is busy with it.
    Interrupted,
    Reviewed(Reviewed),
    Control(Control),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Seek(usize),
    /// The same, to hear about a turning point.
    Visit(usize),
    Back,
    Forward,
    PlayOrPause,
    NextSpeed,
    /// The pause between two moves is over.
    Tick,
    Find,
    Reveal,
    Retry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Direct(Direction),
    /// A review goes to a new worker, and an attempt to the one that has the review.
    Ask(Request),
}

pub struct Study {
    showing: Showing,
    start: Position,
    analysis: Analysis,
    has_failed: bool,
    is_playing: bool,
    speed: u32,
    /// Where the table was last told to go.
    sought: usize,
    was_sent_here: bool,
    /// The number of moves before the error that the player is working on.
    quiz: Option<(usize, Quiz)>,
    /// What the table points at, as far as the dock knows.
    pointers: Pointers,
    effects: Vec<Effect>,
}

impl Study {
    /// None if the deal's cards are not known.
    pub fn begin(showing: Showing) -> Option<(Study, Vec<Effect>)> {
        let mut study = Study {
            start: showing.game.start()?,
            analysis: Analysis::default(),
            has_failed: false,
            is_playing: matches!(showing.subject, Subject::Replay | Subject::Solution),
            speed: 1,
            sought: showing.shared,
            was_sent_here: false,
            quiz: None,
            pointers: Pointers::default(),
            effects: Vec::new(),
            showing,
        };
        let Showing { subject, game, .. } = &study.showing;
        study.effects.extend(match subject {
            Subject::Review => Some(Effect::Ask(Request::Review(game.clone()))),
            _ => None,
        });
        let effects = std::mem::take(&mut study.effects);
        Some((study, effects))
    }

    pub fn is_about(&self, showing: &Showing) -> bool {
        (self.showing.subject, &self.showing.game) == (showing.subject, &showing.game)
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Shown(showing) => self.follow(showing),
            Event::Interrupted => self.is_playing = false,
            Event::Reviewed(Reviewed::Opening(chance)) => self.analysis.opening = Some(chance),
            Event::Reviewed(Reviewed::Moves(judgements)) => self.analysis.judgements.extend(judgements),
            Event::Reviewed(Reviewed::Failed) => self.has_failed = true,
            Event::Reviewed(Reviewed::Tried(attempt, trial)) => {
                if self.quiz == Some((attempt.after, Quiz::Judging)) && self.attempt(attempt.after) == attempt {
                    self.quiz = Some((attempt.after, Quiz::Tried(trial)));
                }
            }
            Event::Control(control) => self.control(control),
        }
        let pointers = self.remark().pointers();
        // After a seek, the table will say where it is, and that is the time to point.
        if self.effects.is_empty() && pointers != self.pointers {
            self.pointers = pointers.clone();
            self.effects.push(Effect::Direct(Direction::Point(pointers)));
        }
        std::mem::take(&mut self.effects)
    }

    pub fn showing(&self) -> &Showing {
        &self.showing
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The number of moves under study.
    pub fn length(&self) -> usize {
        self.showing.game.moves.len()
    }

    /// On the table.
    pub fn position(&self) -> Position {
        self.position_after(self.showing.shared).after(&self.showing.detour).unwrap_or_else(|_| self.start.clone())
    }

    pub fn can_finish(&self) -> bool {
        !self.showing.detour.is_empty() && self.position().finishing_moves().is_some()
    }

    pub fn is_thinking(&self) -> bool {
        self.showing.subject == Subject::Review && !self.has_failed && self.analysis.judged() < self.length()
    }

    pub fn awaits_worker(&self) -> bool {
        self.is_thinking() || !self.has_failed && matches!(self.quiz, Some((_, Quiz::Judging)))
    }

    pub fn speed(&self) -> u32 {
        self.speed
    }

    /// Until the next move, while it plays.
    pub fn pause_ms(&self) -> Option<u32> {
        self.is_playing.then_some(SLOWEST_PAUSE_MS / self.speed)
    }

    /// The nearest turning points before and after the position on show.
    pub fn neighbours(&self) -> [Option<usize>; 2] {
        let (points, here) = (self.analysis.turning_points(), self.quiz.map_or(self.showing.shared, |(at, _)| at));
        let mut places = points.iter().map(|point| point.at);
        [places.clone().rfind(|&at| at < here), places.find(|&at| at > here)]
    }

    fn position_after(&self, played: usize) -> Position {
        self.start.after(&self.showing.game.moves[..played]).unwrap_or_else(|_| self.start.clone())
    }

    /// Whether a step starts after so many moves. An error inside a step gets a stop of its own.
    fn is_stop(&self, played: usize) -> bool {
        self.showing.stops.binary_search(&played).is_ok() || self.analysis.error_after(played).is_some()
    }

    fn stop_after(&self, played: usize) -> usize {
        (played + 1..self.length()).find(|&later| self.is_stop(later)).unwrap_or(self.length())
    }

    fn control(&mut self, control: Control) {
        let (shared, is_on_line) = (self.showing.shared, self.showing.detour.is_empty());
        let error = self.quiz.map_or(shared, |(at, _)| at);
        match control {
            Control::Seek(played) | Control::Visit(played) => self.seek(played.min(self.length())),
            Control::Back if is_on_line => self.seek((0..shared).rfind(|&earlier| self.is_stop(earlier)).unwrap_or(0)),
            Control::Back => self.seek(shared),
            Control::Forward => self.seek(self.stop_after(shared)),
            Control::PlayOrPause if self.is_playing => self.is_playing = false,
            Control::PlayOrPause => {
                self.play_to(if shared == self.length() { 0 } else { self.stop_after(shared) });
            }
            Control::NextSpeed => self.speed = if self.speed < FASTEST { self.speed * 2 } else { 1 },
            Control::Tick if self.is_playing => self.play_to(self.stop_after(shared)),
            Control::Tick => {}
            Control::Find | Control::Reveal => {
                self.seek(error);
                self.quiz = Some((error, if control == Control::Find { Quiz::Asking } else { Quiz::Revealed }));
            }
            Control::Retry => {
                (self.analysis, self.has_failed, self.quiz) = (Analysis::default(), false, None);
                self.effects.push(Effect::Ask(Request::Review(self.showing.game.clone())));
            }
        }
        self.was_sent_here = matches!(control, Control::Visit(_)) || self.was_sent_here && self.effects.is_empty();
    }

    /// Playing stops at the end, and at a turning point.
    fn play_to(&mut self, played: usize) {
        self.seek(played);
        self.is_playing =
            played < self.length() && self.analysis.turning_points().iter().all(|point| point.at != played);
    }

    fn seek(&mut self, played: usize) {
        (self.sought, self.is_playing, self.quiz) = (played, false, None);
        if (played, true) != (self.showing.shared, self.showing.detour.is_empty()) {
            self.effects.push(Effect::Direct(Direction::Seek(played)));
        }
    }

    /// Takes in what the table now shows.
    fn follow(&mut self, showing: Showing) {
        let before = std::mem::replace(&mut self.showing, showing);
        if (before.shared, &before.detour) == (self.showing.shared, &self.showing.detour) {
            return;
        }
        // The table drops its pointers with each change of position.
        self.pointers = Pointers::default();
        if (self.showing.shared, true) == (self.sought, self.showing.detour.is_empty())
            && self.quiz.is_none_or(|(_, quiz)| matches!(quiz, Quiz::Asking | Quiz::Revealed))
        {
            return;
        }
        // The player has moved, undone or redone on the table itself.
        (self.is_playing, self.was_sent_here, self.sought) = (false, false, self.showing.shared);
        let from_error =
            Some(before.shared).filter(|&at| before.detour.is_empty() && self.analysis.error_after(at).is_some());
        let has_moved_on = self.showing.shared + self.showing.detour.len() > before.shared;
        self.quiz = match (self.quiz, from_error) {
            (Some((at, _)), _) if self.attempt(at).moves.is_empty() && self.showing.shared == at => {
                Some((at, Quiz::Asking))
            }
            (Some((at, Quiz::Asking)), _) if has_moved_on => Some((at, Quiz::Judging)),
            (None, Some(at)) if has_moved_on && self.showing.shared == at => Some((at, Quiz::Judging)),
            _ => None,
        };
        if let Some((at, Quiz::Judging)) = self.quiz {
            self.effects.push(Effect::Ask(Request::Try(self.attempt(at))));
        }
    }

    /// What the player has tried in place of the error that they are working on.
    pub fn attempt_at_error(&self) -> Vec<Move> {
        self.quiz.map(|(at, _)| self.attempt(at).moves).unwrap_or_default()
    }

    /// All that is played on the table after so many moves.
    fn attempt(&self, after: usize) -> Attempt {
        let Showing { game, shared, detour, .. } = &self.showing;
        Attempt { after, moves: [game.moves.get(after..*shared).unwrap_or_default(), detour].concat() }
    }
}
