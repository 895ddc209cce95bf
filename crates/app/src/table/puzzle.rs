//! A deal's puzzle on the table. Its moves are kept, as a game's are.

use patience_catalogue::puzzles;
use patience_core::History;

use super::Table;
use crate::play::Steps;
use crate::records::dailies;
use crate::study::Subject;
use crate::time::{Day, Moment};

impl Table {
    pub fn is_puzzle(&self) -> bool {
        self.look().is_some_and(|look| look.subject == Subject::Puzzle)
    }

    /// Sets the puzzle up as it was left. One that was left solved starts again if it `is_asked_for`, or has a day
    /// to win. `day` is the one that the calendar has chosen it for.
    pub(crate) fn pose(&mut self, day: Option<Day>, is_asked_for: bool, now: Moment) {
        let mut posed = History::starting_at(self.deal(), self.own.history().start());
        // The dock says so if there is no such puzzle.
        let setup = puzzles::find(self.deal()).and_then(|puzzle| puzzle.moves().ok()).unwrap_or_default();
        posed.play_line(&setup).expect("the catalogue has replayed these moves");
        for day in day.into_iter().chain(dailies::day_of_puzzle(self.deal(), now.day)) {
            self.own.puzzle().days.insert(day);
        }
        let work = &self.own.play().puzzle;
        let ((steps, played), starts_again) = (&work.moves.value, is_asked_for || work.has_a_day_to_win());
        let left = steps.replay(posed.clone(), *played).ok();
        let shown = left.filter(|left| !(starts_again && left.position().is_decided())).unwrap_or(posed.clone());
        self.show_puzzle(posed, shown);
    }

    /// After each change of its position. It is solved as soon as only Finish is left to do.
    pub(crate) fn note_puzzle(&mut self, now: Moment) {
        let setup = self.history().played().len() - self.moves_made();
        if !self.is_puzzle() || setup == 0 {
            return;
        }
        let history = self.history();
        let made = history.steps().zip(history.stops()).filter(|&(_, stop)| stop >= setup).map(|(step, _)| step);
        let (moves, is_solved) = ((Steps::new(made), self.moves_made()), self.position().is_decided());
        let own_day = dailies::day_of_puzzle(self.deal(), now.day);
        let work = self.own.puzzle();
        work.moves.set(moves, now.at);
        if is_solved {
            work.days.extend(own_day);
            work.solve(now.at);
        }
    }
}
