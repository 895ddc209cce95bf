//! Which move to suggest: the fair player's, unless that gives up the known win.

use patience_app::protocol::Hint;
use patience_coach::{Effort, suggest};
use patience_core::{Move, Position};
use patience_solver::promising_moves;

use super::{Course, Thought};

/// How long the solver looks for a win after the fair player's turn, and again after its first move. A hint may be
/// waiting.
const CHECK_MS: f64 = 150.0;

/// A win, and the hint that starts it.
pub struct Way {
    pub line: Vec<Move>,
    pub hint: Option<Hint>,
    /// What the hint's reason was read from.
    pub plan: Vec<Move>,
}

impl Thought<'_> {
    pub fn course(&mut self, position: &Position) -> Option<Course> {
        self.memory.course = Course::at(position, self.memory.course.as_ref(), self.player.as_deref_mut()?);
        self.memory.course.clone()
    }

    /// Lets the fair player play on from the end of its turn, on the real stock, until it meets a known win or fails.
    pub fn play_out(&mut self, course: &Course) {
        let Some(player) = self.player.as_deref_mut() else { return };
        if self.job.played_out.replace(course.from.key()) == Some(course.from.key()) {
            return;
        }
        let (book, mut line) = (&mut self.memory.book, course.plan.moves.clone());
        let mut position = course.after(&line);
        while !book.is_lost(position.key()) {
            if let Some(rest) = book.line(&position) {
                return book.add_win(&course.from, &[line, rest].concat());
            }
            let moves = player.plan(&position.view(), Effort::FULL).moves;
            let Some(next) = position.after(&moves).ok().filter(|_| !moves.is_empty()) else { return };
            position = next;
            line.extend(moves);
        }
    }

    /// For the trail's position at `index`, which has a known win. None while a search is under way.
    pub fn way_to_win(&mut self, index: usize) -> Option<Way> {
        let position = self.job.trail.position(index);
        let course = self.course(&position);
        let fair_line = match &course {
            Some(course) => self.win_along(course, index)?,
            None => None,
        };
        let needs_hindsight = course.is_some() && fair_line.is_none();
        let (line, plan) = match course.zip(fair_line) {
            Some((course, line)) => (line, course.plan.intention()),
            None => self.memory.book.line(&position).map(|line| (line.clone(), line)).unwrap_or_default(),
        };
        let hint = suggest(&position, &plan).map(|suggestion| Hint { suggestion, needs_hindsight });
        Some(Way { line, hint, plan })
    }

    /// A win that starts with the course's first gesture, if one can be found.
    fn win_along(&mut self, course: &Course, index: usize) -> Option<Option<Vec<Move>>> {
        self.play_out(course);
        let (turn, gesture) = (&course.plan.moves[..], course.first_gesture());
        if self.wins(&course.after(turn), CHECK_MS)? {
            return Some(self.memory.book.line(&course.after(turn)).map(|rest| [turn, &rest].concat()));
        }
        let known = self.memory.book.line(&course.from).filter(|line| line.starts_with(gesture));
        if known.is_some() || !self.wins(&course.after(gesture), CHECK_MS)? {
            return Some(known);
        }
        // A move that has to be taken back is no step towards the win.
        let line = self.memory.book.line(&course.after(gesture)).map(|rest| [gesture, &rest].concat());
        Some(line.filter(|line| !self.job.trail.is_revisited(index, line)))
    }

    /// Where no win is known: the best move to a position that this game has not seen. It is the fair player's, or
    /// until its model has come, the solver's.
    pub fn guess(&mut self) -> Option<Hint> {
        let (last, position) = (self.job.trail.last(), self.job.trail.position(self.job.trail.last()));
        let planned = self.course(&position).and_then(|course| suggest(&position, &course.plan.intention()));
        let is_new = |gesture: &[Move]| !self.job.trail.is_revisited(last, gesture);
        let suggestion = planned.filter(|planned| is_new(&planned.gesture)).or_else(|| {
            let plans = match self.player.as_deref_mut().map(|player| player.advise(&position.view(), Effort::FULL)) {
                Some(advice) => {
                    let others = advice.others.iter().map(|other| vec![other.first]);
                    [advice.plan.intention()].into_iter().chain(others).collect::<Vec<_>>()
                }
                None => promising_moves(&position).into_iter().map(|first| vec![first]).collect(),
            };
            plans.iter().filter_map(|plan| suggest(&position, plan)).find(|other| is_new(&other.gesture))
        })?;
        Some(Hint { suggestion, needs_hindsight: false })
    }
}
