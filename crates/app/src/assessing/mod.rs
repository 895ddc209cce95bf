//! Ended games are reviewed in the background, one at a time, and what is found is kept with each.

mod case;

use std::collections::VecDeque;

use patience_coach::Report;
use patience_core::DealId;

pub(crate) use case::{Case, choices};

use crate::play::{Play, TryId};
use crate::protocol::ReviewQuestion;

/// A page catches up with so many of the latest won games, and as many others.
pub const CATCHES_UP_WITH: u32 = 20;

/// The lines that wait for their review, the first of which is under way.
#[derive(Default)]
pub(crate) struct Backlog {
    cases: VecDeque<(u32, Case)>,
    /// Tickets count down, so that none is taken for that of a review on the table.
    last_ticket: u32,
    /// The worker has failed, and is not started again until there is a new reason to.
    is_stalled: bool,
}

impl Backlog {
    /// A game that has just ended goes before those that the page only catches up with.
    pub fn add(&mut self, case: Case, is_new: bool) {
        if !self.cases.iter().any(|(_, known)| known.has_same_choices(&case) && known.scope.end >= case.scope.end) {
            (self.last_ticket, self.is_stalled) = (self.last_ticket.wrapping_sub(1), false);
            self.cases.insert(if is_new { 0 } else { self.cases.len() }, (self.last_ticket, case));
        }
    }

    pub fn resume(&mut self) {
        self.is_stalled = false;
    }

    fn under_way(&self) -> impl Iterator<Item = &(u32, Case)> {
        self.cases.iter().filter(|_| !self.is_stalled)
    }

    pub fn len(&self) -> usize {
        self.under_way().count()
    }

    pub fn has(&self, deal: DealId, try_id: TryId) -> bool {
        self.under_way().any(|(_, case)| (case.deal, case.scope.try_id) == (deal, try_id))
    }

    pub fn ticket(&self) -> Option<u32> {
        self.under_way().next().map(|&(ticket, _)| ticket)
    }

    pub fn question(&self, is_in_background: bool) -> Option<ReviewQuestion> {
        self.under_way().next().map(|(ticket, case)| case.question(*ticket, is_in_background))
    }

    /// The case goes last, in case the fault lies with it.
    pub fn fail(&mut self) {
        self.is_stalled = true;
        self.cases.rotate_left(self.cases.len().min(1));
    }

    /// What to store of the review under way.
    pub fn conclude(&mut self, report: &Report) -> Option<Play> {
        self.cases.pop_front().map(|(_, case)| case.result(report))
    }

    /// The same for a review on the table, which spares the backlog that line.
    pub fn conclude_instead(&mut self, case: Case, report: &Report) -> Play {
        let place = self.cases.iter().position(|(_, known)| known.has_same_choices(&case));
        place.and_then(|place| self.cases.remove(place)).map_or(case, |(_, known)| known).result(report)
    }
}
