//! The dock: the controls of a replay, the solution, a review or a puzzle. [`Study`] has its logic.

mod chart;
mod view;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use patience_app::Command;
use patience_app::advice::Light;
use patience_app::protocol::{Request, Reviewed};
use patience_app::study::{Control, Effect, Event, Showing, Study};
use web_sys::HtmlElement;
use yew::prelude::{AttrValue, Callback, Component, Context, Html, NodeRef, Properties, html};

use crate::browser::worker::{PATIENCE_MS, Signal, Worker};

#[derive(Clone, PartialEq, Properties)]
pub struct DockProps {
    pub showing: Showing,
    pub light: Light,
    /// What the strip would say, were the dock not in its place.
    pub says: Option<String>,
    pub is_in_view: bool,
    /// A new language changes the words, and the study goes on.
    pub language: AttrValue,
    pub run: Callback<Command>,
}

pub enum Message {
    Control(Control),
    Worker(Signal<Reviewed>),
}

pub struct Dock {
    props: DockProps,
    study: Option<Study>,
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
    type Properties = DockProps;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let mut dock = Dock {
            props: context.props().clone(),
            study: None,
            on_control: link.callback(Message::Control),
            on_signal: link.callback(Message::Worker),
            worker: None,
            has_lost_one: false,
            request: None,
            watchdog: None,
            next_move: None,
            frame: NodeRef::default(),
            wants_focus: false,
        };
        dock.follow_table();
        dock
    }

    fn changed(&mut self, context: &Context<Self>, _: &DockProps) -> bool {
        self.props = context.props().clone();
        self.follow_table();
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let has_heard = matches!(message, Message::Worker(_));
        match message {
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
        let contents = self.study.as_ref().map(|study| view::dock(&self.props, study, &self.frame, &self.on_control));
        html! { <div class="dock">{ contents }</div> }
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
    fn follow_table(&mut self) {
        let showing = self.props.showing.clone();
        if self.study.as_ref().is_some_and(|study| study.is_about(&showing)) {
            self.handle(Event::Shown(showing));
            if self.props.says.is_some() {
                self.handle(Event::Interrupted);
            }
        } else {
            let (study, effects) = Study::begin(showing).unzip();
            (self.study, self.worker, self.wants_focus) = (study, None, true);
            effects.into_iter().flatten().for_each(|effect| self.carry_out(effect));
        }
        self.watch_worker(false);
        self.time_playback();
    }

    fn handle(&mut self, event: Event) {
        let effects = self.study.as_mut().map(|study| study.update(event));
        effects.into_iter().flatten().for_each(|effect| self.carry_out(effect));
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Direct(direction) => self.props.run.emit(Command::Direct(direction)),
            Effect::Ask(request @ Request::Review(_)) => {
                let on_signal = self.on_signal.clone();
                (self.worker, self.request) =
                    (Worker::start(self.has_lost_one, move |signal| on_signal.emit(signal)), Some(request));
            }
            Effect::Ask(request) => self.worker.iter().for_each(|worker| worker.send(&request)),
        }
    }

    fn watch_worker(&mut self, has_heard: bool) {
        let is_waiting = self.study.as_ref().is_some_and(Study::awaits_worker);
        if has_heard || is_waiting != self.watchdog.is_some() {
            let on_signal = self.on_signal.clone();
            self.watchdog = is_waiting.then(|| Timeout::new(PATIENCE_MS, move || on_signal.emit(Signal::Died)));
        }
    }

    fn time_playback(&mut self) {
        let in_view = self.study.as_ref().filter(|_| self.props.is_in_view);
        let playing = in_view.and_then(|study| Some((study.showing().shared, study.pause_ms()?)));
        if playing != self.next_move.as_ref().map(|(timed, _)| *timed) {
            let on_control = self.on_control.clone();
            self.next_move =
                playing.map(|timed @ (_, ms)| (timed, Timeout::new(ms, move || on_control.emit(Control::Tick))));
        }
    }
}
