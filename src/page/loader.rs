//! Loads one of the later programs.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::Callback;

use crate::browser::network;

/// A program that comes later than this still starts, and is used.
const PATIENCE_MS: u32 = 15_000;

pub struct Loader {
    /// The name of the `<meta>` element with its address.
    part: &'static str,
    on_failure: Callback<()>,
    attempt: Option<(Option<EventListener>, Timeout)>,
    running: bool,
    has_failed: bool,
}

impl Loader {
    pub fn new(part: &'static str, on_failure: Callback<()>) -> Loader {
        Loader { part, on_failure, attempt: None, running: false, has_failed: false }
    }

    pub fn load(&mut self) {
        if !self.running && self.attempt.is_none() {
            let on_failure = self.on_failure.clone();
            let on_error = network::start_program(self.part, self.has_failed, on_failure.clone());
            self.attempt = Some((on_error, Timeout::new(PATIENCE_MS, move || on_failure.emit(()))));
        }
    }

    pub fn end(&mut self, running: bool) {
        (self.attempt, self.running, self.has_failed) = (None, running, !running);
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    /// Whether the last attempt that has ended failed.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }
}
