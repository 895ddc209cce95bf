//! The page's state, and the one function that changes it.

mod events;
mod messages;
mod opening;
mod saving;

use rand::{RngExt, SeedableRng, rngs::SmallRng};

pub use messages::{Command, Dialog, Effect, Event, Feat, Shareable};
pub use opening::Download;
use opening::{Opening, Request};
use saving::Outbox;

use crate::advice::Light;
use crate::guide::Tip;
use crate::link::{self, Link};
use crate::navigation::{Entry, Navigation};
use crate::notice::{Alert, Notice};
use crate::play::Play;
use crate::profile::Profile;
use crate::protocol::Task;
use crate::score::Score;
use crate::settings::{Settings, Switch};
use crate::table::{Action, Context, Subject, Table};
use crate::time::{Now, Stamp};
use crate::{Batch, StorageFault};

const MOVES_BEFORE_LAST_TIP: usize = 5;

pub struct App {
    profile: Profile,
    /// None only until the first game has opened.
    table: Option<Table>,
    opening: Option<Opening>,
    dialog: Option<Dialog>,
    alerts: Vec<Alert>,
    outbox: Outbox,
    navigation: Navigation,
    visible: bool,
    keeps_awake: bool,
    advice_available: bool,
    /// What the worker was last told, and about which revision of the table.
    asked: Option<(u32, Task)>,
    rng: SmallRng,

    // About the event in hand.
    stamp: Stamp,
    new_page: bool,
    effects: Vec<Effect>,
}

impl App {
    /// Starts at an address. `chance` seeds the choice of deals and ids.
    pub fn start(address: &str, entry: Option<Entry>, chance: u64) -> (App, Vec<Effect>) {
        let mut app = App {
            profile: Profile::default(),
            table: None,
            opening: None,
            dialog: None,
            alerts: Vec::new(),
            outbox: Outbox::default(),
            navigation: Navigation::new(entry, address.into()),
            visible: true,
            keeps_awake: false,
            advice_available: true,
            asked: None,
            rng: SmallRng::seed_from_u64(chance),
            stamp: 0,
            new_page: false,
            effects: Vec::new(),
        };
        app.arrive(address, entry.and_then(|entry| entry.line));
        let effects = std::mem::take(&mut app.effects);
        (app, effects)
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.respond(now, |app| app.handle(event))
    }

    /// The same with only the first part of the program. An event that needs more is given back.
    pub fn update_early(&mut self, event: Event, now: Now) -> (Vec<Effect>, Option<Event>) {
        let mut left_over = None;
        let handle = |app: &mut App| {
            left_over = app.handle_early(event);
            false
        };
        (crate::early(|| self.respond(now, handle)), left_over)
    }

    /// `handle` says whether the browser has to go back once more.
    fn respond(&mut self, now: Now, handle: impl FnOnce(&mut App) -> bool) -> Vec<Effect> {
        self.stamp = now.wall.max(self.profile.latest + 1);
        self.count_time(now);
        let goes_on_back = handle(self);
        self.count_time(now);
        self.show_address();
        self.effects.extend(goes_on_back.then_some(Effect::Back));
        self.direct_worker();
        self.direct_screen();
        self.flush();
        std::mem::take(&mut self.effects)
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings.value
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn alerts(&self) -> &[Alert] {
        &self.alerts
    }

    pub fn is_visible(&self) -> bool {
        self.visible
    }

    /// Why the latest changes are not in the database, for as long as they are not.
    pub fn storage_fault(&self) -> Option<StorageFault> {
        self.outbox.fault
    }

    pub fn light(&self) -> Light {
        self.table.as_ref().map_or(Light::Checking, |table| table.light(self.advice_available))
    }

    /// The tip on show. It gives way to anything else that the page has to say.
    pub fn tip(&self) -> Option<Tip> {
        let table = self.table.as_ref()?;
        let quiet = table.notice().is_none() && table.look().is_none() && table.ending().is_none();
        self.due_tip().filter(|_| quiet && !table.warns_of_loss(self.settings()))
    }

    fn due_tip(&self) -> Option<Tip> {
        let table = self.table.as_ref()?;
        // The last tip waits for the game to get going, so that skipping the guide does clear the line.
        let under_way = table.history().played().len() >= MOVES_BEFORE_LAST_TIP;
        let uses_solver = self.settings().has(Switch::Indicator) && under_way || table.own().play().help().any();
        let next = Tip::after(self.profile.tips_seen.value).filter(|&tip| tip != Tip::SolverSeesStock || uses_solver);
        let game = table.deal().game;
        let knows_another = self.profile.rule_sets.iter().any(|set| set.game != game && set.current.value.is_some());
        let is_its_turn = knows_another && next != Some(Tip::Columns) || !next.is_some_and(Tip::is_basic);
        if self.profile.rule_set(game).tip_due && is_its_turn { Some(Tip::RuleSet) } else { next }
    }

    fn pass_tip(&mut self, tip: Tip) {
        match (tip, self.table().map(|table| table.deal().game)) {
            (Tip::RuleSet, Some(game)) => {
                self.profile.rule_set_mut(game).tip_due = false;
                self.keep(None);
            }
            _ => self.set_tips_seen(self.profile.tips_seen.value.saturating_add(1)),
        }
    }

    fn run(&mut self, command: Command) {
        let Some(game) = self.table.as_ref().map(|table| table.deal().game) else { return };
        match command {
            Command::Show(dialog) => {
                // The dialogs list the game with its time.
                self.keep_time();
                self.alerts.retain(|alert| *alert != Alert::NotLoaded);
                self.dialog = dialog;
            }
            Command::Open(text) => self.follow(Link::typed(&text, game), Request::new_page()),
            Command::Resume(deal, line) => self.open(deal, Request { line, ..Request::new_page() }),
            Command::NewDeal => self.deal_new(game, Request { gives_up: true, ..Request::new_page() }),
            Command::Daily(deal, day) => self.open(deal, Request { day: Some(day), ..Request::new_page() }),
            Command::Switch(game) => self.switch(game, Request::from_picker()),
            Command::Restart => self.new_page = self.at_table(|table, context| table.restart(context)),
            Command::Undo => self.close_and(Action::Undo),
            Command::Ask(wish) => self.close_and(Action::Ask(wish)),
            Command::TakeOver => self.close_and(Action::TakeOver),
            Command::StopLooking if self.table().is_some_and(Table::is_puzzle) => self.return_to_own(),
            Command::StopLooking => self.close_and(Action::StopLooking),
            Command::Review => self.review(),
            Command::Puzzle(deal) => {
                self.open(deal, Request { look: Some((Subject::Puzzle, String::new())), ..Request::new_page() })
            }
            Command::Direct(direction) => self.at_table(|table, context| table.direct(direction, context)),
            Command::Share(what) => self.share(what),
            Command::Flip(switch) => self.change_settings(|settings| settings.flip(switch)),
            Command::Choose(level) => {
                self.change_settings(|settings| settings.level = level);
                self.deal_at_level();
            }
            Command::Dress(appearance) => self.change_settings(|settings| settings.appearance = appearance),
            Command::RepeatGuide => {
                self.set_tips_seen(0);
                self.close_and(Action::Tap(crate::table::Target::Felt));
            }
            Command::SetRemoved(deal, removed) => {
                let mut play = Play::new(deal);
                play.removed.set(removed, self.stamp);
                if removed && self.profile.unfinished.value == Some(deal) {
                    self.profile.unfinished.set(None, self.stamp);
                }
                self.found(Batch { plays: vec![play], ..Batch::default() });
            }
            Command::CountFrom(game, since) => {
                self.profile.rule_set_mut(game).records_since.set(since.unwrap_or(self.stamp), self.stamp);
                self.keep(None);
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
            self.effects.push(Effect::StartWorker);
        }
        let tip = self.tip().or(self.due_tip().filter(|_| self.table().is_some_and(|it| it.selection().is_some())));
        let moved = self.at_table(|table, context| {
            table.act(action, context);
            context.moved_by_hand
        });
        if let Some(tip) = tip.filter(|tip| moved.is_some_and(|first| tip.is_answered_by(first))) {
            self.pass_tip(tip);
        }
    }

    /// Lets the table act, and sees to what follows from that.
    fn at_table<T: Default>(&mut self, act: impl FnOnce(&mut Table, &mut Context) -> T) -> T {
        let Some(table) = &mut self.table else { return T::default() };
        let (settings, advice_available) = (&self.profile.settings.value, self.advice_available);
        let mut context = Context { settings, now: self.stamp, advice_available, cue: None, moved_by_hand: None };
        let played_at = table.own().play().played_at();
        let outcome = act(table, &mut context);
        table.note_stock(settings);
        if let Some(cue) = context.cue {
            self.effects.extend(settings.has(Switch::Sound).then_some(Effect::Sound(cue)));
            self.effects.extend(settings.has(Switch::Vibration).then_some(Effect::Vibrate(cue)));
        }
        if table.own().play().played_at() != played_at {
            let deal = table.deal();
            self.profile.unfinished.set((!table.position().is_won()).then_some(deal), self.stamp);
            self.profile.rule_set_mut(deal.game).current.set(Some(deal), self.stamp);
        }
        if table.own_mut().take_changed() {
            self.keep_table();
        }
        outcome
    }

    fn share(&mut self, what: Shareable) {
        self.dialog = None;
        let Some(table) = &self.table else { return };
        let (deal, played) = (table.deal(), table.history().played());
        let play = table.own().play();
        let feat = |win| Feat { win, open_stock: play.open_stock, day: play.days.iter().copied().max() };
        let result = table.own_win().filter(|_| what == Shareable::Result).map(feat);
        let address = match (what, result) {
            (_, Some(feat)) => link::to_result(deal, Score::of(feat.win, feat.open_stock)),
            _ if table.is_puzzle() && what == Shareable::Deal => link::to_puzzle(deal),
            (Shareable::Deal | Shareable::Result, _) => link::to_deal(deal),
            (Shareable::Position, _) => link::to_position(deal, played),
            (Shareable::Replay, _) => link::to_replay(deal, played),
        };
        self.effects.push(Effect::Share { deal, address, result });
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        self.profile.settings.set(settings, self.stamp);
        self.keep(None);
        self.at_table(|_, _| {});
    }

    fn set_tips_seen(&mut self, seen: u8) {
        self.profile.tips_seen.set(seen, self.stamp);
        self.keep(None);
    }

    fn set_advice_available(&mut self, available: bool) {
        let has_failed = self.advice_available && !available;
        // A worker that has just started has been told nothing.
        (self.advice_available, self.asked) = (available, None);
        self.at_table(|table, context| {
            // A review or a puzzle has things of its own to say, which this would hide.
            let is_silent = table.notice().is_none() && table.look().is_none();
            if has_failed && is_silent && context.settings.has(Switch::Indicator) {
                table.say(Notice::AdviceUnavailable);
            }
            table.grant_wish(context);
        });
    }

    fn alert(&mut self, alert: Alert) {
        if !self.alerts.contains(&alert) {
            self.alerts.push(alert);
        }
    }

    fn count_time(&mut self, now: Now) {
        if let Some(table) = &mut self.table {
            table.count_time(now.monotonic, self.visible && self.dialog.is_none());
        }
    }

    fn keep_time(&mut self) {
        if self.table().is_some_and(|table| table.own().running_since().is_some()) {
            self.keep_table();
        }
    }

    /// While a game is opening, the address may already be that game's.
    fn show_address(&mut self) {
        let Some(table) = &self.table else { return };
        if self.opening.is_none() {
            let new_page = std::mem::take(&mut self.new_page);
            self.effects.extend(self.navigation.show(table.address(), table.own().line(), new_page, self.rng.random()));
        }
        if self.dialog.is_some() {
            self.effects.extend(self.navigation.cover());
        }
    }

    /// The browser lets go by itself when the page is hidden, and has to be asked again.
    fn direct_screen(&mut self) {
        let wanted = self.settings().has(Switch::KeepAwake) && self.visible && self.dialog != Some(Dialog::Paused);
        if std::mem::replace(&mut self.keeps_awake, wanted) != wanted {
            self.effects.push(Effect::KeepAwake(wanted));
        }
    }

    fn direct_worker(&mut self) {
        let Some(table) = &self.table else { return };
        let task = if self.visible { table.task(self.settings()) } else { Task::Rest };
        if self.asked.replace((table.revision(), task)) != Some((table.revision(), task)) {
            self.effects.push(Effect::Ask(table.question(task)));
        }
    }
}
