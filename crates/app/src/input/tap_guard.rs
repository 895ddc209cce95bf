//! One guard for the whole page: a control that has just appeared under the finger, or changed its meaning there, does
//! not take the second tap of a double tap. One that stays the same can be tapped as fast as one likes.

use crate::layout::Point;
use crate::time::Millis;

/// The second tap of a double tap starts this soon after the first ends, and this near.
const DOUBLE_TAP_MS: Millis = 350;
const DOUBLE_TAP_SLOP: i32 = 20;

/// A pointer over something. Two things mean the same if their `meaning`s are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Touch<M> {
    pub at: Point,
    pub time: Millis,
    pub meaning: M,
}

#[derive(Debug)]
pub struct TapGuard<M> {
    /// The last press that was let through; once it has ended, with the time of that.
    last: Option<Touch<M>>,
    is_blocked: bool,
    /// When the latest press ended, blocked or not.
    released: Millis,
}

impl<M> Default for TapGuard<M> {
    fn default() -> Self {
        TapGuard { last: None, is_blocked: false, released: 0 }
    }
}

impl<M: PartialEq> TapGuard<M> {
    /// Says whether the press may go through.
    pub fn press(&mut self, touch: Touch<M>) -> bool {
        self.is_blocked = self.last.as_ref().is_some_and(|last| {
            let is_second = touch.time.saturating_sub(last.time) < DOUBLE_TAP_MS;
            is_second && touch.at.is_within(DOUBLE_TAP_SLOP, last.at) && touch.meaning != last.meaning
        });
        if !self.is_blocked {
            self.last = Some(touch);
        }
        !self.is_blocked
    }

    pub fn release(&mut self, time: Millis) {
        self.released = time;
        self.last.iter_mut().filter(|_| !self.is_blocked).for_each(|last| last.time = time);
    }

    /// Says whether a click may go through. If it ends a press, the control must still mean what it did.
    pub fn click(&self, meaning: M, time: Millis) -> bool {
        let has_changed = |pressed: &Touch<M>| pressed.meaning != meaning;
        !self.is_its_click(time) || !self.is_blocked && !self.last.as_ref().is_some_and(has_changed)
    }

    /// Speech input and screen readers click without pressing.
    fn is_its_click(&self, time: Millis) -> bool {
        time.saturating_sub(self.released) < DOUBLE_TAP_MS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each tap is a pause, a distance and a meaning. Gives which went through.
    fn taps<const N: usize>(taps: [(Millis, i32, &str); N]) -> [bool; N] {
        let (mut guard, mut time) = (TapGuard::default(), 0);
        taps.map(|(pause, x, meaning)| {
            let pressed = guard.press(Touch { at: Point { x, y: 0 }, time: time + pause, meaning });
            time += pause + 60;
            guard.release(time);
            assert_eq!(guard.click(meaning, time), pressed);
            pressed
        })
    }

    #[test]
    fn only_a_quick_tap_in_the_same_place_on_something_new_is_dropped() {
        assert_eq!(taps([(0, 0, "Resume"), (120, 9, "Hint"), (300, 9, "Hint")]), [true, false, true]);
        assert_eq!(taps([(0, 0, "Resume"), (120, 60, "Hint"), (450, 60, "Play")]), [true; 3]);
        assert_eq!(taps([(0, 0, "Undo"); 5]), [true; 5]);
    }

    #[test]
    fn a_control_that_changes_during_a_press_is_not_clicked() {
        let mut guard = TapGuard::default();
        assert!(guard.press(Touch { at: Point::default(), time: 0, meaning: "Play" }));
        guard.release(900);
        assert!(!guard.click("New deal", 900) && guard.click("New deal", 2000));
    }
}
