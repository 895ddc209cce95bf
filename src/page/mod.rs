//! The page's root component. It hands events to the app, carries out the app's effects, and draws its state.

mod bars;
mod colours;
mod effects;
mod focus;
mod guard;
mod hurry;
mod keys;
mod panels;
mod strip;
mod view;

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::{document, window};
use patience_app::input::Action;
use patience_app::notice::Alert;
use patience_app::{App, Command, Dialog, Effect, Event};
use patience_words as words;
use wasm_bindgen::JsCast;
use web_sys::EventTarget;
use yew::html::Scope;
use yew::prelude::{AttrValue, Callback, Component, Context, Html, KeyboardEvent};

use crate::browser::database::{self, IndexedDb};
use crate::browser::feedback::Speaker;
use crate::browser::files::{self, Apple};
use crate::browser::journal::Journal;
use crate::browser::offline::{OfflinePlay, Readiness};
use crate::browser::screen::WakeLock;
use crate::browser::tabs::Tabs;
use crate::browser::workers::Workers;
use crate::browser::{self, address, clock, language, recovery};
use crate::dialogs::SharedLedger;

/// After the first paint, so that it never competes with the table.
const WORKER_STARTS_AFTER_MS: u32 = 50;
/// Leaves the network to the worker first.
const OFFLINE_PLAY_STARTS_AFTER_MS: u32 = 1000;
const HEARTBEAT_MS: u32 = 5000;
/// Firefox asks the player before it grants lasting storage, so wait until there is a game worth keeping.
const MOVES_WORTH_KEEPING: usize = 40;

#[allow(clippy::large_enum_variant, reason = "nearly every message is an event")]
pub enum Message {
    App(Event),
    Key(KeyboardEvent),
    /// The database has all that earlier pages left, so the app's first effects can be carried out.
    Recovered(Vec<Effect>),
    Painted,
    NewLanguage,
    Offline(Readiness),
    RetryOffline,
}

pub struct Page {
    app: App,
    link: Scope<Page>,
    // Made once, so that a component whose other properties stay is not drawn again.
    send: Callback<Event>,
    run: Callback<Command>,
    on_action: Callback<Action>,
    on_show_waste: Callback<()>,

    database: IndexedDb,
    ledger: SharedLedger,
    journal: Journal,
    workers: Workers,
    speaker: Speaker,
    wake_lock: Option<WakeLock>,
    tabs: Tabs,
    offline: Rc<OfflinePlay>,

    /// While the page hurries to paint a move, the effects that can wait.
    put_off: Option<Vec<Effect>>,
    /// What screen readers were last told.
    spoken: AttrValue,
    language: AttrValue,
    readiness: Readiness,
    ending_focus: focus::EndingFocus,
    playable: bool,
    asked_to_persist: bool,
}

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let (send, database) = (link.callback(Message::App), IndexedDb::default());
        let (app, first_effects) = App::start(&address::current(), address::entry(), browser::random_seed());
        guard::install();
        listen(&link);
        recovery::watch(database.clone(), send.clone());
        let recovery = recovery::recover(database.clone(), send.clone());
        link.send_future(async {
            recovery.await;
            Message::Recovered(first_effects)
        });
        send.emit(Event::Visible(!document().hidden()));
        Page {
            app,
            run: send.reform(Event::Run),
            on_action: send.reform(Event::Act),
            on_show_waste: send.reform(|()| Event::Run(Command::Show(Some(Dialog::Waste)))),
            database,
            ledger: SharedLedger::default(),
            journal: Journal::new(browser::random_seed()),
            workers: Workers::new(send.clone()),
            speaker: Speaker::default(),
            wake_lock: None,
            tabs: Tabs::new(send.reform(Event::Heard)),
            offline: OfflinePlay::new(
                link.callback(Message::Offline),
                send.reform(|()| Event::Alert(Alert::NewRelease)),
            ),
            put_off: None,
            spoken: AttrValue::default(),
            language: language::current().into(),
            readiness: Readiness::default(),
            ending_focus: focus::EndingFocus::default(),
            playable: false,
            asked_to_persist: false,
            link,
            send,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.pace(&message);
        match message {
            Message::App(event) => self.handle(event),
            Message::Key(key) => {
                if let Some(event) = keys::meaning(&key, &self.app) {
                    key.prevent_default();
                    self.handle(event);
                }
            }
            Message::Recovered(effects) => effects.into_iter().for_each(|effect| self.carry_out(effect)),
            Message::Painted => {}
            Message::NewLanguage => self.language = language::current().into(),
            Message::Offline(readiness) => self.readiness = readiness,
            Message::RetryOffline => self.offline.check(),
        }
        if !self.is_hurried() {
            self.spoken = self.announcements().into();
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.draw()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let Some(table) = self.app.table().filter(|_| !self.is_hurried()) else { return };
        colours::apply(self.app.settings());
        if table.own_win().is_some()
            && !self.app.profile().offered_backup
            && matches!(files::apple(), Some(Apple::PhoneBrowser | Apple::MacBrowser))
        {
            self.send.emit(Event::Alert(Alert::MayBeCleared));
        }
        self.ending_focus.follow(table.ending().is_some());
        let title = words::deal(table.deal());
        if document().title() != title {
            document().set_title(&title);
        }
        if table.own().history().played().len() >= MOVES_WORTH_KEEPING && !self.asked_to_persist {
            self.asked_to_persist = true;
            database::ask_to_persist();
        }
        if !self.playable {
            self.playable = true;
            let (workers, offline) = (self.workers.clone(), self.offline.clone());
            Timeout::new(WORKER_STARTS_AFTER_MS, move || workers.start_adviser()).forget();
            Timeout::new(OFFLINE_PLAY_STARTS_AFTER_MS, move || offline.start()).forget();
            let _ = web_sys::Event::new("playable").map(|event| window().dispatch_event(&event));
        }
    }
}

impl Page {
    fn handle(&mut self, event: Event) {
        for effect in self.app.update(event, clock::now()) {
            self.carry_out_in_time(effect);
        }
    }
}

/// These listeners last as long as the page.
fn listen(link: &Scope<Page>) {
    let on = |target: &EventTarget, name: &'static str, message: fn(&web_sys::Event) -> Message| {
        let (link, options) = (link.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(target, name, options, move |event| link.send_message(message(event))).forget();
    };
    on(&window(), "popstate", |_| {
        Message::App(Event::Navigated { address: address::current(), entry: address::entry() })
    });
    on(&window(), "pagehide", |_| Message::App(Event::Visible(false)));
    on(&window(), "pageshow", |_| Message::App(Event::Visible(!document().hidden())));
    on(&document(), "visibilitychange", |_| Message::App(Event::Visible(!document().hidden())));
    on(&document(), "keydown", |event| Message::Key(event.clone().unchecked_into()));
    let link = link.clone();
    Interval::new(HEARTBEAT_MS, move || link.send_message(Message::App(Event::Heartbeat))).forget();
}
