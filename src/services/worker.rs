//! The line to the solver's worker. `web_sys::Worker` rather than gloo's, which cannot tell when a worker dies.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use patience_protocol::{Answer, Question, READY, Task};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};

use crate::bridge::{REPORTS, Report};
use crate::browser::{from_js, network, to_js};

/// The worker answers every question sooner than this, if only with "not sure".
const PATIENCE_MS: u32 = 12_000;

#[derive(Clone, Default)]
pub struct WorkerLink(Rc<RefCell<Option<Running>>>);

struct Running {
    worker: Worker,
    ready: bool,
    /// The ticket of the question that awaits an answer, and the time limit for it.
    watchdog: Option<(u32, Timeout)>,
    _listeners: [EventListener; 2],
}

impl WorkerLink {
    pub fn start(&self) {
        if self.0.borrow().is_some() {
            return;
        }
        let Some(worker) = network::script_of("solver").and_then(|script| Worker::new(&script).ok()) else {
            return self.died();
        };
        let (on_message, on_error, active) =
            (self.clone(), self.clone(), EventListenerOptions::enable_prevent_default());
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                on_message.heard(event.unchecked_ref::<MessageEvent>().data());
            }),
            EventListener::new_with_options(&worker, "error", active, move |event| {
                // Otherwise the error goes on to the window, as if the page itself had failed.
                event.prevent_default();
                on_error.died();
            }),
        ];
        self.0.replace(Some(Running { worker, ready: false, watchdog: None, _listeners: listeners }));
    }

    /// A worker that is not ready misses nothing: it is asked again when it is.
    pub fn ask(&self, question: &Question) {
        if let Some(running) = self.0.borrow_mut().as_mut().filter(|running| running.ready) {
            let _ = running.worker.post_message(&to_js(question));
            let link = self.clone();
            let time_limit = || (question.ticket, Timeout::new(PATIENCE_MS, move || link.died()));
            running.watchdog = (question.task != Task::Rest).then(time_limit);
        }
    }

    fn heard(&self, message: JsValue) {
        let report = self.0.borrow_mut().as_mut().and_then(|running| {
            if message == READY {
                running.ready = true;
                return Some(Report::AdviceAvailable(true));
            }
            let answer: Answer = from_js(message)?;
            running.watchdog.take_if(|(ticket, _)| *ticket == answer.ticket);
            Some(Report::Advised(answer))
        });
        report.inspect(|report| REPORTS.send(report));
    }

    fn died(&self) {
        self.0.take().inspect(|running| running.worker.terminate());
        REPORTS.send(&Report::AdviceAvailable(false));
    }
}
