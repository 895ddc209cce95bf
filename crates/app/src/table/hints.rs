//! Hints, the way back and the solution.

use patience_core::Move;
use patience_protocol::{Answer, Finding, Question, Task};

use super::{Context, Ending, Motion, Table};
use crate::advice::{Verdict, Wish};
use crate::notice::{Announcement, Basis, Notice};
use crate::settings::{Settings, Switch};

impl Table {
    pub(crate) fn task(&self, settings: &Settings) -> Task {
        self.advice.task(settings.has(Switch::Indicator) && !self.position().is_won())
    }

    pub(crate) fn question(&self, task: Task) -> Question {
        let played = if task == Task::Rest { Vec::new() } else { self.history().played().into() };
        Question { ticket: self.revision, task, deal: self.deal(), pack: self.own.play().pack.clone(), played }
    }

    pub fn warns_of_loss(&self, settings: &Settings) -> bool {
        matches!(self.advice.verdict, Verdict::Lost(_)) && settings.has(Switch::Indicator)
    }

    /// The move that the next press of Hint would play.
    pub fn hint(&self) -> Option<Move> {
        if let Some(Notice::Hint { hint, .. }) = self.notice { Some(hint) } else { None }
    }

    pub(super) fn ask(&mut self, wish: Wish, context: &mut Context) {
        self.pause();
        if let (Wish::Hint, Some(hint)) = (wish, self.hint()) {
            return self.make(vec![hint], context);
        }
        self.clear_marks();
        if self.position().is_won() {
            return self.say(Notice::AlreadyWon);
        }
        self.advice.wish = Some(wish);
        self.grant_wish(context);
    }

    /// Answers the player's wish if enough is known, and else leaves it waiting.
    pub(crate) fn grant_wish(&mut self, context: &Context) {
        let Some(wish) = self.advice.wish.take() else { return };
        match (wish, self.advice.verdict.clone()) {
            (Wish::Hint, Verdict::Winnable(_) | Verdict::Lost(_) | Verdict::Unsure(_)) => {
                self.say(self.best_hint());
                if self.hint().is_some() {
                    self.own.help().hints += 1;
                }
            }
            (Wish::Watch, Verdict::Winnable(line)) => self.watch(&line),
            (Wish::Watch, Verdict::Lost(_) | Verdict::Unsure(_)) => self.say(Notice::NoSolution),
            (Wish::WayBack, Verdict::Winnable(_)) => self.say(Notice::StillWinnable),
            _ if !context.advice_available => self.say(Notice::AdviceUnavailable),
            _ => {
                self.say(Notice::Searching);
                self.advice.wish = Some(wish);
            }
        }
    }

    fn best_hint(&self) -> Notice {
        let (hint, basis) = match &self.advice.verdict {
            Verdict::Winnable(line) => (line.first().copied(), Basis::KnownWin),
            Verdict::Lost(guess) => (*guess, Basis::NoWinLeft),
            Verdict::Unsure(guess) => (*guess, Basis::NoWinKnown),
            Verdict::Checking => (None, Basis::NoWinKnown),
        };
        hint.map_or(Notice::NoNewMove, |hint| Notice::Hint { hint, basis })
    }

    pub(crate) fn advised(&mut self, answer: Answer, context: &Context) {
        if answer.ticket != self.revision {
            return;
        }
        let going_back = self.advice.wish == Some(Wish::WayBack);
        match answer.finding {
            Finding::Won { line } => self.advice.verdict = Verdict::Winnable(line),
            Finding::Unsure { guess } => self.advice.verdict = Verdict::Unsure(guess),
            Finding::Lost { dead_end, guess } => {
                self.advice.verdict = Verdict::Lost(guess);
                if dead_end && self.ending.is_none() {
                    self.end(Some(Ending::DeadEnd));
                } else if self.warns_of_loss(context.settings) && self.ending.is_none() {
                    self.also_announce(Announcement::Notice(Notice::Lost));
                }
            }
            Finding::WayBack { played, mistake, line } if going_back => self.go_back(played, mistake, line, context),
            Finding::NoWayBack if going_back => {
                self.advice.wish = None;
                self.say(Notice::NoWayBack);
            }
            Finding::WayBack { .. } | Finding::NoWayBack => {}
        }
        // A hint on show follows the newest answer.
        if self.hint().is_some() && self.notice != Some(self.best_hint()) {
            self.say(self.best_hint());
        }
        self.grant_wish(context);
    }

    fn go_back(&mut self, played: usize, mistake: bool, line: Vec<Move>, context: &Context) {
        if let Some(&next) = self.history().played().get(played) {
            let (before, distance) = (self.position().clone(), self.history().played().len() - played);
            self.travel(context, |history| {
                history.seek(played);
                true
            });
            self.own.help().ways_back += 1;
            self.position_changed(Some(Motion { before, step: Vec::new() }));
            self.say(Notice::WentBack { distance, mistake, next });
        }
        self.advice.verdict = Verdict::Winnable(line);
    }
}
