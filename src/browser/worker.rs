//! The line to the solver's worker. `web_sys::Worker` rather than gloo's, which cannot tell when a worker dies.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use patience_core::History;
use patience_protocol::{Answer, READY, Task};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use crate::model::coach;
use crate::model::state::Action;

/// The worker answers every question sooner than this, if only with "not sure".
const PATIENCE_MS: u32 = 12_000;

#[derive(Clone)]
pub enum WorkerEvent {
    Start,
    Said(String),
    Died,
}

pub struct WorkerLink {
    events: Callback<WorkerEvent>,
    running: Option<(Worker, [EventListener; 2])>,
    ready: bool,
    asked: Option<(u32, Task)>,
    watchdog: Option<Timeout>,
}

impl WorkerLink {
    pub fn new(events: Callback<WorkerEvent>) -> WorkerLink {
        WorkerLink { events, running: None, ready: false, asked: None, watchdog: None }
    }

    pub fn handle(&mut self, event: WorkerEvent) -> Option<Action> {
        match event {
            WorkerEvent::Start if self.running.is_some() => None,
            WorkerEvent::Start => self.start().map_or(Some(Action::AdviceAvailable(false)), |()| None),
            WorkerEvent::Said(text) if text == READY => {
                self.ready = true;
                Some(Action::AdviceAvailable(true))
            }
            WorkerEvent::Said(text) => {
                let answer = Answer::parse(&text)?;
                if self.asked.is_some_and(|(ticket, _)| ticket == answer.ticket) {
                    self.watchdog = None;
                }
                Some(Action::Advised(answer))
            }
            WorkerEvent::Died => {
                self.running.take().inspect(|(worker, _)| worker.terminate());
                (self.ready, self.asked, self.watchdog) = (false, None, None);
                Some(Action::AdviceAvailable(false))
            }
        }
    }

    fn start(&mut self) -> Option<()> {
        // The build names the script after its contents, so a page never meets another release's worker.
        let script = document().query_selector("meta[name=solver]").ok()??.get_attribute("content")?;
        let worker = Worker::new(&script).ok()?;
        let (said, died) = (self.events.clone(), self.events.clone());
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                said.emit(WorkerEvent::Said(
                    event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default(),
                ));
            }),
            EventListener::new_with_options(
                &worker,
                "error",
                gloo::events::EventListenerOptions::enable_prevent_default(),
                move |event| {
                    // Otherwise the error goes on to the window, as if the page itself had failed.
                    event.prevent_default();
                    died.emit(WorkerEvent::Died);
                },
            ),
        ];
        self.running = Some((worker, listeners));
        Some(())
    }

    /// Tells the worker what to do, unless it already knows.
    pub fn direct(&mut self, (ticket, task): (u32, Task), history: &History) {
        let Some((worker, _)) = self.running.as_ref().filter(|_| self.ready) else { return };
        if self.asked.replace((ticket, task)) != Some((ticket, task)) {
            let _ = worker.post_message(&coach::question(ticket, task, history).to_string().into());
            let events = self.events.clone();
            self.watchdog =
                (task != Task::Rest).then(|| Timeout::new(PATIENCE_MS, move || events.emit(WorkerEvent::Died)));
        }
    }
}
