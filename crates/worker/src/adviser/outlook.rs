//! Can the position on the table be won?

use patience_app::protocol::{Finding, Outlook, Past, Task, Verdict};
use patience_coach::{Effort, percent};
use patience_core::Pile;

use super::Thought;

const DEAD_END_BUDGET: usize = 10_000;
/// After this, the page is told what is known so far, and the search goes on.
const FIRST_ANSWER_MS: f64 = 200.0;
/// Then it spares the battery.
const SEARCH_MS: f64 = 6000.0;
const LONGER_SEARCH_MS: f64 = 45_000.0;
/// For the deal of a lost game, if no win has been known at any point.
const DEAL_SEARCH_MS: f64 = 2500.0;

impl Thought<'_> {
    /// The last answer; none while a search is under way.
    pub fn outlook(&mut self) -> Option<Finding> {
        let (last, position) = (self.job.trail.last(), self.job.trail.position(self.job.trail.last()));
        if !self.is_lost() {
            self.play_on(&position);
            let allowed_ms = if self.job.task == Task::ThinkLonger { LONGER_SEARCH_MS } else { SEARCH_MS };
            if self.wins(&position, allowed_ms)? {
                let way = self.way_to_win(last)?;
                let (verdict, is_hard_won) = (Verdict::Winnable(way.line), self.job.has_found_win);
                return Some(Finding::Outlook(Outlook { verdict, hint: way.hint, is_hard_won }));
            }
        } else if self.past() == Past::NoWinKnown {
            self.wins(&self.job.trail.position(0), DEAL_SEARCH_MS)?;
        }
        Some(self.without_a_win(false))
    }

    /// Something to show while a search takes its time.
    pub fn news(&mut self) -> Option<Finding> {
        let is_due = self.now - self.job.started >= FIRST_ANSWER_MS && !self.job.has_answered;
        let is_won = self.memory.book.is_won(self.job.trail.key(self.job.trail.last()));
        (is_due && !is_won && matches!(self.job.task, Task::Outlook | Task::ThinkLonger))
            .then(|| self.without_a_win(true))
    }

    fn is_lost(&self) -> bool {
        self.job.trail.first_lost(&self.memory.book).is_some()
    }

    fn past(&self) -> Past {
        let (trail, book) = (&self.job.trail, &self.memory.book);
        match (trail.last_won(book), trail.first_lost(book)) {
            (Some(_), _) => Past::Winnable,
            (None, Some(0)) => Past::LostFromTheDeal,
            (None, _) => Past::NoWinKnown,
        }
    }

    fn without_a_win(&mut self, searching: bool) -> Finding {
        let position = self.job.trail.position(self.job.trail.last());
        let verdict = if self.is_lost() {
            Verdict::Lost { dead_end: position.is_dead_end(DEAD_END_BUDGET), past: self.past() }
        } else {
            let player = self.player.as_deref_mut().filter(|_| position.top(Pile::Stock).is_some());
            let percent = player.map(|player| percent(player.plan(&position.view(), Effort::FULL).chance));
            Verdict::Open { percent, searching, past: self.past() }
        };
        self.job.has_answered = true;
        Finding::Outlook(Outlook { verdict, hint: self.guess(), is_hard_won: false })
    }
}
