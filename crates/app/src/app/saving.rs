//! Keeps the database up with the page. What it has not confirmed stays here, and is offered again.

use patience_core::DealId;

use super::{App, Effect};
use crate::notice::Alert;
use crate::play::Play;
use crate::{Batch, StorageFault};

#[derive(Default)]
pub(super) struct Outbox {
    /// Changed since the last save was sent.
    waiting: Option<Batch>,
    /// Sent, and not yet confirmed.
    sent: Option<Batch>,
    /// Whether `waiting` has changed during this event.
    grown: bool,
    pub fault: Option<StorageFault>,
}

impl App {
    /// The profile, and every game of which the page may know more than the database does.
    pub fn unsaved(&self) -> Batch {
        let mut batch = Batch::new(self.profile.clone(), []);
        for pending in self.outbox.sent.iter().chain(&self.outbox.waiting) {
            batch.merge(pending.clone());
        }
        batch
    }

    /// Queues the profile, and a game if there is one, to be saved at the end of the event.
    pub(super) fn keep(&mut self, play: Option<Play>) {
        self.profile.latest = self.profile.latest.max(self.now.at);
        let waiting = self.outbox.waiting.get_or_insert_default();
        play.into_iter().for_each(|play| waiting.add(play));
        self.outbox.grown = true;
    }

    pub(super) fn keep_table(&mut self) {
        let play = self.table.as_ref().map(|table| table.own().play());
        // A deal that was merely looked at leaves no trace.
        if let Some(play) = play.filter(|play| !play.sittings.is_empty()) {
            self.keep(Some(play.clone()));
        }
    }

    pub(super) fn flush(&mut self) {
        if std::mem::take(&mut self.outbox.grown) {
            self.effects.push(Effect::Journal(Some(self.unsaved())));
            self.send();
        }
    }

    fn send(&mut self) {
        if self.outbox.sent.is_none()
            && let Some(waiting) = self.outbox.waiting.take()
        {
            let batch = Batch { profile: self.profile.clone(), ..waiting };
            self.effects.push(Effect::Save(batch.clone()));
            self.outbox.sent = Some(batch);
        }
    }

    pub(super) fn saved(&mut self, stored: &Batch) {
        if self.outbox.sent.take().is_some() {
            self.absorb(stored, false);
            self.set_fault(None);
            if self.outbox.waiting.is_none() {
                self.effects.push(Effect::Journal(None));
            }
            self.send();
        }
    }

    /// It is offered again with the next change.
    pub(super) fn not_saved(&mut self, fault: StorageFault) {
        if let Some(sent) = self.outbox.sent.take() {
            self.outbox.waiting.get_or_insert_default().merge(sent);
            self.set_fault(Some(fault));
        }
    }

    pub(super) fn loaded(&mut self, deal: Option<DealId>, result: Result<Batch, StorageFault>) {
        let mut known = result.unwrap_or_else(|fault| {
            self.set_fault(Some(fault));
            Batch::default()
        });
        self.absorb(&known, true);
        known.merge(self.unsaved());
        self.continue_opening(deal, deal.and_then(|deal| known.plays.remove(&deal)));
        if std::mem::take(&mut self.awaits_import) {
            let other = self.profile.unfinished.value;
            self.at_table(|table, _| table.offer_unfinished(other));
        }
    }

    pub(super) fn found(&mut self, batch: Batch) {
        self.absorb(&batch, true);
        self.keep(None);
        batch.plays.into_values().for_each(|play| self.keep(Some(play)));
    }

    pub(super) fn catch_up(&mut self) {
        if let Some(table) = &self.table {
            self.effects.push(Effect::Load(Some(table.deal())));
        }
    }

    pub(super) fn absorb(&mut self, batch: &Batch, follow_news: bool) {
        self.profile.merge(&batch.profile);
        self.now.at = self.now.at.max(self.profile.latest.saturating_add(1));
        if let Some(table) = &mut self.table
            && let Some(copy) = batch.plays.get(&table.deal())
        {
            table.absorb(copy, follow_news);
        }
    }

    fn set_fault(&mut self, fault: Option<StorageFault>) {
        if std::mem::replace(&mut self.outbox.fault, fault) != fault {
            self.alerts.retain(|alert| !matches!(alert, Alert::Storage(_)));
            self.alerts.extend(fault.map(Alert::Storage));
        }
    }
}
