//! The board. It draws any position, and reports what the player does to it; it knows nothing of the game around it.

mod arrows;
pub mod card;
mod cursor;
mod draw;
mod gesture;
mod marks;
mod pile;
mod size;

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use patience_app::layout::{Layout, Route, Viewport};
use patience_app::table::{Action, Motion};
use patience_core::{Move, Pile, Position, Spot};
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
    pub large_print: bool,
    pub left_handed: bool,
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
    NextFrame,
    Resize,
    Scrolled,
    ScrollToOtherEnd,
}

pub struct Board {
    props: BoardProps,
    link: Scope<Board>,
    on_press: Callback<Spot>,
    element: NodeRef,
    /// Its width and height, once it has been measured.
    size: Option<(i32, i32)>,
    /// The position as drawn. It trails the real one while a step of several moves is acted out.
    shown: Position,
    layout: Layout,
    /// The moves still to be shown, last first.
    to_show: Vec<Move>,
    frame_timer: Option<Timeout>,
    gesture: gesture::Gesture,
    /// The card that the keyboard is on.
    cursor: Spot,
    by_keyboard: bool,
    focus_cursor: bool,
    scroll_to: Option<Spot>,
    size_watch: size::SizeWatch,
    _listeners: [EventListener; 2],
}

impl Component for Board {
    type Message = Message;
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        let (props, link) = (context.props().clone(), context.link().clone());
        let (on_resize, on_key) = (link.clone(), link.clone());
        let active = EventListenerOptions::enable_prevent_default();
        let listeners = [
            EventListener::new_with_options(&document(), "keydown", active, move |event| {
                on_key.send_message(Message::Key(event.clone().unchecked_into()));
            }),
            // Yew's own touch listeners are passive.
            EventListener::new_with_options(&document(), "touchend", active, gesture::suppress_click),
        ];
        Board {
            on_press: link.callback(Message::Press),
            element: NodeRef::default(),
            size: None,
            shown: Position::clone(&props.position),
            layout: Layout::of(&props.position, Viewport::default()),
            to_show: Vec::new(),
            frame_timer: None,
            gesture: gesture::Gesture::default(),
            cursor: cursor::top_of(&props.position, Pile::Stock),
            by_keyboard: false,
            focus_cursor: false,
            scroll_to: None,
            size_watch: size::SizeWatch::new(move || on_resize.send_message(Message::Resize)),
            _listeners: listeners,
            props,
            link,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Pointer(event) => return self.on_pointer(&event),
            Message::Key(event) => return self.on_key(&event),
            Message::Press(spot) => self.press(spot),
            Message::Linger => self.gesture.linger(),
            Message::NextFrame => self.show_next_move(),
            Message::Resize => {
                self.size = self.element.cast::<Element>().map(|table| (table.client_width(), table.client_height()));
            }
            Message::Scrolled => return !self.props.highlights.arrows.is_empty(),
            Message::ScrollToOtherEnd => {
                let end = if self.scroll() * 2 < self.layout.overflow { self.layout.overflow } else { 0 };
                self.scroll_by(end - self.scroll());
            }
        }
        self.layout = Layout::of(&self.shown, self.viewport());
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &BoardProps) -> bool {
        self.props = context.props().clone();
        if (&old.position, old.dealt) != (&self.props.position, self.props.dealt) {
            self.gesture.reset();
            self.start_motion();
            self.cursor = cursor::top_of(&self.props.position, self.cursor.pile);
            // The focused button may be about to vanish with its card.
            self.focus_cursor |= is_in(document().active_element(), ".pile");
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
        if let Some(table) = self.element.cast::<Element>().filter(|_| first) {
            self.size_watch.watch(&table);
            self.link.send_message(Message::Resize);
        }
        if std::mem::take(&mut self.focus_cursor)
            && let Some(table) = self.element.cast::<Element>()
            && let Ok(Some(button)) = table.query_selector("[tabindex='0']")
        {
            let _ = button.unchecked_into::<HtmlElement>().focus();
            self.scroll_to = Some(self.cursor);
        }
        if let Some(spot) = self.scroll_to.take().filter(|spot| matches!(spot.pile, Pile::Column(_))) {
            let (card, field, scroll) = (self.layout.card(spot), self.layout.frame.field, self.scroll());
            let hidden_below = card.bottom() - scroll - field.bottom();
            let hidden_above = card.y - scroll - field.y;
            if hidden_below > 0 || hidden_above < 0 {
                self.scroll_by(if hidden_below > 0 { hidden_below } else { hidden_above });
            }
        }
    }
}

impl Board {
    fn viewport(&self) -> Viewport {
        let (width, height) = self.size.unwrap_or_default();
        Viewport { width, height, large_print: self.props.large_print, left_handed: self.props.left_handed }
    }

    fn start_motion(&mut self) {
        let is_acted_out = |motion: &&Rc<Motion>| motion.step.len() > 1 && !browser::prefers_reduced_motion();
        (self.shown, self.to_show) = match self.props.motion.as_ref().filter(is_acted_out) {
            Some(motion) => (motion.before.clone(), motion.step.iter().rev().copied().collect()),
            None => (Position::clone(&self.props.position), Vec::new()),
        };
        self.show_next_move();
    }

    fn show_next_move(&mut self) {
        let _ = self.to_show.pop().map(|next| self.shown.play(next));
        // A long finish hurries, and slows down for its last cards.
        let pause_ms = (1200 / (self.to_show.len() as u32 + 6)).max(25);
        self.frame_timer = (!self.to_show.is_empty()).then(|| self.after(pause_ms, Message::NextFrame));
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
        self.element.cast::<Element>().inspect(|table| table.scroll_by_with_x_and_y(0.0, down.into()));
    }
}

/// Where each card lies, by its id.
fn spots(position: &Position) -> Vec<Spot> {
    let mut spots = vec![Spot { pile: Pile::Stock, index: 0 }; position.rules().card_count()];
    for pile in position.piles() {
        for (index, card) in position.pile(pile).iter().enumerate() {
            spots[card.id()] = Spot { pile, index };
        }
    }
    spots
}

fn is_in(element: Option<impl JsCast>, selector: &str) -> bool {
    element.and_then(|element| element.dyn_into::<Element>().ok()?.closest(selector).ok()?).is_some()
}
