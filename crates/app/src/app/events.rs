//! What each event and command does.

use super::opening::Request;
use super::{App, Command, Dialog, Effect, Event, Feat, Shareable};
use crate::Batch;
use crate::guide::Tip;
use crate::input::Action;
use crate::layout::Target;
use crate::link::{self, Link};
use crate::notice::{Alert, Notice};
use crate::play::{Play, Score};
use crate::settings::{Change, Choice};
use crate::table::{DrillRequest, Table};
use crate::time::Now;

impl App {
    pub(super) fn handle(&mut self, event: Event, now: Now) {
        match event {
            Event::Act(action) => self.act(action),
            Event::Run(command) => self.run(command),
            Event::TakeBack(deal) => self.open(deal, Request { takes_back: true, ..Request::new_page() }),
            Event::NextTip => self.due_tip().into_iter().for_each(|tip| self.pass_tip(tip)),
            Event::SkipGuide if self.due_tip() == Some(Tip::RuleSet) => self.pass_tip(Tip::RuleSet),
            Event::SkipGuide => {
                self.pass_tip(Tip::RuleSet);
                self.set_tips_seen(Tip::SolverSeesStock as u8);
            }
            Event::Alert(Alert::MayBeCleared) => {
                if !std::mem::replace(&mut self.profile.offered_backup, true) {
                    self.alert(Alert::MayBeCleared);
                    self.keep(None);
                }
            }
            Event::Alert(alert) => self.alert(alert),
            Event::Dismiss(alert) => self.alerts.retain(|other| *other != alert),
            Event::LinkCopied => self.at_table(|table, _| table.say(Notice::LinkCopied)),
            Event::RetryDownload => self.retry_download(),
            Event::CancelDownload => self.cancel_download(),
            Event::Navigated { address, entry } => {
                let had_dialog = self.dialog.take().is_some();
                if !self.navigation.moved(entry, &address) {
                    self.arrive(&address, entry.and_then(|entry| entry.line));
                } else if !had_dialog {
                    self.passes_cover = true;
                }
            }
            Event::Visible(visible) => {
                if visible && !self.visible {
                    self.catch_up();
                    self.backlog.resume();
                }
                self.visible = visible;
            }
            Event::Heartbeat => {
                self.keep_time();
                self.catch_up_with_reviews();
            }
            Event::Heard(news) => self.hear(news, now),
            Event::Advised(answer) => self.at_table(|table, context| table.advised(answer, context)),
            Event::Reviewed(ticket, news) => self.reviewed(ticket, news),
            Event::Paced(deal, cards) => self.at_table(|table, _| table.set_goal(deal, cards)),
            Event::AdviceAvailable(available) => self.set_advice_available(available),
            Event::Loaded(deal, result) => self.loaded(deal, result),
            Event::Recent(plays) => self.assess_recent(plays),
            Event::Saved(Ok(stored)) => self.saved(&stored),
            Event::Saved(Err(fault)) => self.not_saved(fault),
            Event::Found(batch) => self.found(batch),
            Event::Downloaded(deal, file) => self.downloaded(deal, file),
        }
    }

    fn run(&mut self, command: Command) {
        let Some(game) = self.table.as_ref().map(|table| table.deal().game) else { return };
        match command {
            Command::Show(dialog) => {
                self.alerts.retain(|alert| !matches!((alert, &dialog), (Alert::MayBeCleared, Some(Dialog::Backup(_)))));
                self.dialog = dialog;
            }
            Command::Open(text) => self.follow(Link::typed(&text, game), Request::new_page()),
            Command::Resume(deal, line) => self.open(deal, Request { line, ..Request::new_page() }),
            Command::NewDeal => self.deal_new(game, Request { gives_up: true, ..Request::new_page() }),
            Command::Daily(deal, day) => self.open(deal, Request { day: Some(day), ..Request::new_page() }),
            Command::Switch(game) => self.switch(game, Request::from_picker()),
            Command::Restart => self.navigation.wants_new_page = self.at_table(|table, context| table.restart(context)),
            Command::Undo => self.close_and(Action::Undo),
            Command::Ask(wish) => self.close_and(Action::Ask(wish)),
            Command::TakeOver => self.close_and(Action::TakeOver),
            Command::StopLooking if self.table().is_some_and(Table::is_exercise) => self.return_to_own(),
            Command::StopLooking => self.close_and(Action::StopLooking),
            Command::Review => self.review(),
            Command::Puzzle(deal, day) => self.open(deal, Request { day, ..Request::for_puzzle(false) }),
            Command::Practise(deal, theme) => self.open(deal, Request::for_puzzle(theme.is_some())),
            Command::Drills(round) => {
                if let Some((&first, rest)) = round.split_first() {
                    self.open_drill(first, DrillRequest { rest: rest.into(), ..DrillRequest::default() });
                }
            }
            Command::Example(id) => self.open_drill(id, DrillRequest { is_example: true, ..DrillRequest::default() }),
            Command::Control(control) => self.at_table(|table, context| table.control(control, context)),
            Command::Finish => self.close_and(Action::Finish),
            Command::Share(what) => self.share(what),
            Command::Set(change) => self.set(change),
            Command::Choose(level) => {
                self.set(level.chosen());
                self.deal_at_level();
            }
            Command::RepeatGuide => {
                self.set_tips_seen(0);
                self.close_and(Action::Tap(Target::Felt));
            }
            Command::SetRemoved(deal, removed) => {
                let mut play = Play::new(deal);
                play.removed.set(removed, self.now.at);
                if removed && self.profile.unfinished.value == Some(deal) {
                    self.profile.unfinished.set(None, self.now.at);
                }
                self.found(Batch::new(Default::default(), [play]));
            }
            Command::Reset(games) => {
                let marked = games.into_iter().map(|(deal, standing)| {
                    let mut play = Play::new(deal);
                    play.reset.set(standing, self.now.at);
                    play
                });
                self.found(Batch::new(Default::default(), marked));
            }
            Command::Imported => {
                self.awaits_import = true;
                self.effects.push(Effect::LoadRecent);
                self.catch_up();
            }
            Command::CatchUp => self.catch_up(),
        }
    }

    fn close_and(&mut self, action: Action) {
        self.dialog = None;
        self.act(action);
    }

    fn act(&mut self, action: Action) {
        // A worker that died may live again; asking for advice is the moment to try.
        if matches!(action, Action::Ask(_)) {
            self.effects.push(Effect::StartAdviser);
        }
        let tip = self.tip().or(self.due_tip().filter(|_| self.table().is_some_and(|it| it.selection().is_some())));
        let moved = self.at_table(|table, context| {
            table.take_clock();
            table.act(action, context);
            context.moved_by_hand
        });
        if let Some(tip) = tip.filter(|tip| moved.is_some_and(|first| tip.is_answered_by(first))) {
            self.pass_tip(tip);
        }
    }

    fn set(&mut self, change: Change) {
        self.profile.settings.apply(change, self.now.at);
        self.keep(None);
        self.at_table(|_, _| {});
    }

    fn share(&mut self, what: Shareable) {
        self.dialog = None;
        let Some(table) = &mut self.table else { return };
        let (deal, played) = (table.deal(), table.history().played());
        let feat = |win| Feat { win, day: table.own().play().days.last().copied() };
        let result = table.own_win().filter(|_| what == Shareable::Result).map(feat);
        let address = match (what, result) {
            _ if table.is_puzzle() => link::to_puzzle(deal),
            (_, Some(feat)) => link::to_result(deal, Score::of(feat.win)),
            (Shareable::Deal | Shareable::Result, _) => link::to_deal(deal),
            _ if played.len() > link::MOST_MOVES => return table.say(Notice::TooManyMoves),
            (Shareable::Position, _) => link::to_position(deal, played),
            (Shareable::Replay, _) => link::to_replay(deal, played),
        };
        self.effects.push(Effect::Share { deal, address, result });
    }
}
