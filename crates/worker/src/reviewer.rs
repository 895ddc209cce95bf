//! Reviews a game a slice at a time, and judges the player's attempts at its errors in between. It offers some of the
//! play-outs to another worker, and never waits for them.

use patience_app::protocol::{Attempt, Reply, ReviewQuestion, Reviewed};
use patience_coach::{Outcome, Player, Review};

/// The page draws the chart again for each report.
const REPORT_EVERY_MS: f64 = 250.0;
/// Enough to keep the other worker busy until this one next reads its mail.
const MOST_SHARED: usize = 3;

pub struct Reviewer {
    ticket: u32,
    review: Review,
    attempt: Option<Attempt>,
    /// The tasks that the other worker has yet to answer.
    shared: usize,
    is_in_background: bool,
    /// None once the final one is made.
    next_report: Option<f64>,
}

impl Reviewer {
    /// Goes on with the `earlier` review if the question is about that. None if the game is not legal.
    pub fn ask(question: ReviewQuestion, earlier: Option<Reviewer>) -> Option<Reviewer> {
        let ReviewQuestion { ticket, game, choices, attempt, is_in_background } = question;
        if let Some(earlier) = earlier.filter(|earlier| earlier.ticket == ticket) {
            return Some(Reviewer { attempt, is_in_background, ..earlier });
        }
        let review = Review::new(&game.start()?, choices).ok()?;
        Some(Reviewer { ticket, review, attempt, shared: 0, is_in_background, next_report: Some(0.0) })
    }

    pub fn accept(&mut self, ticket: u32, outcome: Outcome) {
        if ticket == self.ticket {
            self.shared = self.shared.saturating_sub(1);
            self.review.accept(outcome);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.attempt.is_some() || self.next_report.is_some()
    }

    /// Works for a little while.
    pub fn think(&mut self, player: &mut Player, now: f64) -> Option<Reply> {
        if let Some(attempt) = self.attempt.take() {
            let trial = self.review.try_out(attempt.step, &attempt.gesture, player);
            return Some(Reply::Reviewed(self.ticket, Reviewed::Tried(attempt, trial)));
        }
        if !self.is_in_background
            && self.shared < MOST_SHARED
            && let Some(task) = self.review.next_task()
        {
            self.shared += 1;
            return Some(Reply::Share(self.ticket, task));
        }
        self.review.advance(player);
        let is_final = self.review.is_final();
        self.next_report.filter(|&due| is_final || now >= due)?;
        self.next_report = (!is_final).then_some(now + REPORT_EVERY_MS);
        if self.is_in_background && !is_final {
            return Some(Reply::Reviewing);
        }
        Some(Reply::Reviewed(self.ticket, Reviewed::Report(self.review.report())))
    }
}
