//! Hints, the way back, and the light.

use patience_coach::Suggestion;
use patience_core::{Move, write_moves};

use super::{Context, Table};
use crate::advice::{Basis, Helps, Light, ShownHint, Wish};
use crate::notice::{Announcement, Ending, Notice};
use crate::pointers::Pointers;
use crate::protocol::{Answer, Blame, Finding, Hint, Lesson, Outlook, Past, Question, Task, Verdict};
use crate::settings::{Settings, Switch};

impl Table {
    /// What the adviser should be doing.
    pub(crate) fn task(&self, settings: &Settings) -> Task {
        if let Some(task) = self.drill_task().or_else(|| self.puzzle_task()) {
            return task;
        }
        if self.advice.wish.is_none() && self.game_review().is_some_and(|review| review.last_win.is_none()) {
            return Task::LastWin;
        }
        let shows_light = settings.has(Switch::Indicator) && !self.shows_reviewed_game();
        self.advice.task((shows_light || self.hint().is_some() || self.is_puzzle()) && !self.position().is_won())
    }

    /// It changes whenever the same task would be about something else.
    pub(crate) fn ticket(&self, task: Task) -> u32 {
        self.game_review().filter(|_| task == Task::LastWin).map_or(self.revision, |review| review.ticket)
    }

    pub(crate) fn question(&self, task: Task) -> Question {
        let history = self.look().filter(|_| task == Task::LastWin).map_or(self.history(), |look| &look.studied);
        let played = if task == Task::Rest { &[] } else { history.played() };
        let played = played.get(..self.moves_to_judge().unwrap_or(usize::MAX)).unwrap_or(played);
        let stops = history.stops().filter(|_| matches!(task, Task::WayBack | Task::LastWin)).collect();
        let known_win = self.own.play().known_win.value.clone();
        Question { ticket: self.ticket(task), task, game: self.transcript(played), stops, known_win }
    }

    pub(crate) fn light(&self, advice_available: bool) -> Light {
        match self.advice.verdict {
            _ if self.position().is_won() => Light::Won,
            Some(Verdict::Winnable(_)) => Light::Winnable,
            Some(Verdict::Lost { .. }) => Light::Lost,
            _ if !advice_available => Light::Unavailable,
            Some(Verdict::Open { percent, searching, .. }) => Light::Open { percent, searching },
            None => Light::Checking,
        }
    }

    /// What is known of the earlier positions, if this one is proved lost.
    pub fn loss(&self) -> Option<Past> {
        if let Some(Verdict::Lost { past, .. }) = self.advice.verdict { Some(past) } else { None }
    }

    pub fn warns_of_loss(&self, settings: &Settings) -> bool {
        self.loss().is_some() && settings.has(Switch::Indicator)
    }

    /// Whether no win is known here, and one may be from an earlier position.
    pub fn offers_way_back(&self) -> bool {
        let may_help = match self.advice.verdict {
            Some(Verdict::Winnable(_)) => false,
            Some(Verdict::Lost { past, .. } | Verdict::Open { past, .. }) => past == Past::Winnable,
            None => true,
        };
        may_help && !self.advice.has_no_way_back && !self.history().played().is_empty() && !self.is_exercise()
    }

    pub fn helps(&self) -> Helps {
        let is_open = !self.position().is_won() && !self.is_exercise();
        Helps {
            take_over: self.can_take_over(),
            think_longer: self.can_think_longer(),
            way_back: is_open && self.offers_way_back(),
            review: self.can_review(),
            watch: is_open,
            counts: self.own.play().win().is_none(),
        }
    }

    fn can_think_longer(&self) -> bool {
        matches!(self.advice.verdict, Some(Verdict::Open { .. })) && !self.advice.thinks_longer
    }

    /// The moves that the next press of Hint would play.
    pub fn hint(&self) -> Option<&[Move]> {
        match &self.notice {
            Some(Notice::Hint(shown)) => Some(&shown.suggestion.gesture),
            Some(Notice::WentBack { lesson, .. }) => Some(&lesson.better.suggestion.gesture),
            _ => None,
        }
    }

    pub fn pointers(&self) -> Pointers {
        let position = self.position();
        match &self.notice {
            Some(Notice::Hint(shown)) => shown.pointers(position),
            Some(Notice::WentBack { lesson, .. }) => {
                let harm = lesson.harm.filter(|_| lesson.blame == Blame::Mistake);
                Pointers::fault(position, &lesson.made, harm)
                    .and(Pointers::suggestion(position, &lesson.better.suggestion))
            }
            _ => self.remark().map(|remark| remark.pointers()).unwrap_or_default(),
        }
    }

    pub(super) fn ask(&mut self, wish: Wish, context: &mut Context) {
        match (wish, self.hint(), &self.notice) {
            _ if self.drill().is_some() => return self.explain_drill(context),
            (Wish::Hint, Some(hint), _) => return self.make(hint.into(), context),
            (Wish::Detail, _, Some(Notice::Hint(shown))) => {
                let detail = shown.offered_detail(self.position()).filter(|_| shown.detail.is_none());
                return self.say(Notice::Hint(ShownHint { detail, ..shown.clone() }));
            }
            (Wish::Detail, ..) => return,
            _ if self.is_middle_game() => return self.hint_in_puzzle(context),
            _ => {}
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
        if let Some(wish) = self.advice.wish.take() {
            self.grant(wish, context);
        }
    }

    fn grant(&mut self, wish: Wish, context: &Context) {
        let has_hint = self.advice.is_answered || !context.advice_available && self.advice.line().is_some();
        match (wish, self.advice.verdict.clone()) {
            (Wish::Hint, _) if has_hint => {
                self.say(self.best_hint());
                match (self.hint(), self.look()) {
                    (Some(_), None) => self.own.count_hint(context.now),
                    (Some(_), Some(_)) => self.own.help().hints += 1,
                    (None, _) => {}
                }
            }
            (Wish::Watch, Some(Verdict::Winnable(line))) => self.watch(&line),
            (Wish::Watch, Some(Verdict::Lost { .. } | Verdict::Open { searching: false, .. })) => {
                self.say(Notice::NoSolution)
            }
            (Wish::WayBack, Some(Verdict::Winnable(_))) => self.say(Notice::StillWinnable),
            (Wish::ThinkLonger, Some(Verdict::Open { percent, past, .. })) if self.can_think_longer() => {
                (self.advice.verdict, self.advice.thinks_longer) =
                    (Some(Verdict::Open { percent, searching: true, past }), true);
                self.say(Notice::Searching);
            }
            (Wish::ThinkLonger, _) => {}
            _ => {
                let waiting = if context.advice_available { Notice::Searching } else { Notice::AdviceUnavailable };
                if self.notice.as_ref() != Some(&waiting) {
                    self.say(waiting);
                }
                self.advice.wish = Some(wish);
            }
        }
    }

    fn best_hint(&self) -> Notice {
        // With no worker, the line that is known can still be followed.
        let bare =
            |line: &[Move]| Suggestion { gesture: self.position().first_gesture(line).into(), ..Suggestion::default() };
        let (suggestion, needs_hindsight) = match (self.advice.hint.clone(), self.advice.line()) {
            (Some(Hint { suggestion, needs_hindsight }), _) => (suggestion, needs_hindsight),
            (None, Some(line)) => (bare(line), false),
            (None, None) => return Notice::NoNewMove,
        };
        let basis = match self.advice.verdict {
            Some(Verdict::Winnable(_)) if needs_hindsight && !self.own.play().open_stock => Basis::Hindsight,
            Some(Verdict::Winnable(_)) => Basis::KnownWin,
            Some(Verdict::Lost { .. }) => Basis::NoWinLeft,
            Some(Verdict::Open { .. }) | None => Basis::NoWinKnown,
        };
        let hint = ShownHint { suggestion, basis, detail: None };
        match &self.notice {
            Some(Notice::Hint(shown)) if shown.suggestion == hint.suggestion => {
                Notice::Hint(ShownHint { detail: shown.detail, ..hint })
            }
            _ => Notice::Hint(hint),
        }
    }

    pub(crate) fn advised(&mut self, answer: Answer, context: &mut Context) {
        let going_back = self.advice.wish == Some(Wish::WayBack);
        match answer.finding {
            Finding::LastWin(last_win) => return self.found_last_win(answer.ticket, last_win, context),
            _ if answer.ticket != self.revision => return,
            Finding::Outlook(outlook) => self.take_in(outlook, context),
            Finding::WayBack { played, line, lesson } if going_back => self.go_back(played, line, lesson, context),
            Finding::NoWayBack if going_back => {
                (self.advice.wish, self.advice.has_no_way_back) = (None, true);
                self.say(Notice::NoWayBack);
            }
            Finding::Tried(trial) if self.is_puzzle() => self.tried_in_puzzle(trial),
            Finding::Tried(trial) => self.tried_in_drill(trial, context),
            Finding::WayBack { .. } | Finding::NoWayBack => {}
        }
        self.grant_wish(context);
    }

    fn take_in(&mut self, Outlook { verdict, hint, is_hard_won }: Outlook, context: &Context) {
        let (loss_before, was_searching) =
            (self.loss(), self.notice == Some(Notice::Searching) && self.advice.wish.is_none());
        match verdict {
            Verdict::Winnable(ref line) if is_hard_won && self.look().is_none() => {
                self.own.keep_known_win(write_moves(&[self.history().played(), line].concat(), ' '), context.now);
            }
            Verdict::Lost { dead_end: true, .. } if self.ending.is_none() && !self.dismissed => {
                self.end(Some(Ending::DeadEnd))
            }
            _ => {}
        }
        let outcome = match verdict {
            Verdict::Winnable(_) => Some(Notice::WinFound),
            Verdict::Lost { past, .. } => Some(Notice::Lost(past)),
            Verdict::Open { searching, .. } => (!searching).then_some(Notice::StillOpen),
        };
        (self.advice.verdict, self.advice.hint, self.advice.is_answered) = (Some(verdict), hint, true);
        match (&self.notice, outcome) {
            // What is on show follows the newest answer.
            (Some(Notice::Hint(_) | Notice::NoNewMove), _) if self.notice != Some(self.best_hint()) => {
                self.say(self.best_hint())
            }
            (_, Some(outcome)) if was_searching => self.say(outcome),
            (Some(Notice::NoSolution | Notice::NoWayBack | Notice::StillOpen), Some(Notice::WinFound)) => {
                self.say(Notice::WinFound)
            }
            (Some(Notice::AdviceUnavailable), _) => self.notice = None,
            (_, Some(lost))
                if self.warns_of_loss(context.settings) && self.loss() != loss_before && self.ending.is_none() =>
            {
                self.also_announce(Announcement::Notice(lost));
            }
            _ => {}
        }
    }

    fn go_back(&mut self, played: usize, line: Vec<Move>, mut lesson: Lesson, context: &Context) {
        let Some(distance) = self.history().played().len().checked_sub(played) else { return };
        self.travel(context, |history| {
            history.seek(played);
            true
        });
        self.own.help().ways_back += 1;
        self.position_changed(None);
        // With the stock open there was nothing to foresee.
        if self.own.play().open_stock {
            lesson.better.needs_hindsight = false;
            lesson.blame = if lesson.blame == Blame::BadLuck { Blame::Unknown } else { lesson.blame };
        }
        self.say(Notice::WentBack { distance, lesson });
        self.advice.verdict = Some(Verdict::Winnable(line));
    }
}
