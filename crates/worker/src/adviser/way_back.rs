//! The latest position that the player saw and that has a known win, and whose fault it was that the game left it.

use patience_app::protocol::{Blame, Finding, Hint, Lesson};
use patience_coach::{Reviewer, correct};
use patience_core::{Move, Pile};

use super::Thought;

/// It glances at several positions, and looks hard at the one where it would stop.
const GLANCE_MS: f64 = 300.0;
const HARD_LOOK_MS: f64 = 2000.0;
const GIVE_UP_AFTER_MS: f64 = 6000.0;

impl Thought<'_> {
    /// None while a search is under way.
    pub fn way_back(&mut self) -> Option<Finding> {
        let Some(won) = self.last_winnable_stop()? else { return Some(Finding::NoWayBack) };
        let (played, Some(&next)) = (self.job.stops[won], self.job.stops.get(won + 1)) else { return self.outlook() };
        let way = self.way_to_win(played)?;
        let Some(better) = way.hint else { return Some(Finding::NoWayBack) };
        let (trail, step) = (&self.job.trail, self.job.trail.moves()[played..next].to_vec());
        let is_proved = trail.first_lost(&self.memory.book).is_some_and(|lost| lost <= next);
        let harm = correct(&trail.position(played), &step, &way.plan).and_then(|correction| correction.harm);
        let blame = self.blame(played, &step, &better, is_proved);
        let lesson = Lesson { is_proved, blame, harm: harm.filter(|_| blame == Blame::Mistake), better };
        Some(Finding::WayBack { played, line: way.line, lesson })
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
            self.wins(&job.trail.position(job.stops[place]), ms)?;
        }
        Some(won)
    }

    /// A step is a mistake only if the review would fault it, and the move that wins is one that could be seen.
    fn blame(&mut self, played: usize, step: &[Move], better: &Hint, is_proved: bool) -> Blame {
        let trail = &self.job.trail;
        if trail.position(played).top(Pile::Stock).is_none() {
            return if is_proved { Blame::Mistake } else { Blame::Unknown };
        }
        let Some(player) = self.player.as_deref_mut() else { return Blame::Unknown };
        // A judgement builds on those before it in the same turn.
        let turn_starts =
            trail.moves()[..played].iter().rposition(|&made| made == Move::Draw).map_or(0, |draw| draw + 1);
        let mut reviewer = Reviewer::new(&trail.position(turn_starts), player);
        let turn =
            trail.moves()[turn_starts..played].iter().try_for_each(|&made| reviewer.judge(made, player).map(drop));
        match turn.and_then(|()| reviewer.try_out(step, player)) {
            Ok(trial) if !trial.is_as_good && !better.needs_hindsight => Blame::Mistake,
            Ok(_) => Blame::BadLuck,
            Err(_) => Blame::Unknown,
        }
    }
}
