//! The worker's one state, and the loop that changes it.

use std::collections::VecDeque;

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender};
use futures_util::future::RemoteHandle;
use futures_util::{FutureExt, StreamExt};
use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use patience_app::protocol::{Question, Reply, Request, Transcript};
use patience_coach::{Player, Task};
use patience_core::{DealId, Move};
use patience_worker::{Adviser, Pacer, Reviewer};
use wasm_bindgen_futures::spawn_local;

use super::{files, post};

/// How long a new request may have to wait. Each pause for messages costs up to 4 ms.
const TURN_MS: f64 = 30.0;
/// A new deal's first answer waits so long for its files, and then does without.
const FILES_GRACE_MS: u32 = 600;

pub enum Mail {
    Request(Request),
    Player(Box<Player>),
    Line(DealId, Vec<Move>),
    GraceIsOver(DealId),
}

pub struct Office {
    mailbox: UnboundedSender<Mail>,
    deal: Option<DealId>,
    player: Option<Box<Player>>,
    line: Option<Vec<Move>>,
    is_in_grace: bool,
    /// Dropping one calls it off.
    errands: Vec<RemoteHandle<()>>,
    adviser: Adviser,
    /// The latest; earlier ones no longer matter.
    question: Option<Question>,
    /// Whether the adviser has yet to hear of it, or of a file that may change the answer.
    has_news: bool,
    reviewer: Option<Reviewer>,
    pacer: Option<Pacer>,
    /// Play-outs for the other worker's review, each with its ticket.
    shared: VecDeque<(u32, Task)>,
}

impl Office {
    pub fn new(mailbox: UnboundedSender<Mail>) -> Office {
        Office {
            mailbox,
            deal: None,
            player: None,
            line: None,
            is_in_grace: false,
            errands: Vec::new(),
            adviser: Adviser::default(),
            question: None,
            has_news: false,
            reviewer: None,
            pacer: None,
            shared: VecDeque::new(),
        }
    }

    pub async fn serve(mut self, mut mail: UnboundedReceiver<Mail>) {
        while let Some(first) = mail.next().await {
            self.read(first);
            while self.take_turn() {
                TimeoutFuture::new(0).await;
                while let Ok(next) = mail.try_recv() {
                    self.read(next);
                }
            }
        }
    }

    fn read(&mut self, mail: Mail) {
        match mail {
            Mail::Request(Request::Advise(question)) => {
                self.prepare(&question.game);
                (self.question, self.has_news) = (Some(question), true);
            }
            Mail::Request(Request::Review(question)) => {
                self.prepare(&question.game);
                self.reviewer = Reviewer::ask(question, self.reviewer.take());
            }
            Mail::Request(Request::Pace(game)) => {
                self.prepare(&game);
                self.pacer = Pacer::new(&game);
            }
            Mail::Request(Request::Run(ticket, task)) => {
                self.shared.extend(self.deal.is_some_and(|deal| deal.game == task.game()).then_some((ticket, task)));
            }
            Mail::Request(Request::Accept(ticket, outcome)) => {
                if let Some(reviewer) = &mut self.reviewer {
                    reviewer.accept(ticket, outcome);
                }
            }
            Mail::Player(player) if self.deal.is_some_and(|deal| deal.game == player.game()) => {
                (self.player, self.has_news) = (Some(player), true);
            }
            Mail::Line(deal, line) if self.deal == Some(deal) => (self.line, self.has_news) = (Some(line), true),
            Mail::GraceIsOver(deal) if self.deal == Some(deal) => self.is_in_grace = false,
            Mail::Player(_) | Mail::Line(..) | Mail::GraceIsOver(_) => {}
        }
    }

    /// Sends for the files of a new deal.
    fn prepare(&mut self, game: &Transcript) {
        let deal = game.deal;
        let Some(start) = game.start().filter(|_| self.deal.replace(deal) != Some(deal)) else { return };
        self.errands.clear();
        self.shared.clear();
        (self.line, self.reviewer, self.pacer, self.is_in_grace) = (None, None, None, true);
        self.player.take_if(|player| player.game() != deal.game);
        if self.player.is_none() {
            self.send_for(files::player(deal.game).map(|player| Mail::Player(player.into())));
        }
        self.send_for(files::line(deal, start).map(move |line| Mail::Line(deal, line)));
        self.send_for(TimeoutFuture::new(FILES_GRACE_MS).map(move |()| Mail::GraceIsOver(deal)));
    }

    fn send_for(&mut self, mail: impl Future<Output = Mail> + 'static) {
        let mailbox = self.mailbox.clone();
        let (errand, handle) = mail.map(move |mail| drop(mailbox.unbounded_send(mail))).remote_handle();
        spawn_local(errand);
        self.errands.push(handle);
    }

    /// Says whether there is more to do.
    fn take_turn(&mut self) -> bool {
        if self.is_in_grace && (self.player.is_none() || self.line.is_none()) {
            return false;
        }
        if let Some(question) = self.question.as_ref().filter(|_| std::mem::take(&mut self.has_news)) {
            self.adviser.ask(question, self.line.as_deref().unwrap_or_default(), Date::now());
        }
        let turn_ends = Date::now() + TURN_MS;
        loop {
            let reply = match (&mut self.reviewer, self.player.as_deref_mut()) {
                // A search that has answered may go on for seconds, and starts again at each move.
                (_, Some(player)) if self.pacer.is_some() && !self.adviser.owes_answer() => {
                    let reply = self.pacer.as_mut().and_then(|pacer| pacer.think(player));
                    self.pacer.take_if(|_| reply.is_some());
                    reply
                }
                (_, player) if self.adviser.is_busy() => self.adviser.think(player, Date::now()).map(Reply::Advised),
                (Some(reviewer), Some(player)) if reviewer.is_busy() => reviewer.think(player, Date::now()),
                (_, Some(player)) if !self.shared.is_empty() => {
                    self.shared.pop_front().map(|(ticket, task)| Reply::Ran(ticket, task.run(player)))
                }
                _ => return false,
            };
            reply.inspect(post);
            if Date::now() >= turn_ends {
                return true;
            }
        }
    }
}
