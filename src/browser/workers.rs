//! The line to the workers, which run one program. The adviser is always there: one that dies, stalls or never starts
//! is replaced, one at a time. The reviewer lasts as long as there are reviews, and may share its play-outs with the adviser.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use patience_app::Event;
use patience_app::protocol::{Question, Reply, Request, ReviewQuestion, Reviewed, Task, Transcript};
use yew::Callback;

use super::worker::Worker;

/// A worker starts, and answers each request, sooner than this, if only with "not sure".
const PATIENCE_MS: u32 = 12_000;
const FIRST_RETRY_MS: u32 = 5000;
/// The wait doubles after each failure, so many times.
const DOUBLINGS: u32 = 4;

#[derive(Clone)]
pub struct Workers {
    adviser: Rc<RefCell<Post<u32>>>,
    reviewer: Rc<RefCell<Post<ReviewQuestion>>>,
    send: Callback<Event>,
}

/// A worker's place.
struct Post<Q> {
    worker: Option<Worker>,
    is_ready: bool,
    /// What it was last asked.
    asked: Option<Q>,
    /// For starting or answering, or else until the next try.
    timer: Option<Timeout>,
    failures: u32,
}

impl<Q> Post<Q> {
    fn vacant(failures: u32) -> Post<Q> {
        Post { worker: None, is_ready: false, asked: None, timer: None, failures }
    }

    fn send(&self, request: &Request) {
        self.worker.iter().filter(|_| self.is_ready).for_each(|worker| worker.send(request));
    }
}

impl Workers {
    pub fn new(send: Callback<Event>) -> Workers {
        Workers { adviser: Rc::new(Post::vacant(0).into()), reviewer: Rc::new(Post::vacant(0).into()), send }
    }

    pub fn start_adviser(&self) {
        if self.adviser.borrow().worker.is_none() {
            self.start(&self.adviser, Workers::hear_adviser);
        }
    }

    /// An adviser that is not ready misses nothing: it is asked again when it is.
    pub fn ask(&self, question: Question) {
        let mut adviser = self.adviser.borrow_mut();
        if adviser.is_ready {
            adviser.asked = (question.task != Task::Rest).then_some(question.ticket);
            adviser.timer = adviser.asked.map(|_| self.time_limit(Workers::hear_adviser));
            adviser.send(&Request::Advise(question));
        }
    }

    /// As with a question, it is asked again of an adviser that has just become ready.
    pub fn pace(&self, game: Transcript) {
        self.adviser.borrow().send(&Request::Pace(game));
    }

    /// Without a question, the reviewer is stopped.
    pub fn review(&self, question: Option<ReviewQuestion>) {
        let mut reviewer = self.reviewer.borrow_mut();
        let Some(question) = question else { return *reviewer = Post::vacant(reviewer.failures) };
        if question.attempt.is_some() || reviewer.asked.as_ref().is_some_and(|it| it.ticket != question.ticket) {
            reviewer.timer = Some(self.time_limit(Workers::hear_reviewer));
        }
        reviewer.send(&Request::Review(question.clone()));
        reviewer.asked = Some(question);
        if reviewer.worker.is_none() {
            drop(reviewer);
            self.start(&self.reviewer, Workers::hear_reviewer);
        }
    }

    fn start<Q>(&self, post: &RefCell<Post<Q>>, hear: fn(&Workers, Option<Reply>)) {
        let (workers, is_retry) = (self.clone(), post.borrow().failures > 0);
        let Some(worker) = Worker::start(is_retry, move |reply| hear(&workers, reply)) else { return hear(self, None) };
        let mut post = post.borrow_mut();
        (post.worker, post.timer) = (Some(worker), Some(self.time_limit(hear)));
    }

    /// A worker that is silent for so long counts as dead.
    fn time_limit(&self, hear: fn(&Workers, Option<Reply>)) -> Timeout {
        let workers = self.clone();
        Timeout::new(PATIENCE_MS, move || hear(&workers, None))
    }

    fn hear_adviser(&self, reply: Option<Reply>) {
        let event = match (reply, &mut *self.adviser.borrow_mut()) {
            (Some(Reply::Ready), adviser) => {
                (adviser.is_ready, adviser.timer) = (true, None);
                Event::AdviceAvailable(true)
            }
            (Some(Reply::Advised(answer)), adviser) => {
                adviser.failures = 0;
                adviser.timer.take_if(|_| adviser.asked == Some(answer.ticket));
                Event::Advised(answer)
            }
            (Some(Reply::Paced(deal, cards)), _) => Event::Paced(deal, cards),
            (Some(Reply::Ran(ticket, outcome)), _) => {
                return self.reviewer.borrow().send(&Request::Accept(ticket, outcome));
            }
            (Some(Reply::Reviewed(..) | Reply::Reviewing | Reply::Share(..)), _) => return,
            (None, adviser) => {
                let workers = self.clone();
                let retry =
                    Timeout::new(FIRST_RETRY_MS << adviser.failures.min(DOUBLINGS), move || workers.start_adviser());
                *adviser = Post { timer: Some(retry), ..Post::vacant(adviser.failures + 1) };
                Event::AdviceAvailable(false)
            }
        };
        self.send.emit(event);
    }

    fn hear_reviewer(&self, reply: Option<Reply>) {
        let event = match (reply, &mut *self.reviewer.borrow_mut()) {
            (Some(Reply::Ready), reviewer) => {
                reviewer.is_ready = true;
                return reviewer.asked.iter().for_each(|question| reviewer.send(&Request::Review(question.clone())));
            }
            (Some(Reply::Reviewed(ticket, news)), reviewer) => {
                let has_more = matches!(&news, Reviewed::Report(report) if !report.is_final);
                (reviewer.timer, reviewer.failures) = (has_more.then(|| self.time_limit(Workers::hear_reviewer)), 0);
                Event::Reviewed(ticket, Some(news))
            }
            (Some(Reply::Reviewing), reviewer) => {
                return reviewer.timer = Some(self.time_limit(Workers::hear_reviewer));
            }
            (Some(Reply::Share(ticket, task)), _) => return self.adviser.borrow().send(&Request::Run(ticket, task)),
            (Some(Reply::Advised(_) | Reply::Paced(..) | Reply::Ran(..)), _) => return,
            (None, reviewer) => {
                let Some(asked) = std::mem::replace(reviewer, Post::vacant(reviewer.failures + 1)).asked else {
                    return;
                };
                Event::Reviewed(asked.ticket, None)
            }
        };
        self.send.emit(event);
    }
}
