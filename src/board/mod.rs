//! The board. It draws any position, and reports what the player does to it; it knows nothing of the game around it.

mod arrows;
pub mod card;
mod cursor;
mod draw;
mod marks;
mod pile;
mod pointer;
mod size;
mod tally;
mod wheel;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element};
use patience_app::input::Action;
use patience_app::input::pointer::{Input, Tracker};
use patience_app::layout::{Layout, Point, Route, Viewport};
use patience_app::notice::Motion;
use patience_app::settings::{Back, Speed};
use patience_core::{Card, Column, Move, Pile, Position, Spot};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::html::Scope;
use yew::prelude::*;

pub use cursor::Keys;
pub use marks::Highlights;

use crate::browser;

#[derive(Clone, PartialEq, Properties)]
pub struct BoardProps {
    pub position: Rc<Position>,
    /// How the position came about, to act out.
    pub motion: Option<Rc<Motion>>,
    pub highlights: Highlights,
    /// For the `data-seed` hook.
    pub seed: AttrValue,
    /// A new number gives the cards new elements.
    pub dealt: u32,
    /// Whether they fly out from the stock when they get them.
    pub dealing: bool,
    /// Shows the stock's top card face up.
    #[prop_or_default]
    pub open_stock: bool,
    pub back: Back,
    pub speed: Speed,
    /// Marks runs, and the cards that can move.
    pub cues: bool,
    pub large_print: bool,
    pub left_handed: bool,
    /// Only moves and marks the cards, so that this frame comes soon. Their art and names follow in the next.
    #[prop_or_default]
    pub hurried: bool,
    pub keys: Keys,
    pub on_action: Callback<Action>,
    pub on_show_waste: Callback<()>,
    /// Floats over the columns.
    pub children: Html,
}

pub enum Message {
    Pointer(PointerEvent),
    Key(KeyboardEvent),
    /// A pile's button, pressed by keyboard or screen reader.
    Press(Spot),
    /// The finger or the mouse has stayed on a card.
    Linger,
    TouchMove(Event),
    MouseLeft,
    NextFrame,
    EndCelebration,
    Resize,
    Scrolled,
    ScrollToOtherEnd,
}

pub struct Board {
    props: BoardProps,
    link: Scope<Board>,
    on_press: Callback<Spot>,
    on_scroll: Callback<Event>,
    kept: RefCell<draw::Kept>,
    element: NodeRef,
    rooms: size::Rooms,
    /// Once it has been measured.
    viewport: Option<Viewport>,
    viewport_is_stale: bool,
    has_tally: bool,
    /// As of the last scroll event, since asking the element forces a layout.
    scrolled: i32,
    /// The table's, in the window.
    corner: Point,
    /// The position as drawn. It trails the real one while a step of several moves is acted out.
    shown: Position,
    layout: Layout,
    /// The moves still to be shown, last first.
    to_show: Vec<Move>,
    frame_timer: Option<Timeout>,
    /// Ends it, unless a tap or a key does first.
    celebration: Option<Timeout>,
    tracker: Tracker,
    /// The id of the pointer that is pressing, or pressed last.
    pointer: i32,
    linger_timer: Option<Timeout>,
    /// The card that was last tapped or dropped.
    touched: Option<Card>,
    /// By card id, the element that draws it.
    elements: Vec<usize>,
    /// The card that the keyboard is on.
    cursor: Spot,
    by_keyboard: bool,
    focus_cursor: bool,
    scroll_to: Option<Spot>,
    listeners: Vec<EventListener>,
}

impl Component for Board {
    type Message = Message;
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        let (props, link) = (context.props().clone(), context.link().clone());
        let listen = |name, on_event: Box<dyn Fn(&Event)>| {
            EventListener::new_with_options(&document(), name, EventListenerOptions::enable_prevent_default(), on_event)
        };
        let (on_key, on_leave) = (link.callback(Message::Key), link.callback(|()| Message::MouseLeft));
        let mut listeners = vec![
            listen("keydown", Box::new(move |event| on_key.emit(event.clone().unchecked_into()))),
            // Yew's own touch listeners are passive.
            listen("touchend", Box::new(pointer::suppress_click)),
            listen("contextmenu", Box::new(pointer::suppress_menu)),
            EventListener::new(&document_element(), "mouseleave", move |_| on_leave.emit(())),
        ];
        // On the document, since a second finger or a mouse that leaves ends a press.
        for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
            let on_pointer = link.callback(Message::Pointer);
            listeners.push(listen(name, Box::new(move |event| on_pointer.emit(event.clone().unchecked_into()))));
        }
        Board {
            on_press: link.callback(Message::Press),
            on_scroll: link.callback(|_| Message::Scrolled),
            kept: RefCell::default(),
            element: NodeRef::default(),
            rooms: size::Rooms::new(link.callback(|()| Message::Resize)),
            viewport: None,
            viewport_is_stale: true,
            has_tally: false,
            scrolled: 0,
            corner: Point::default(),
            shown: Position::clone(&props.position),
            layout: Layout::of(&props.position, Viewport::default()),
            to_show: Vec::new(),
            frame_timer: None,
            celebration: None,
            tracker: Tracker::default(),
            pointer: 0,
            linger_timer: None,
            touched: None,
            elements: (0..props.position.rules().card_count()).collect(),
            cursor: cursor::top_of(&props.position, Pile::Stock),
            by_keyboard: false,
            focus_cursor: false,
            scroll_to: None,
            listeners,
            props,
            link,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Pointer(event) if self.celebration.is_some() => {
                return event.type_() == "pointerdown" && self.celebration.take().is_some();
            }
            Message::Pointer(event) => return self.on_pointer(&event),
            Message::Key(event) => return self.celebration.take().is_some() | self.on_key(&event),
            Message::EndCelebration => self.celebration = None,
            Message::Press(spot) => self.press(spot),
            Message::Linger => return self.feed(Input::Linger),
            Message::TouchMove(event) => {
                // Else Chrome takes a quick drag for a fling, and the next tap on a button only stops that.
                if self.tracker.is_pressing() && event.cancelable() {
                    event.prevent_default();
                }
                return false;
            }
            Message::MouseLeft => return !self.tracker.is_pressing() && self.feed(Input::Cancel),
            Message::NextFrame => self.show_next_move(),
            Message::Resize => self.measure(),
            Message::Scrolled => {
                let looks = |scroll| {
                    let unfinished = self.layout.piles.iter().filter(|pile| pile.overflow > scroll).count();
                    (unfinished, self.layout.is_scrolled_down(scroll))
                };
                let has_changed = looks(self.scrolled) != looks(self.scroll());
                self.scrolled = self.scroll();
                return has_changed || !self.arrows_shown().is_empty();
            }
            Message::ScrollToOtherEnd => {
                let end = if self.layout.is_scrolled_down(self.scroll()) { 0 } else { self.layout.overflow };
                self.scroll_by(end - self.scroll());
            }
        }
        self.layout = Layout::of(&self.shown, self.viewport());
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &BoardProps) -> bool {
        self.props = context.props().clone();
        if (&old.position, old.dealt) != (&self.props.position, self.props.dealt) {
            self.feed(Input::Cancel);
            self.assign_elements(old);
            self.scroll_to = self.arrival();
            self.start_motion();
            self.cursor = cursor::top_of(&self.props.position, self.cursor.pile);
            // The focused button may be about to vanish with its card.
            self.focus_cursor |= self.by_keyboard && is_in(document().active_element(), ".pile");
        }
        if old.left_handed != self.props.left_handed {
            // The rooms change places, but not sizes.
            self.viewport_is_stale = true;
        }
        let new_arrow = self.props.highlights.arrows.iter().find(|arrow| !old.highlights.arrows.contains(arrow));
        if let Some(Route::Cards { from, .. }) = new_arrow.map(|arrow| arrow.route) {
            self.scroll_to = Some(from);
        }
        self.layout = Layout::of(&self.shown, self.viewport());
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.draw()
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if let Some(table) = self.element.get().filter(|_| first) {
            let (on_move, active) =
                (self.link.callback(Message::TouchMove), EventListenerOptions::enable_prevent_default());
            let on_move = move |event: &Event| on_move.emit(event.clone());
            self.listeners.push(EventListener::new_with_options(&table, "touchmove", active, on_move));
            self.rooms.watch();
        }
        if std::mem::take(&mut self.viewport_is_stale) {
            self.link.send_message(Message::Resize);
        }
        if std::mem::take(&mut self.focus_cursor)
            && let Some(table) = self.element.cast::<Element>()
            && let Ok(Some(button)) = table.query_selector("[tabindex='0']")
        {
            let _ = button.unchecked_into::<HtmlElement>().focus();
            self.scroll_to.get_or_insert(self.cursor);
        }
        if let Some(spot) = self.scroll_to.take_if(|_| self.to_show.is_empty() && self.viewport.is_some()) {
            let scroll = self.scroll();
            self.scroll_by(self.layout.scroll_to(spot, scroll) - scroll);
        }
    }
}

impl Board {
    fn viewport(&self) -> Viewport {
        let (large_print, left_handed) = (self.props.large_print, self.props.left_handed);
        Viewport { large_print, left_handed, ..self.viewport.unwrap_or_default() }
    }

    fn measure(&mut self) {
        if let Some(table) = self.element.cast::<Element>() {
            let (corner, viewport) = self.rooms.measure(&table);
            (self.corner, self.viewport) = (corner, Some(viewport));
            self.has_tally = self.rooms.has_spare();
        }
    }

    /// Of foundations that show the same card, the rules give back the last. The one that was touched should move.
    fn assign_elements(&mut self, old: &BoardProps) {
        let count = self.props.position.rules().card_count();
        if old.dealt != self.props.dealt || self.elements.len() != count {
            self.elements = (0..count).collect();
        } else if let Some(touched) = self.touched.take()
            && let Some(&[Move::TakeBack { face, to }]) = self.props.motion.as_ref().map(|motion| &motion.step[..])
            && let Some(moved) = self.props.position.pile(to.into()).last().filter(|_| face == touched.face())
        {
            self.elements.swap(touched.id(), moved.id());
        }
    }

    /// The card for the view to follow: the last of those that have just come to a column, unless a row was dealt.
    fn arrival(&self) -> Option<Spot> {
        let (position, before) = (&self.props.position, &self.props.motion.as_ref()?.before);
        let has_grown = |&pile: &Pile| position.pile(pile).len() > before.pile(pile).len();
        let mut grown = Column::all().map(Pile::from).filter(has_grown);
        grown.next().filter(|_| grown.next().is_none()).map(|pile| cursor::top_of(position, pile))
    }

    fn start_motion(&mut self) {
        let is_acted_out = |motion: &&Rc<Motion>| motion.step.len() > 1 && self.is_animated();
        (self.shown, self.to_show) = match self.props.motion.as_ref().filter(is_acted_out) {
            Some(motion) => (motion.before.clone(), motion.step.iter().rev().copied().collect()),
            None => (Position::clone(&self.props.position), Vec::new()),
        };
        self.show_next_move();
    }

    fn is_animated(&self) -> bool {
        self.props.speed != Speed::Instant && !browser::prefers_reduced_motion()
    }

    fn show_next_move(&mut self) {
        let _ = self.to_show.pop().map(|next| self.shown.play(next));
        // A long finish hurries, and slows down for its last cards.
        let pause_ms = (1200 / (self.to_show.len() as u32 + 6)).max(25) * self.props.speed.percent() / 100;
        self.frame_timer = (!self.to_show.is_empty()).then(|| self.after(pause_ms, Message::NextFrame));
        let celebrates = self.shown.is_won() && self.props.motion.is_some() && self.is_animated();
        let length_ms = wheel::CELEBRATION_MS * self.props.speed.percent() / 100;
        self.celebration = celebrates.then(|| self.after(length_ms, Message::EndCelebration));
    }

    /// Sends a message after a pause, unless the timer is dropped first.
    fn after(&self, ms: u32, message: Message) -> Timeout {
        let link = self.link.clone();
        Timeout::new(ms, move || link.send_message(message))
    }

    fn scroll(&self) -> i32 {
        // Reading it forces a layout, so only when it can be more than zero.
        self.element.cast::<Element>().filter(|_| self.layout.overflow > 0).map_or(0, |table| table.scroll_top())
    }

    fn scroll_by(&self, down: i32) {
        self.element
            .cast::<Element>()
            .filter(|_| down != 0)
            .inspect(|table| table.scroll_by_with_x_and_y(0.0, down.into()));
    }
}

fn is_in(element: Option<impl JsCast>, selector: &str) -> bool {
    element.and_then(|element| element.dyn_into::<Element>().ok()?.closest(selector).ok()?).is_some()
}
