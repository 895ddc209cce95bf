//! The page's state, and the one function that changes it.

mod arrival;
mod assessing;
mod events;
mod lessons;
mod messages;
mod opening;
mod saving;
mod timing;
mod tips;

use patience_core::DealId;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

pub use assessing::Accuracy;
use assessing::Commission;
pub use messages::{Command, Dialog, Effect, Event, Feat, Shareable};
pub use opening::Download;
use opening::Opening;
use saving::Outbox;

use crate::StorageFault;
use crate::advice::Light;
use crate::assessing::Backlog;
use crate::navigation::{HistoryEntry, Navigation};
use crate::notice::{Alert, Notice};
use crate::profile::Profile;
use crate::protocol::Task;
use crate::settings::{Settings, Switch};
use crate::table::{Claim, Context, Table};
use crate::time::{Moment, Now};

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
    /// What the adviser and the reviewer were last told, each with its ticket.
    asked: Option<(u32, Task)>,
    reviewing: Option<Commission>,
    backlog: Backlog,
    has_caught_up: bool,
    /// The table's revision when its ending was last offered to the backlog.
    assessed_ending: Option<u32>,
    /// The deal that the fair player has been asked to play.
    pacing: Option<DealId>,
    rng: SmallRng,
    /// The game that New deal has given up, until the player moves in another. Back to it takes that back.
    just_given_up: Option<DealId>,
    clock_claim: Claim,
    /// The next game that is read comes after an import.
    awaits_import: bool,
    /// The table's revision at the loss after which the lessons are offered.
    lessons_offered_at: Option<u32>,

    // About the event in hand.
    now: Moment,
    /// Back has met the cover of a dialog that was closed already, and has to go on.
    passes_cover: bool,
    effects: Vec<Effect>,
}

impl App {
    /// Starts at an address. `random_seed` decides the choice of deals and ids.
    pub fn start(address: &str, entry: Option<HistoryEntry>, random_seed: u64) -> (App, Vec<Effect>) {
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
            reviewing: None,
            backlog: Backlog::default(),
            has_caught_up: false,
            assessed_ending: None,
            pacing: None,
            rng: SmallRng::seed_from_u64(random_seed),
            just_given_up: None,
            clock_claim: (0, 0),
            awaits_import: false,
            lessons_offered_at: None,
            now: Moment::default(),
            passes_cover: false,
            effects: Vec::new(),
        };
        app.arrive(address, entry.and_then(|entry| entry.line));
        let effects = std::mem::take(&mut app.effects);
        (app, effects)
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.now = Moment { at: now.wall.max(self.profile.latest.saturating_add(1)), day: now.day };
        let timed = self.count_time(now);
        self.handle(event, now);
        let now_timed = self.count_time(now);
        self.follow_clock(timed, now_timed, now);
        self.show_address();
        self.effects.extend(std::mem::take(&mut self.passes_cover).then_some(Effect::Back));
        self.assess_ending();
        self.direct_adviser();
        self.direct_reviewer();
        self.direct_screen();
        self.flush();
        std::mem::take(&mut self.effects)
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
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

    /// Lets the table act, and sees to what follows from that.
    fn at_table<T: Default>(&mut self, act: impl FnOnce(&mut Table, &mut Context) -> T) -> T {
        let Some(table) = &mut self.table else { return T::default() };
        let (settings, advice_available) = (&self.profile.settings, self.advice_available);
        let mut context = Context { settings, now: self.now, advice_available, cue: None, moved_by_hand: None };
        let (played_at, revision) = (table.own().play().played_at(), table.revision());
        let outcome = act(table, &mut context);
        table.note_stock(settings);
        if table.revision() != revision {
            table.note_puzzle(self.now);
            table.note_drill(&mut context);
        }
        table.judge_puzzle(&context);
        if let Some(cue) = context.cue {
            self.effects.extend(settings.has(Switch::Sound).then_some(Effect::Sound(cue)));
            self.effects.extend(settings.has(Switch::Vibration).then_some(Effect::Vibrate(cue)));
        }
        if table.own().play().played_at() != played_at {
            let deal = table.deal();
            self.profile.unfinished.set((!table.position().is_won()).then_some(deal), self.now.at);
            self.profile.set_current(deal, self.now.at);
            self.just_given_up = None;
        }
        if table.own_mut().take_changed() {
            self.keep_table();
        }
        self.offer_lessons();
        outcome
    }

    fn set_advice_available(&mut self, available: bool) {
        let has_failed = self.advice_available && !available;
        // A worker that has just started has been told nothing.
        (self.advice_available, self.asked, self.pacing) = (available, None, None);
        if available {
            self.backlog.resume();
        }
        self.at_table(|table, context| {
            // A review or a puzzle has things of its own to say, which this would hide.
            let is_silent = table.notice().is_none() && table.look().is_none();
            if has_failed && is_silent && context.settings.has(Switch::Indicator) {
                table.say(Notice::AdviceUnavailable);
            }
            table.grant_wish(context);
            table.note_drill(context);
            table.lead(context);
        });
    }

    fn alert(&mut self, alert: Alert) {
        if !self.alerts.contains(&alert) {
            self.alerts.push(alert);
        }
    }

    /// While a game is opening, the address may already be that game's.
    fn show_address(&mut self) {
        let Some(table) = &self.table else { return };
        if self.opening.is_none() {
            let (line, under_dialog) = (table.own().line(), self.dialog.is_some());
            let visit = self.navigation.show(table.address(), line, under_dialog, self.rng.random());
            self.effects.extend(visit.map(Effect::Visit));
        }
        if self.dialog.is_some() {
            self.effects.extend(self.navigation.cover().map(Effect::Visit));
        }
    }

    /// The browser lets go by itself when the page is hidden, and has to be asked again.
    fn direct_screen(&mut self) {
        let wanted = self.settings().has(Switch::KeepAwake) && self.visible && self.dialog != Some(Dialog::Paused);
        if std::mem::replace(&mut self.keeps_awake, wanted) != wanted {
            self.effects.push(Effect::KeepAwake(wanted));
        }
    }

    fn direct_adviser(&mut self) {
        let Some(table) = &self.table else { return };
        let task = if self.visible { table.task(self.settings()) } else { Task::Rest };
        let asked = (table.ticket(task), task);
        if self.asked.replace(asked) != Some(asked) {
            self.effects.push(Effect::Ask(table.question(task)));
        }
        let question = table.goal_question();
        let pacing = question.as_ref().map(|game| game.deal);
        if std::mem::replace(&mut self.pacing, pacing) != pacing {
            self.effects.extend(question.map(Effect::Pace));
        }
    }
}
