//! The page's root component. It hands events to the app, carries out the app's effects, and draws its state.

mod bars;
mod effects;
mod focus;
mod hurry;
mod keys;
mod loader;
mod look;
mod panels;
mod rest;
mod strip;
mod view;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::{document, document_element, window};
use patience_app::notice::Alert;
use patience_app::table::Action;
use patience_app::{App, Command, Dialog, Effect, Event, later};
use patience_words as words;
use wasm_bindgen::JsCast;
use web_sys::EventTarget;
use yew::html::Scope;
use yew::prelude::{AttrValue, Callback, Component, Context, Html, KeyboardEvent};

use crate::bridge::{DOCK_SCENES, ENDINGS, Job, Program, Report, SCENES};
use crate::browser::journal::Journal;
use crate::browser::{self, address, language};
use loader::Loader;

/// After the first paint, so that the other programs never compete with the table.
const REST_LOADS_AFTER_MS: u32 = 50;
const HEARTBEAT_MS: u32 = 5000;
/// Firefox asks the player before it grants lasting storage, so wait until there is a game worth keeping.
const MOVES_WORTH_KEEPING: usize = 40;

/// Replaces the empty frame that `index.html` paints at once.
pub fn start() {
    if let Some(root) = document().get_element_by_id("app") {
        yew::Renderer::<Page>::with_root(root).render();
    }
}

enum Message {
    App(Event),
    Key(KeyboardEvent),
    Report(Report),
    FailedToLoad(Program),
    LoadTheRest,
    Painted,
    RestLoaded,
    RestFailed,
    NewLanguage,
}

struct Page {
    app: App,
    link: Scope<Page>,
    send: Callback<Event>,
    on_action: Callback<Action>,
    on_show_waste: Callback<()>,
    /// While the page hurries to paint a move, the effects that can wait.
    put_off: Option<Vec<Effect>>,
    /// What screen readers were last told.
    spoken: AttrValue,
    journal: Journal,
    /// Whether `boot.js` found nothing stored.
    is_stranger: bool,
    rest: Loader,
    /// Those that wait for it.
    held: Vec<Event>,
    services: Loader,
    /// Those that wait for the services to start.
    jobs: Vec<Job>,
    dialogs: Loader,
    shows_dialog: bool,
    shows_ending: bool,
    download: Option<EventListener>,
    shows_dock: bool,
    /// The key of all that is drawn, since components keep their words until their properties change.
    languages_spoken: usize,
    ending_focus: focus::EndingFocus,
    playable: bool,
    asked_to_persist: bool,
}

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let send = link.callback(Message::App);
        let (app, effects) = App::start(&address::current(), address::entry(), browser::chance());
        listen(&link);
        let mut page = Page {
            app,
            on_action: send.reform(Event::Act),
            on_show_waste: send.reform(|()| Event::Run(Command::Show(Some(Dialog::Waste)))),
            put_off: None,
            spoken: AttrValue::default(),
            journal: Journal::new(browser::chance()),
            is_stranger: document_element().has_attribute("data-stranger"),
            rest: Loader::new("rest", link.callback(|()| Message::RestFailed)),
            held: Vec::new(),
            services: Loader::new("services", link.callback(|()| Message::FailedToLoad(Program::Services))),
            jobs: Vec::new(),
            dialogs: Loader::new("dialogs", link.callback(|()| Message::FailedToLoad(Program::Dialogs))),
            shows_dialog: false,
            shows_ending: false,
            download: None,
            shows_dock: false,
            languages_spoken: 0,
            ending_focus: focus::EndingFocus::default(),
            playable: false,
            asked_to_persist: false,
            link,
            send,
        };
        page.handle(Event::Visible(!document().hidden()));
        effects.into_iter().for_each(|effect| page.carry_out(effect));
        if !page.is_stranger {
            page.load_services();
        }
        page
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.pace(&message);
        let event = match message {
            Message::App(event) => Some(event),
            Message::Key(key) => {
                let meaning = keys::meaning(&key, &self.app);
                meaning.filter(|_| self.app.dialog().is_none()).inspect(|_| key.prevent_default())
            }
            Message::Report(report) => Some(later(|| self.heard(report))),
            Message::FailedToLoad(program) => self.failed_to_load(program),
            Message::Painted => None,
            Message::NewLanguage => {
                self.languages_spoken += 1;
                None
            }
            Message::RestLoaded => {
                self.rest_loaded();
                None
            }
            Message::RestFailed => {
                self.rest_failed();
                None
            }
            Message::LoadTheRest => {
                self.load_services();
                self.give(Job::StartWorker);
                None
            }
        };
        event.into_iter().for_each(|event| self.handle(event));
        if !self.is_hurried() {
            self.spoken = self.announcements().into();
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.draw()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.is_hurried() {
            return;
        }
        if self.rest.is_running() {
            later(|| {
                self.show_dialog();
                self.show_ending();
                self.show_dock();
            });
        }
        let Some(table) = self.app.table() else { return };
        look::apply(self.app.settings().appearance);
        self.ending_focus.follow(table.ending().is_some() && self.rest.is_running());
        let title = words::deal(table.deal());
        if document().title() != title {
            document().set_title(&title);
        }
        if table.own().history().played().len() >= MOVES_WORTH_KEEPING && !self.asked_to_persist {
            self.asked_to_persist = true;
            self.give(Job::AskToPersist);
        }
        if !self.playable {
            self.playable = true;
            let link = self.link.clone();
            Timeout::new(REST_LOADS_AFTER_MS, move || link.send_message(Message::LoadTheRest)).forget();
            let _ = web_sys::Event::new("playable").map(|event| window().dispatch_event(&event));
        }
    }
}

impl Page {
    fn show_dialog(&mut self) {
        let scene = self.scene();
        if scene.is_some() {
            self.dialogs.load();
        }
        if std::mem::replace(&mut self.shows_dialog, scene.is_some()) || self.shows_dialog {
            SCENES.send(&scene);
        }
    }

    fn show_ending(&mut self) {
        let scene = self.ending_scene();
        let was_shown = std::mem::replace(&mut self.shows_ending, scene.is_some());
        if self.shows_ending && !was_shown {
            self.dialogs.load();
        }
        if self.shows_ending || was_shown {
            ENDINGS.send(&scene);
        }
    }

    fn show_dock(&mut self) {
        let scene = self.dock_scene();
        let was_shown = std::mem::replace(&mut self.shows_dock, scene.is_some());
        if self.shows_dock && !was_shown {
            self.dialogs.load();
        }
        if self.shows_dock || was_shown {
            DOCK_SCENES.send(&scene);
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
    on(&window(), language::CHANGED, |_| Message::NewLanguage);
    on(&window(), "newrelease", |_| Message::App(Event::Alert(Alert::NewRelease)));
    on(&window(), rest::LOADED, |_| Message::RestLoaded);
    let link = link.clone();
    Interval::new(HEARTBEAT_MS, move || link.send_message(Message::App(Event::Heartbeat))).forget();
}
