//! Durations, dates, and the order in which things happened.

use serde::{Deserialize, Serialize};

pub type Millis = u64;

/// A date on the player's own calendar, as days since 1 January 1970.
pub type Day = u32;

/// Milliseconds since 1970, raised where need be so that each is later than any stored before it. It gives the order
/// of things, and never their date.
pub type Stamp = u64;

/// The caller's clocks at an event.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// The device's clock, which the player may set.
    pub wall: Millis,
    /// By that clock, in the device's zone.
    pub day: Day,
    /// A clock that never goes back, counted from any start.
    pub monotonic: Millis,
}

/// When something happened: its place in the order of things, and its date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub at: Stamp,
    pub day: Day,
}

/// A value of which the latest copy is right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stamped<T> {
    pub value: T,
    pub at: Stamp,
}

impl<T: Clone + Ord> Stamped<T> {
    pub fn set(&mut self, value: T, now: Stamp) {
        *self = Stamped { value, at: now.max(self.at.saturating_add(1)) };
    }

    /// The value breaks a tie, so that the order of merging never matters.
    pub fn merge(&mut self, other: &Stamped<T>) {
        if (other.at, &other.value) > (self.at, &self.value) {
            *self = other.clone();
        }
    }
}
