//! The root component: passes messages to the session, then brings the browser in line with it.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use patience_core::Build;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::table::{self, Table, TableEvent};
use super::widgets::{element, text};
use super::{Dispatch, Msg, Shareable, bars, keys, later, panels, sheets, strip};
use crate::browser::feedback::{self, Speaker};
use crate::browser::share::{Shared, share};
use crate::browser::storage::{self, LocalStorage};
use crate::browser::worker::{WorkerEvent, WorkerLink};
use crate::browser::{self, address, clock, files};
use crate::model::settings::Switch;
use crate::model::state::{Action, Alert, Control, Cue, Offer, Playback};
use crate::model::{link, words};
use crate::session::{Command, Session, Sheet};
use crate::store::Library;

/// Firefox asks the player before it grants lasting storage, so wait until there is a game worth keeping.
const MOVES_WORTH_KEEPING: usize = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The board's width and height.
    pub board: (i32, i32),
}

pub struct App {
    session: Session,
    table: Table,
    dispatch: Dispatch,
    worker: WorkerLink,
    speaker: Speaker,
    next_playback_move: Option<Timeout>,
    next_second: Option<Timeout>,
    asked_to_persist: bool,
}

impl Component for App {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let dispatch = ctx.link().callback(|message| message);
        let library = Library::new(Box::new(LocalStorage::open()));
        let mut session =
            Session::new(library, browser::random_generator(), &address::current(), address::save(), clock::now());
        session.act(Action::Visible(!document().hidden()), clock::now());
        listen(&dispatch);
        let mut app = App {
            table: Table::new(&session.state, ctx.props().board, dispatch.clone()),
            worker: WorkerLink::new(dispatch.reform(Msg::Worker)),
            session,
            dispatch,
            speaker: Speaker::default(),
            next_playback_move: None,
            next_second: None,
            asked_to_persist: false,
        };
        app.reconcile(false);
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        let by_address =
            matches!(message, Msg::Run(Command::Navigate { .. } | Command::Visible(_) | Command::Import(_)));
        let dealt = self.session.state.dealt;
        let changed = self.handle(message);
        if changed {
            self.reconcile(self.session.state.dealt != dealt && !by_address);
        }
        changed
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (state, dispatch) = (&self.session.state, &self.dispatch);
        let flag = |on: bool, class| if on { class } else { "" };
        let class = [
            "app",
            flag(state.position().rules().build == Build::InSuit, " four-hues"),
            flag(state.settings.has(Switch::LargePrint), " large-print"),
            flag(state.settings.has(Switch::LeftHanded), " left-handed"),
        ];
        // A trailing space on every other message makes screen readers say the same words again.
        let spoken = [&state.spoken.1, flag(state.spoken.0 % 2 == 1, "\u{a0}")].concat();
        html! {
            <main class={class.concat()}>
                { element("div", "contents", vec![
                    text("h1", "unseen", &words::deal(self.session.deal())),
                    bars::header(state, dispatch),
                    self.table.view(state, panels::panels(state, dispatch)),
                    strip::strip(state, dispatch),
                    bars::toolbar(state, dispatch),
                    sheets::dialog(&self.session, dispatch),
                ]) }
                <p class="unseen" role="status">{ spoken }</p>
            </main>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        self.table.rendered();
        sheets::rendered(self.session.sheet.as_ref());
        if first {
            // After the first paint, so that the solver never competes with the table.
            later(150, Msg::Worker(WorkerEvent::Start), &self.dispatch).forget();
            let _ = Event::new("playable").map(|event| window().dispatch_event(&event));
        }
    }
}

impl App {
    /// Says whether anything may have changed.
    fn handle(&mut self, message: Msg) -> bool {
        match message {
            Msg::Act(action) => self.act(action),
            Msg::CloseAnd(action) => {
                self.session.run(Command::Show(None), clock::now());
                self.act(action);
            }
            Msg::Run(command) => self.session.run(command, clock::now()),
            Msg::Table(event) => {
                let (redraw, follow_up) = self.table.handle(event, &self.session.state);
                return follow_up.is_some_and(|message| self.handle(message)) || redraw;
            }
            Msg::Key(event) => {
                let meaning = keys::meaning(&event, self.session.state.settings.has(Switch::Shortcuts));
                let Some(message) = meaning.filter(|_| self.session.sheet.is_none()) else { return false };
                event.prevent_default();
                return self.handle(message);
            }
            Msg::Worker(event) => return self.worker.handle(event).is_some_and(|action| self.handle(action.into())),
            Msg::Share(what) => self.share(what),
            Msg::Export => {
                if files::download("patience.json", &self.session.export(clock::now())).is_err() {
                    self.session.sheet_data.message = Some("This browser would not save the file.".into());
                }
            }
            Msg::Import(file) => {
                let dispatch = self.dispatch.clone();
                spawn_local(
                    async move { dispatch.emit(Command::Import(files::read(file).await.map(Into::into)).into()) },
                );
            }
            Msg::Reload => address::reload(),
            Msg::Tick => {}
        }
        true
    }

    fn act(&mut self, action: Action) {
        match action {
            // A worker that died may live again; asking for advice is the moment to try.
            Action::Ask(_) => self.dispatch.emit(Msg::Worker(WorkerEvent::Start)),
            Action::Playback(_) => self.next_playback_move = None,
            _ => {}
        }
        self.session.act(action, clock::now());
    }

    fn reconcile(&mut self, new_history_entry: bool) {
        if let Some(cue) = self.session.state.cue.take() {
            self.give(cue);
        }
        let state = &self.session.state;
        address::show(&self.session.address(), state.play.id, &words::deal(self.session.deal()), new_history_entry);
        self.table.follow(state);
        self.worker.direct(state.task(), state.history());

        let playing =
            state.playback.filter(|playback| !playback.paused && state.visible && self.session.sheet.is_none());
        let waiting = self.next_playback_move.take();
        let tick =
            |playback: Playback| later(playback.pause_ms(), Action::Playback(Control::Tick).into(), &self.dispatch);
        self.next_playback_move = playing.map(|playback| waiting.unwrap_or_else(|| tick(playback)));
        let clock = Some(state.play.clock).filter(|clock| clock.is_running() && state.settings.has(Switch::Clock));
        self.next_second =
            clock.map(|shown| later(1000 - (shown.read(clock::now().ms) % 1000) as u32, Msg::Tick, &self.dispatch));
        if state.history().played().len() >= MOVES_WORTH_KEEPING && !std::mem::replace(&mut self.asked_to_persist, true)
        {
            storage::ask_to_persist();
        }
    }

    fn give(&mut self, cue: Cue) {
        if self.session.state.settings.has(Switch::Sound) {
            self.speaker.play(cue);
        }
        if self.session.state.settings.has(Switch::Vibration) {
            feedback::vibrate(cue);
        }
    }

    fn share(&mut self, what: Shareable) {
        self.session.run(Command::Show(None), clock::now());
        let play = &self.session.state.play;
        let (deal, title) = (play.deal(), words::deal(play.deal()));
        let url = address::absolute(&match what {
            Shareable::Deal | Shareable::Result => link::to_deal(deal),
            Shareable::Position => link::to_position(deal, play.history.played(), false),
            Shareable::Replay => link::to_position(deal, play.history.played(), true),
        });
        let win = play.attempt.win.filter(|_| matches!(what, Shareable::Result));
        let result = win.map(|win| format!("I won {title}: {}. Can you beat that?", words::achievement(win)));
        let dispatch = self.dispatch.clone();
        spawn_local(async move {
            match share(&title, result.as_deref(), &url).await {
                Shared::BySheet => {}
                Shared::Copied => dispatch.emit(Action::Say("Link copied. Paste it to a friend.".into()).into()),
                Shared::Not(text) => dispatch.emit(Sheet::Link(text).into()),
            }
        });
    }
}

/// These listeners last as long as the page.
fn listen(dispatch: &Dispatch) {
    let options = EventListenerOptions::enable_prevent_default();
    let on = |target: &EventTarget, name: &'static str, message: fn(&Event) -> Msg| {
        let dispatch = dispatch.clone();
        EventListener::new_with_options(target, name, options, move |event| dispatch.emit(message(event))).forget();
    };
    on(&window(), "popstate", |_| Command::Navigate { address: address::current(), save: address::save() }.into());
    on(&window(), "resize", |_| Msg::Table(TableEvent::Resize));
    on(&window(), "pagehide", |_| Command::Visible(false).into());
    on(&window(), "pageshow", |_| Command::Visible(!document().hidden()).into());
    on(&document(), "visibilitychange", |_| Command::Visible(!document().hidden()).into());
    on(&document(), "keydown", |event| Msg::Key(event.clone().unchecked_into()));
    EventListener::new_with_options(&document(), "touchend", options, table::suppress_click).forget();
    on(&window(), "newrelease", |_| {
        let text = "A new version is ready. It starts next time, or reload now: your game is saved.".into();
        Action::Alert(Alert { text, offer: Some(Offer::Reload) }).into()
    });
}
