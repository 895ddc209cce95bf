//! Counts the time of the game on the table, and agrees with the other tabs on who does.

use patience_core::DealId;
use rand::RngExt;

use super::{App, Effect};
use crate::table::{ClockNews, Table};
use crate::time::Now;

impl App {
    /// Gives the deal whose time this tab counts from now on.
    pub(super) fn count_time(&mut self, now: Now) -> Option<DealId> {
        let table = self.table.as_mut()?;
        table.count_time(now.monotonic, self.visible && self.dialog.is_none());
        table.counts_time().then(|| table.deal())
    }

    pub(super) fn keep_time(&mut self) {
        if self.table().is_some_and(Table::counts_time) {
            self.keep_table();
        }
    }

    /// Saves the time when the clock stops, and tells the other tabs. It is given the deals whose time this tab counted
    /// before the event, and counts after it.
    pub(super) fn follow_clock(&mut self, before: Option<DealId>, after: Option<DealId>, now: Now) {
        if before == after {
            return;
        }
        if let Some(deal) = before {
            self.keep_table();
            self.effects.push(Effect::Tell(ClockNews { deal, counts_from: None, claim: self.clock_claim }));
        }
        if after.is_some() {
            self.clock_claim = (now.wall, self.rng.random());
            self.claim_clock();
        }
    }

    pub(super) fn hear(&mut self, news: ClockNews, now: Now) {
        let counts_too = self.table().is_some_and(|table| table.counts_time() && table.deal() == news.deal);
        if counts_too && news.counts_from.is_some() && news.claim < self.clock_claim {
            return self.claim_clock();
        }
        self.at_table(|table, _| table.hear(news, now.monotonic));
    }

    fn claim_clock(&mut self) {
        let news =
            |it: &Table| ClockNews { deal: it.deal(), counts_from: Some(it.clock().counted), claim: self.clock_claim };
        self.effects.extend(self.table.as_ref().map(news).map(Effect::Tell));
    }
}
