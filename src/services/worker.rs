//! The line to the worker that gives advice. One that dies, stalls or never starts is replaced, one at a time.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use patience_protocol::{Answer, Question, Request, Task};

use crate::bridge::{REPORTS, Report};
use crate::browser::worker::{PATIENCE_MS, Signal, Worker};

const FIRST_RETRY_MS: u32 = 5000;
/// The wait doubles after each failure, so many times.
const DOUBLINGS: u32 = 4;

#[derive(Clone, Default)]
pub struct WorkerLink(Rc<RefCell<State>>);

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
    pub fn start(&self) {
        if self.0.borrow().worker.is_some() {
            return;
        }
        let (link, is_retry) = (self.clone(), self.0.borrow().failures > 0);
        let Some(worker) = Worker::start(is_retry, move |signal| link.heard(signal)) else { return self.died() };
        let mut state = self.0.borrow_mut();
        (state.worker, state.timer) = (Some(worker), Some(self.time_limit()));
    }

    /// A worker that is not ready misses nothing: it is asked again when it is.
    pub fn ask(&self, question: Question) {
        let mut state = self.0.borrow_mut();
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
        let report = match (signal, &mut *self.0.borrow_mut()) {
            (Signal::Ready, state) => {
                (state.ready, state.timer) = (true, None);
                Some(Report::AdviceAvailable(true))
            }
            (Signal::Said(answer), state) => {
                state.failures = 0;
                state.timer.take_if(|_| state.awaited == Some(answer.ticket));
                Some(Report::Advised(answer))
            }
            (Signal::Died, _) => None,
        };
        report.map_or_else(|| self.died(), |report| REPORTS.send(&report));
    }

    fn died(&self) {
        let (link, failures) = (self.clone(), self.0.borrow().failures);
        let retry = Timeout::new(FIRST_RETRY_MS << failures.min(DOUBLINGS), move || link.start());
        self.0.replace(State { timer: Some(retry), failures: failures + 1, ..State::default() });
        REPORTS.send(&Report::AdviceAvailable(false));
    }
}
