//! The dock: the controls of a replay, the solution, a review or a puzzle. It is part of the dialogs' program, and
//! draws itself into the slot that the page leaves for it. [`Study`] has its logic.

mod chart;
mod view;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use patience_app::Command;
use patience_app::study::{Control, Effect, Event, Study};
use patience_protocol::{Request, Reviewed};
use web_sys::HtmlElement;
use yew::prelude::{Callback, Component, Context, Html, NodeRef, create_portal};

use crate::bridge::{DOCK_SCENES, DockScene, REPORTS, Report};
use crate::browser::worker::{PATIENCE_MS, Signal, Worker};

pub fn start() {
    if let Ok(nowhere) = document().create_element("div") {
        yew::Renderer::<Dock>::with_root(nowhere).render();
    }
}

enum Message {
    Scene(Option<DockScene>),
    Control(Control),
    Worker(Signal<Reviewed>),
}

struct Dock {
    shown: Option<(DockScene, Study)>,
    on_control: Callback<Control>,
    on_signal: Callback<Signal<Reviewed>>,
    /// A review has a worker to itself, so that hints and the light go on beside it.
    worker: Option<Worker>,
    has_lost_one: bool,
    /// Until the worker is ready for it.
    request: Option<Request>,
    watchdog: Option<Timeout>,
    /// The timer for the next move, with the position and the pause that it is for.
    next_move: Option<((usize, u32), Timeout)>,
    frame: NodeRef,
    wants_focus: bool,
}

impl Component for Dock {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let on_scene = link.callback(Message::Scene);
        DOCK_SCENES.listen(move |scene| on_scene.emit(scene));
        Dock {
            shown: None,
            on_control: link.callback(Message::Control),
            on_signal: link.callback(Message::Worker),
            worker: None,
            has_lost_one: false,
            request: None,
            watchdog: None,
            next_move: None,
            frame: NodeRef::default(),
            wants_focus: false,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let has_heard = matches!(message, Message::Worker(_));
        match message {
            Message::Scene(scene) => self.show(scene),
            Message::Control(control) => self.handle(Event::Control(control)),
            Message::Worker(Signal::Ready) => {
                self.worker.as_ref().zip(self.request.take()).inspect(|(worker, request)| worker.send(request));
            }
            Message::Worker(Signal::Said(reviewed)) => self.handle(Event::Reviewed(reviewed)),
            Message::Worker(Signal::Died) => {
                (self.worker, self.has_lost_one) = (None, true);
                self.handle(Event::Reviewed(Reviewed::Failed));
            }
        }
        self.watch_worker(has_heard);
        self.time_playback();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        match (&self.shown, document().query_selector(".dock")) {
            (Some((scene, study)), Ok(Some(slot))) => {
                create_portal(view::dock(scene, study, &self.frame, &self.on_control), slot)
            }
            _ => Html::default(),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // A button that was pressed may have gone, and the keyboard must not be left nowhere.
        let is_nowhere = document().active_element().is_none_or(|active| active.tag_name() == "BODY");
        if let Some(frame) =
            self.frame.cast::<HtmlElement>().filter(|_| std::mem::take(&mut self.wants_focus) || is_nowhere)
        {
            let _ = frame.focus();
        }
    }
}

impl Dock {
    fn show(&mut self, scene: Option<DockScene>) {
        match (scene, &mut self.shown) {
            (Some(scene), Some((old, study))) if study.is_about(&scene.showing) => {
                let (showing, is_busy) = (scene.showing.clone(), scene.says.is_some());
                *old = scene;
                self.handle(Event::Shown(showing));
                if is_busy {
                    self.handle(Event::Interrupted);
                }
            }
            (scene, _) => {
                let begun = scene.and_then(|scene| Some((Study::begin(scene.showing.clone())?, scene)));
                let (shown, effects) = begun.map(|((study, effects), scene)| ((scene, study), effects)).unzip();
                (self.shown, self.worker, self.wants_focus) = (shown, None, true);
                effects.into_iter().flatten().for_each(|effect| self.carry_out(effect));
            }
        }
    }

    fn handle(&mut self, event: Event) {
        let effects = self.shown.as_mut().map(|(_, study)| study.update(event));
        effects.into_iter().flatten().for_each(|effect| self.carry_out(effect));
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Direct(direction) => REPORTS.send(&Report::Run(Command::Direct(direction))),
            Effect::Ask(request @ Request::Review(_)) => {
                let on_signal = self.on_signal.clone();
                (self.worker, self.request) =
                    (Worker::start(self.has_lost_one, move |signal| on_signal.emit(signal)), Some(request));
            }
            Effect::Ask(request) => self.worker.iter().for_each(|worker| worker.send(&request)),
        }
    }

    fn watch_worker(&mut self, has_heard: bool) {
        let is_waiting = self.shown.as_ref().is_some_and(|(_, study)| study.awaits_worker());
        if has_heard || is_waiting != self.watchdog.is_some() {
            let on_signal = self.on_signal.clone();
            self.watchdog = is_waiting.then(|| Timeout::new(PATIENCE_MS, move || on_signal.emit(Signal::Died)));
        }
    }

    fn time_playback(&mut self) {
        let in_view = self.shown.as_ref().filter(|(scene, _)| scene.is_in_view);
        let playing = in_view.and_then(|(_, study)| Some((study.showing().shared, study.pause_ms()?)));
        if playing != self.next_move.as_ref().map(|(timed, _)| *timed) {
            let on_control = self.on_control.clone();
            self.next_move =
                playing.map(|timed @ (_, ms)| (timed, Timeout::new(ms, move || on_control.emit(Control::Tick))));
        }
    }
}
