//! Tap, drag, scroll, hold and hover: one state machine for mouse, touch and pen.

#[cfg(test)]
mod tests;

use patience_core::{Card, Intent, Pile, Position, Spot};

use crate::input::Action;
use crate::layout::{Layout, Point, Target};
use crate::time::Millis;

/// A card starts to follow a pointer that has moved this far.
const DRAG_START: i32 = 6;
/// A press that never goes further than this is a tap, even if it has nudged a card.
const TAP_SLOP: i32 = 16;
/// The second half of a double tap starts this soon after the first ends, and this near.
const DOUBLE_TAP_MS: Millis = 300;
const DOUBLE_TAP_SLOP: i32 = 13;
/// How long a pointer has to stay on a card before [`Input::Linger`].
pub const LINGER_MS: u32 = 380;

/// What one pointer does. Points are on the screen, from the table's corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Down {
        at: Point,
        time: Millis,
        can_hover: bool,
    },
    Move(Point),
    Up {
        at: Point,
        time: Millis,
    },
    Linger,
    /// By Escape, another button or finger, or the browser; or the pointer has left, or the cards have changed.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Act(Action),
    ScrollTo(i32),
}

/// What the pointer meets.
pub struct Surface<'a> {
    pub position: &'a Position,
    /// The position that is laid out, which trails the real one while a step is acted out.
    pub shown: &'a Position,
    pub layout: &'a Layout,
    pub scroll: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    pub spot: Spot,
    /// From where the card lies.
    pub offset: Point,
}

#[derive(Debug, Default)]
pub struct Tracker {
    press: Option<Press>,
    /// The face-up card under a still finger or mouse.
    rests_on: Option<Card>,
    lingers: bool,
    last_tap: Option<Tap>,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    start: Point,
    time: Millis,
    scroll: i32,
    target: Target,
    phase: Phase,
    /// It has been too far from its start for a tap.
    strayed: bool,
    is_second_tap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Still,
    Dragging(Drag),
    Scrolling,
    /// Looking through the cards under the finger, after holding one that cannot be lifted.
    Browsing,
    /// Moving with nothing in hand.
    Sliding,
}

#[derive(Clone, Copy, Debug)]
struct Tap {
    at: Point,
    time: Millis,
}

impl Tracker {
    pub fn is_pressing(&self) -> bool {
        self.press.is_some()
    }

    pub fn drag(&self) -> Option<Drag> {
        if let Phase::Dragging(drag) = self.press?.phase { Some(drag) } else { None }
    }

    /// Whenever this becomes another card, [`Input::Linger`] is due after [`LINGER_MS`].
    pub fn rests_on(&self) -> Option<Card> {
        self.rests_on
    }

    /// The card that is lifted into view.
    pub fn peek(&self) -> Option<Card> {
        self.rests_on.filter(|_| self.lingers)
    }

    pub fn handle(&mut self, input: Input, surface: &Surface) -> Option<Output> {
        match (input, self.press) {
            (Input::Down { at, time, can_hover }, _) => self.press(at, time, can_hover, surface),
            (Input::Move(at), Some(press)) => return self.slide(press, at, surface),
            (Input::Move(at), None) => self.rest_on(surface.card(surface.target(at))),
            (Input::Up { at, time }, Some(press)) => {
                let action = self.release(press, at, time, surface);
                self.cancel();
                return action.map(Output::Act);
            }
            (Input::Up { .. }, None) => {}
            (Input::Linger, _) => self.lingers = self.rests_on.is_some(),
            (Input::Cancel, _) => self.cancel(),
        }
        None
    }

    fn cancel(&mut self) {
        *self = Tracker { last_tap: self.last_tap, ..Tracker::default() };
    }

    fn rest_on(&mut self, card: Option<Card>) {
        self.rests_on = card;
        self.lingers &= card.is_some();
    }

    fn press(&mut self, at: Point, time: Millis, can_hover: bool, surface: &Surface) {
        self.cancel();
        let is_near =
            |tap: &Tap| time.saturating_sub(tap.time) < DOUBLE_TAP_MS && at.is_within(DOUBLE_TAP_SLOP, tap.at);
        let (target, is_second_tap) = (surface.target(at), self.last_tap.as_ref().is_some_and(is_near));
        self.press = Some(Press {
            start: at,
            time,
            scroll: surface.scroll,
            target,
            phase: Phase::Still,
            strayed: false,
            is_second_tap,
        });
        // A mouse looks by hovering, so a slow click is still a click.
        self.rest_on(surface.card(target).filter(|_| !can_hover));
    }

    fn slide(&mut self, mut press: Press, at: Point, surface: &Surface) -> Option<Output> {
        let moved = Point { x: at.x - press.start.x, y: at.y - press.start.y };
        press.strayed |= !at.is_within(TAP_SLOP, press.start);
        if press.phase == Phase::Still && !at.is_within(DRAG_START, press.start) {
            press.phase = self.phase_of(press, moved, surface);
        }
        match &mut press.phase {
            Phase::Still => {}
            Phase::Browsing => self.rest_on(surface.card(surface.target(at))),
            Phase::Scrolling | Phase::Sliding => self.rest_on(None),
            Phase::Dragging(drag) => {
                // A wheel may have scrolled the card's place away from under it.
                let scrolled =
                    surface.layout.rise(drag.spot, surface.scroll) - surface.layout.rise(drag.spot, press.scroll);
                drag.offset = Point { y: moved.y + scrolled, ..moved };
                self.rest_on(None);
            }
        }
        self.press = Some(press);
        (press.phase == Phase::Scrolling).then_some(Output::ScrollTo(press.scroll - moved.y))
    }

    /// A card that has somewhere to go is dragged, whatever the direction. Anything else scrolls, if it can.
    fn phase_of(&self, press: Press, moved: Point, surface: &Surface) -> Phase {
        let spot = if let Target::Card(spot) = press.target { Some(spot) } else { None };
        let lifted = spot.filter(|&spot| surface.position.lift(spot).is_ok());
        let is_steep = moved.y.abs() >= moved.x.abs();
        let scrolls = surface.layout.overflow > 0 && is_steep && surface.layout.frame.field.contains(press.start);
        match lifted {
            Some(spot) if !scrolls || surface.position.destinations(spot).is_ok() => {
                Phase::Dragging(Drag { spot, offset: moved })
            }
            _ if !press.strayed => Phase::Still,
            None if self.lingers => Phase::Browsing,
            _ if scrolls => Phase::Scrolling,
            _ => Phase::Sliding,
        }
    }

    fn release(&mut self, press: Press, at: Point, time: Millis, surface: &Surface) -> Option<Action> {
        // On a busy page the timer can overtake a release that came in time.
        let was_held = self.lingers && time.saturating_sub(press.time) >= LINGER_MS.into();
        let can_move = matches!(press.target, Target::Card(spot) if surface.position.destinations(spot).is_ok());
        match (press.phase, press.target) {
            // Holding a card that cannot move only looks at it. One that can is played, however slow the tap.
            _ if was_held && !can_move => None,
            _ if !press.strayed && press.is_second_tap => Some(Action::TapAgain(press.target)),
            _ if !press.strayed => {
                self.last_tap = Some(Tap { at, time });
                Some(Action::Tap(press.target))
            }
            (Phase::Dragging(drag), _) => surface.drop_target(drag, at).map(|pile| Action::Drop(drag.spot, pile)),
            // Trying to drag a card that cannot be lifted gets the reason, as a tap would.
            (Phase::Sliding, Target::Card(spot)) => Some(Action::Drop(spot, spot.pile)),
            // A card that is flicked from the stock to the waste is drawn.
            (Phase::Sliding, Target::Pile(Pile::Stock)) if surface.pile_at(at) == Some(Pile::Waste) => {
                Some(Action::Tap(press.target))
            }
            (Phase::Sliding, target) if surface.target(at) == target => Some(Action::Tap(target)),
            _ => None,
        }
    }
}

impl Surface<'_> {
    /// What the player sees at a point, named by where it lies in the real position.
    fn target(&self, at: Point) -> Target {
        match self.layout.hit(at, self.scroll) {
            Target::Card(Spot { pile: Pile::Stock, .. }) => Target::Pile(Pile::Stock),
            Target::Card(spot) => {
                self.shown.card(spot).map_or(Target::Felt, |card| Target::Card(self.position.spots()[card.id()]))
            }
            other => other,
        }
    }

    fn pile_at(&self, at: Point) -> Option<Pile> {
        match self.target(at) {
            Target::Card(Spot { pile, .. }) | Target::Pile(pile) => Some(pile),
            Target::Felt => None,
        }
    }

    fn card(&self, target: Target) -> Option<Card> {
        if let Target::Card(spot) = target { self.position.card(spot) } else { None }
    }

    fn drop_target(&self, Drag { spot, offset }: Drag, finger: Point) -> Option<Pile> {
        let card =
            self.layout.card(spot).shifted(Point { x: offset.x, y: offset.y - self.layout.rise(spot, self.scroll) });
        let takes = |pile| self.position.resolve(Intent::Place(spot, pile)).is_ok();
        self.layout.drop_target(card, finger, spot.pile, takes)
    }
}
