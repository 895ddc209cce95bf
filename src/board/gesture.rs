//! Tap, drag, hold and hover: one path for mouse, touch and pen.

use gloo::timers::callback::Timeout;
use patience_app::layout::Point;
use patience_app::table::{Action, Target};
use patience_core::{Card, Intent, Pile, Spot};
use web_sys::{Element, Event, PointerEvent};

use super::{Board, Message, is_in, spots};

/// A tap may wander this far.
const TAP_SLOP: i32 = 9;
const LINGER_MS: u32 = 380;

#[derive(Default)]
pub struct Gesture {
    press: Option<Press>,
    /// The face-up card under a still finger or mouse.
    rests_on: Option<Card>,
    linger_timer: Option<Timeout>,
    lingering: bool,
}

struct Press {
    pointer: i32,
    start: Point,
    target: Target,
    drag: Option<Drag>,
    /// It has moved too far for a tap, with no card in hand.
    strayed: bool,
}

pub struct Drag {
    pub spot: Spot,
    pub cards: Vec<Card>,
    pub offset: Point,
}

impl Gesture {
    pub fn drag(&self) -> Option<&Drag> {
        self.press.as_ref()?.drag.as_ref()
    }

    /// The card that is lifted into view.
    pub fn peek(&self) -> Option<Card> {
        self.rests_on.filter(|_| self.lingering)
    }

    pub fn linger(&mut self) {
        self.lingering = true;
    }

    pub fn reset(&mut self) {
        *self = Gesture::default();
    }
}

/// A tap on a card has been dealt with by now. The mouse events that the browser would add delay the next frame.
pub fn suppress_click(touch_end: &Event) {
    let is_in = |selector| is_in(touch_end.target(), selector);
    if touch_end.cancelable() && is_in(".table") && !is_in("button") {
        touch_end.prevent_default();
    }
}

impl Board {
    /// Says whether to redraw.
    pub(super) fn on_pointer(&mut self, event: &PointerEvent) -> bool {
        let Some(table) = self.element.cast::<Element>() else { return false };
        if event.type_() == "pointerout" {
            // It follows every tap, when asking for the table's corner would force a layout.
            let has_left = self.gesture.press.is_none() && !is_in(event.related_target(), ".table");
            let was_peeking = self.gesture.peek().is_some();
            if has_left {
                self.gesture.reset();
            }
            return has_left && was_peeking;
        }
        let corner = table.get_bounding_client_rect();
        let at = Point { x: event.client_x() - corner.x() as i32, y: event.client_y() - corner.y() as i32 };
        let is_ours = self.gesture.press.as_ref().map(|press| press.pointer == event.pointer_id());
        let was_showing = (self.gesture.peek(), self.gesture.drag().is_some(), self.by_keyboard);
        match (event.type_().as_str(), is_ours) {
            // Buttons have their own clicks, which screen readers may wrap in pointer events.
            ("pointerdown", _) if event.button() != 0 || is_in(event.target(), "button") => {}
            ("pointerdown", _) if event.is_primary() => {
                let _ = table.set_pointer_capture(event.pointer_id());
                let target = self.target(at);
                self.gesture.reset();
                self.gesture.press =
                    Some(Press { pointer: event.pointer_id(), start: at, target, drag: None, strayed: false });
                self.by_keyboard = false;
                // A mouse looks by hovering, so a slow click is still a click.
                self.rest_on(if event.pointer_type() == "mouse" { Target::Felt } else { target });
            }
            ("pointermove", Some(true)) => self.move_press(at),
            ("pointermove", None) if event.pointer_type() != "touch" => self.rest_on(self.target(at)),
            ("pointerup", Some(true)) => {
                self.release(at).into_iter().for_each(|action| self.props.on_action.emit(action));
                self.gesture.reset();
            }
            // A second finger means a pinch.
            ("pointerdown" | "pointercancel", _) => self.gesture.reset(),
            _ => {}
        }
        let showing = (self.gesture.peek(), self.gesture.drag().is_some(), self.by_keyboard);
        showing != was_showing || showing.1
    }

    /// What the player sees at a point, named by where it lies in the real position.
    fn target(&self, at: Point) -> Target {
        match self.layout.hit(at, self.scroll()) {
            Target::Card(Spot { pile: Pile::Stock, .. }) => Target::Pile(Pile::Stock),
            Target::Card(spot) => {
                self.shown.card(spot).map_or(Target::Felt, |card| Target::Card(spots(&self.props.position)[card.id()]))
            }
            other => other,
        }
    }

    fn rest_on(&mut self, target: Target) {
        let card = if let Target::Card(spot) = target { self.props.position.card(spot) } else { None };
        if std::mem::replace(&mut self.gesture.rests_on, card) != card {
            self.gesture.lingering &= card.is_some();
            self.gesture.linger_timer = card.map(|_| self.after(LINGER_MS, Message::Linger));
        }
    }

    fn move_press(&mut self, at: Point) {
        let Some(press) = &mut self.gesture.press else { return };
        let offset = Point { x: at.x - press.start.x, y: at.y - press.start.y };
        if let Some(drag) = &mut press.drag {
            drag.offset = offset;
        } else if offset.x.abs().max(offset.y.abs()) > TAP_SLOP {
            if let Target::Card(spot) = press.target {
                press.drag =
                    self.props.position.lift(spot).ok().map(|cards| Drag { spot, cards: cards.into(), offset });
            }
            press.strayed = true;
            // Sliding on from a card that cannot be lifted looks through the cards under the finger.
            let browsing = self.gesture.lingering && press.drag.is_none();
            self.rest_on(if browsing { self.target(at) } else { Target::Felt });
        }
    }

    fn release(&self, at: Point) -> Option<Action> {
        let press = self.gesture.press.as_ref()?;
        if let Some(Drag { spot, offset, .. }) = press.drag {
            let scroll = if matches!(spot.pile, Pile::Column(_)) { self.scroll() } else { 0 };
            let card = self.layout.card(spot).shifted(Point { x: offset.x, y: offset.y - scroll });
            let takes = |pile| self.props.position.resolve(Intent::Place(spot, pile)).is_ok();
            return self.layout.drop_target(card, at, spot.pile, takes).map(|pile| Action::Drop(spot, pile));
        }
        match press.target {
            _ if self.gesture.lingering => None,
            // Trying to drag a card that cannot be lifted gets the reason, as a tap would.
            Target::Card(spot) if press.strayed => Some(Action::Drop(spot, spot.pile)),
            Target::Pile(_) if press.strayed && self.target(at) != press.target => None,
            target => Some(Action::Tap(target)),
        }
    }
}
