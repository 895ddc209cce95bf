//! Passes the browser's pointer events to the tracker, and does what that asks.

use patience_app::input::Action;
use patience_app::input::pointer::{Input, LINGER_MS, Output, Surface};
use patience_app::layout::{Point, Target};
use web_sys::{Element, Event, PointerEvent};

use super::{Board, Message, is_in};

/// A tap on a card has been dealt with by now. The mouse events that the browser would add delay the next frame.
pub fn suppress_click(touch_end: &Event) {
    if touch_end.cancelable() && is_in(touch_end.target(), ".table") && !is_in(touch_end.target(), "button") {
        touch_end.prevent_default();
    }
}

/// A long press looks at a card, and the right button cancels a drag.
pub fn suppress_menu(event: &Event) {
    if is_in(event.target(), ".table") {
        event.prevent_default();
    }
}

impl Board {
    /// Says whether to redraw.
    pub(super) fn on_pointer(&mut self, event: &PointerEvent) -> bool {
        let at = Point { x: event.client_x() - self.corner.x, y: event.client_y() - self.corner.y };
        let (time, kind) = (event.time_stamp() as u64, event.pointer_type());
        let is_ours = self.tracker.is_pressing().then(|| self.pointer == event.pointer_id());
        let is_on = |selector| is_in(event.target(), selector);
        let input = match (event.type_().as_str(), is_ours) {
            // A second finger means a pinch, and a second button a change of mind.
            ("pointerdown", _) if !event.is_primary() || event.button() != 0 => Input::Cancel,
            ("pointermove", Some(true)) if event.buttons() > 1 => Input::Cancel,
            ("pointercancel", _) => Input::Cancel,
            // Buttons have their own clicks, which screen readers may wrap in pointer events.
            ("pointerdown", _) if is_on(".table") && !is_on("button") => {
                self.pointer = event.pointer_id();
                let _ = self.element.cast::<Element>().map(|table| table.set_pointer_capture(self.pointer));
                let was_by_keyboard = std::mem::take(&mut self.by_keyboard);
                return self.feed(Input::Down { at, time, can_hover: kind == "mouse" }) || was_by_keyboard;
            }
            ("pointermove", Some(true)) => Input::Move(at),
            ("pointermove", None) if kind != "touch" && is_on(".table") && !is_on("button") => Input::Move(at),
            ("pointermove", None) => Input::Cancel,
            ("pointerup", Some(true)) => Input::Up { at, time },
            _ => return false,
        };
        self.feed(input)
    }

    /// Says whether to redraw.
    pub(super) fn feed(&mut self, input: Input) -> bool {
        let (showed, rested_on) = ((self.tracker.peek(), self.tracker.drag()), self.tracker.rests_on());
        let (position, scroll) = (&*self.props.position, self.scroll());
        match self.tracker.handle(input, &Surface { position, shown: &self.shown, layout: &self.layout, scroll }) {
            Some(Output::Act(action)) => {
                if let Action::Tap(Target::Card(spot)) | Action::Drop(spot, _) = action {
                    self.touched = position.card(spot).or(self.touched);
                }
                self.props.on_action.emit(action);
            }
            Some(Output::ScrollTo(offset)) => self.scroll_by(offset - scroll),
            None => {}
        }
        if self.tracker.rests_on() != rested_on {
            self.linger_timer = self.tracker.rests_on().map(|_| self.after(LINGER_MS, Message::Linger));
        }
        showed != (self.tracker.peek(), self.tracker.drag())
    }
}
