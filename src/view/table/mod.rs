//! The table, and what only the table needs to know: its size, the finger on it, the moves still to be shown.

mod cursor;
mod draw;
mod gesture;
mod marks;
mod piece;
mod pile;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use patience_core::{Move, Pile, Position, Spot};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};
use yew::NodeRef;

pub use cursor::Stride;
pub use gesture::suppress_click;
pub use marks::{Mark, Marks};

use super::{Dispatch, Msg, keys, later};
use crate::browser;
use crate::layout::{Layout, Viewport};
use crate::model::settings::Switch;
use crate::model::state::{Action, Pointer, State};
use crate::model::words;

#[derive(Clone)]
pub enum TableEvent {
    Pointer(PointerEvent),
    /// The finger or the mouse has stayed on a card.
    Linger,
    NextFrame,
    Resize,
    ScrollToOtherEnd,
    Walk(Stride),
    /// A pile's button, pressed by keyboard or screen reader.
    Press(Spot),
    PressTop(Pile),
    SendHome,
}

/// Whether to redraw, and what to pass on.
type Handled = (bool, Option<Msg>);

pub struct Table {
    dispatch: Dispatch,
    element: NodeRef,
    viewport: Viewport,
    /// The position as drawn. It trails the real one while a step of several moves is acted out.
    shown: Position,
    layout: Layout,
    /// The moves still to be shown, last first.
    to_show: Vec<Move>,
    frame_timer: Option<Timeout>,
    revision: u32,
    pointer: Option<Pointer>,
    gesture: gesture::Gesture,
    /// The card that the keyboard is on.
    cursor: Spot,
    by_keyboard: bool,
    focus_cursor: bool,
    scroll_to: Option<Spot>,
}

pub fn board_size() -> (i32, i32) {
    let board = document().query_selector(".board").ok().flatten();
    board.map_or((0, 0), |board| (board.client_width(), board.client_height()))
}

impl Table {
    pub fn new(state: &State, (width, height): (i32, i32), dispatch: Dispatch) -> Table {
        let viewport = Viewport { width, height, ..Viewport::default() };
        Table {
            dispatch,
            element: NodeRef::default(),
            viewport,
            shown: state.position().clone(),
            layout: Layout::of(state.position(), viewport),
            to_show: Vec::new(),
            frame_timer: None,
            revision: state.revision,
            pointer: None,
            gesture: gesture::Gesture::default(),
            cursor: cursor::top_of(state.position(), Pile::Stock),
            by_keyboard: false,
            focus_cursor: false,
            scroll_to: None,
        }
    }

    pub fn handle(&mut self, event: TableEvent, state: &State) -> Handled {
        match event {
            TableEvent::Pointer(event) => return self.on_pointer(&event, state),
            TableEvent::Linger => self.gesture.linger(),
            TableEvent::NextFrame => self.show_next_move(),
            TableEvent::Resize => (self.viewport.width, self.viewport.height) = board_size(),
            TableEvent::ScrollToOtherEnd => {
                let end = if self.scroll() * 2 < self.layout.overflow { self.layout.overflow } else { 0 };
                self.scroll_by(end - self.scroll());
            }
            TableEvent::Walk(stride) => self.walk(stride, state),
            TableEvent::Press(spot) => return self.press(spot, state),
            TableEvent::PressTop(pile) => return self.press(Spot { pile, index: usize::MAX }, state),
            TableEvent::SendHome => return (true, Some(Action::SendHome(self.cursor).into())),
        }
        (true, None)
    }

    /// Catches up with the state after any message.
    pub fn follow(&mut self, state: &State) {
        if std::mem::replace(&mut self.revision, state.revision) != state.revision {
            self.gesture.reset();
            self.start_motion(state);
            self.cursor = cursor::top_of(state.position(), self.cursor.pile);
            // The focused button may be about to vanish with its card.
            self.focus_cursor |= keys::is_in(document().active_element(), ".pile");
        }
        if std::mem::replace(&mut self.pointer, state.pointer) != state.pointer
            && let Some(Pointer::Hint(pointed) | Pointer::Played(pointed)) = state.pointer
        {
            self.scroll_to = words::ends(state.position(), pointed).map(|(from, _)| from);
        }
        self.viewport.large_print = state.settings.has(Switch::LargePrint);
        self.viewport.left_handed = state.settings.has(Switch::LeftHanded);
        self.layout = Layout::of(&self.shown, self.viewport);
    }

    fn start_motion(&mut self, state: &State) {
        let acted_out =
            state.motion.as_ref().filter(|motion| motion.step.len() > 1 && !browser::prefers_reduced_motion());
        (self.shown, self.to_show) = match acted_out {
            Some(motion) => (motion.before.clone(), motion.step.iter().rev().copied().collect()),
            None => (state.position().clone(), Vec::new()),
        };
        self.show_next_move();
    }

    fn show_next_move(&mut self) {
        let _ = self.to_show.pop().map(|next| self.shown.play(next));
        // A long finish hurries, and slows down for its last cards.
        let pause_ms = (1200 / (self.to_show.len() as u32 + 6)).max(25);
        self.frame_timer = (!self.to_show.is_empty()).then(|| self.after(pause_ms, TableEvent::NextFrame));
    }

    fn after(&self, ms: u32, event: TableEvent) -> Timeout {
        later(ms, Msg::Table(event), &self.dispatch)
    }

    fn scroll(&self) -> i32 {
        // Reading it forces a layout, so only when it can be more than zero.
        self.element.cast::<Element>().filter(|_| self.layout.overflow > 0).map_or(0, |table| table.scroll_top())
    }

    fn scroll_by(&self, down: i32) {
        self.element.cast::<Element>().inspect(|table| table.scroll_by_with_x_and_y(0.0, down.into()));
    }

    pub fn rendered(&mut self) {
        if std::mem::take(&mut self.focus_cursor)
            && let Ok(Some(button)) = document().query_selector(".pile [tabindex='0']")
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
