//! The line to the worker that gives advice. One that dies, stalls or never starts is replaced, one at a time.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use patience_app::Event;
use patience_app::protocol::{Answer, Question, Request, Task};
use yew::Callback;

use super::worker::{PATIENCE_MS, Signal, Worker};

const FIRST_RETRY_MS: u32 = 5000;
/// The wait doubles after each failure, so many times.
const DOUBLINGS: u32 = 4;

#[derive(Clone)]
pub struct WorkerLink {
    state: Rc<RefCell<State>>,
    send: Callback<Event>,
}

#[derive(Default)]
struct State {
    worker: Option<Worker>,
    ready: bool,
    /// The ticket of the question that awaits an answer.
    awaited: Option<u32>,
    /// For starting or answering, or else until the next try.
    timer: Option<Timeout>,
    failures: u32,
}

impl WorkerLink {
    pub fn new(send: Callback<Event>) -> WorkerLink {
        WorkerLink { state: Rc::default(), send }
    }

    pub fn start(&self) {
        if self.state.borrow().worker.is_some() {
            return;
        }
        let (link, is_retry) = (self.clone(), self.state.borrow().failures > 0);
        let Some(worker) = Worker::start(is_retry, move |signal| link.heard(signal)) else { return self.died() };
        let mut state = self.state.borrow_mut();
        (state.worker, state.timer) = (Some(worker), Some(self.time_limit()));
    }

    /// A worker that is not ready misses nothing: it is asked again when it is.
    pub fn ask(&self, question: Question) {
        let mut state = self.state.borrow_mut();
        if state.ready {
            state.awaited = (question.task != Task::Rest).then_some(question.ticket);
            state.timer = state.awaited.map(|_| self.time_limit());
            state.worker.as_ref().inspect(|worker| worker.send(&Request::Advise(question)));
        }
    }

    fn time_limit(&self) -> Timeout {
        let link = self.clone();
        Timeout::new(PATIENCE_MS, move || link.died())
    }

    fn heard(&self, signal: Signal<Answer>) {
        let event = match (signal, &mut *self.state.borrow_mut()) {
            (Signal::Ready, state) => {
                (state.ready, state.timer) = (true, None);
                Some(Event::AdviceAvailable(true))
            }
            (Signal::Said(answer), state) => {
                state.failures = 0;
                state.timer.take_if(|_| state.awaited == Some(answer.ticket));
                Some(Event::Advised(answer))
            }
            (Signal::Died, _) => None,
        };
        event.map_or_else(|| self.died(), |event| self.send.emit(event));
    }

    fn died(&self) {
        let (link, failures) = (self.clone(), self.state.borrow().failures);
        let retry = Timeout::new(FIRST_RETRY_MS << failures.min(DOUBLINGS), move || link.start());
        self.state.replace(State { timer: Some(retry), failures: failures + 1, ..State::default() });
        self.send.emit(Event::AdviceAvailable(false));
    }
}
