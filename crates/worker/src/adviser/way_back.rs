//! The latest position that the player saw and that has a known win, and whose fault it was that the game left it.

use patience_app::protocol::{Blame, Finding, Hint, LastWin, Lesson, Task};
use patience_coach::{Correction, correct, try_out};
use patience_core::{Move, Pile, Position, Step};

use super::Thought;

/// It glances at several positions, and looks hard at the one where it would stop.
const GLANCE_MS: f64 = 300.0;
const HARD_LOOK_MS: f64 = 2000.0;
const GIVE_UP_AFTER_MS: f64 = 6000.0;

impl Thought<'_> {
    /// None while a search is under way.
    pub fn way_back(&mut self) -> Option<Finding> {
        Some(match self.last_win()? {
            LastWin::Stands => self.outlook()?,
            LastWin::Left { played, lesson } => {
                Finding::WayBack { played, line: self.way_to_win(played)?.line, lesson }
            }
            LastWin::NoneKnown => Finding::NoWayBack,
        })
    }

    /// None while a search is under way.
    pub fn last_win(&mut self) -> Option<LastWin> {
        if self.job.trail.position(self.job.trail.last()).is_won() {
            return Some(LastWin::Stands);
        }
        let Some(won) = self.last_winnable_stop()? else { return Some(LastWin::NoneKnown) };
        let (played, Some(&next)) = (self.job.stops[won], self.job.stops.get(won + 1)) else {
            return Some(LastWin::Stands);
        };
        let way = self.way_to_win(played)?;
        let trail = &self.job.trail;
        let (position, made) = (trail.position(played), Step::from_moves(&trail.moves()[played..next]).gesture);
        let is_proved = trail.first_lost(&self.memory.book).is_some_and(|lost| lost <= next);
        let (Some(hint), Some(Correction { better, harm })) = (way.hint, correct(&position, &made, &way.line)) else {
            return Some(LastWin::NoneKnown);
        };
        let better = Hint { suggestion: better, ..hint };
        let blame = self.blame(&position, &made, &better, is_proved);
        Some(LastWin::Left { played, lesson: Lesson { made, is_proved, blame, harm, better } })
    }

    /// Its place among the stops. Halves the stretch between the last that is won and the first that is lost or
    /// undecided.
    fn last_winnable_stop(&mut self) -> Option<Option<usize>> {
        let (job, book) = (&*self.job, &self.memory.book);
        let won = job.stops.iter().rposition(|&stop| book.is_won(job.trail.key(stop)));
        let first_open = won.map_or(0, |won| won + 1);
        let lost = job.trail.first_lost(book);
        let proved_end = job.stops.partition_point(|&stop| lost.is_none_or(|lost| stop < lost));
        let was_glanced_at = |&place: &usize| job.has_tried(job.trail.key(job.stops[place]), GLANCE_MS);
        let end = (first_open..proved_end).find(was_glanced_at).unwrap_or(proved_end);
        if self.now - job.started < GIVE_UP_AFTER_MS && first_open < proved_end {
            let (place, ms) =
                if first_open < end { (first_open.midpoint(end), GLANCE_MS) } else { (first_open, HARD_LOOK_MS) };
            // If that is known with no search, the halving goes on with the next call.
            self.wins(&job.trail.position(job.stops[place]), ms).filter(|&wins| !wins)?;
        }
        Some(won)
    }

    /// A gesture is a mistake only if play-outs confirm that, and the move that wins is one that could be seen.
    fn blame(&mut self, position: &Position, made: &[Move], better: &Hint, is_proved: bool) -> Blame {
        if position.top(Pile::Stock).is_none() {
            return if is_proved { Blame::Mistake } else { Blame::Unknown };
        }
        // A review has judgements of its own.
        let player = self.player.as_deref_mut().filter(|_| self.job.task == Task::WayBack);
        match player.and_then(|player| try_out(position, made, player)) {
            Some(trial) if trial.is_as_good => Blame::BadLuck,
            Some(_) if !better.needs_hindsight => Blame::Mistake,
            Some(_) | None => Blame::Unknown,
        }
    }
}
