//! The second part of the page's own program, and the events that wait for it.

use patience_app::notice::Alert;
use patience_app::{Event, later};

use super::{Message, Page};
use crate::bridge::REPORTS;
use crate::browser::clock;

/// The event on the window with which its script says that it is in place.
pub const LOADED: &str = "restloaded";

impl Page {
    pub(super) fn handle(&mut self, event: Event) {
        let effects = if self.rest.is_running() {
            later(|| self.app.update(event, clock::now()))
        } else {
            let (effects, left_over) = self.app.update_early(event, clock::now());
            self.held.extend(left_over);
            if !self.held.is_empty() {
                self.rest.load();
            }
            effects
        };
        effects.into_iter().for_each(|effect| self.carry_out_in_time(effect));
    }

    /// The services' reports are read by the second part, so that comes first.
    pub(super) fn load_services(&mut self) {
        if self.rest.is_running() { self.services.load() } else { self.rest.load() }
    }

    pub(super) fn rest_loaded(&mut self) {
        if self.rest.is_running() {
            return;
        }
        self.rest.end(true);
        let on_report = self.link.callback(Message::Report);
        REPORTS.listen(move |report| on_report.emit(report));
        self.handle(Event::Dismiss(Alert::NotLoaded));
        std::mem::take(&mut self.held).into_iter().for_each(|event| self.handle(event));
        self.services.load();
    }

    /// What the player asked for is dropped, lest it happen long afterwards. A link that is opening goes on waiting.
    pub(super) fn rest_failed(&mut self) {
        let held = std::mem::take(&mut self.held);
        self.services_failed();
        self.handle(Event::AdviceAvailable(false));
        if !held.is_empty() {
            self.handle(Event::Alert(Alert::NotLoaded));
        }
        self.held = held.into_iter().filter(|event| matches!(event, Event::Loaded(..))).collect();
        self.rest.end(false);
    }
}
