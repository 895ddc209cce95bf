//! Durations, dates, and the order in which things happened.

pub type Millis = u64;

/// A date on the player's own calendar, as days since 1 January 1970.
pub type Day = u32;

/// Milliseconds since 1970, raised where need be so that each is later than any stored before it.
pub type Stamp = u64;

/// The caller's clocks at an event.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// The device's clock, which the player may set.
    pub wall: Millis,
    /// A clock that never goes back, counted from any start.
    pub monotonic: Millis,
}

/// A value of which the latest copy is right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamped<T> {
    pub value: T,
    pub at: Stamp,
}

impl<T: Clone> Stamped<T> {
    pub fn set(&mut self, value: T, now: Stamp) {
        *self = Stamped { value, at: now.max(self.at + 1) };
    }

    pub fn merge(&mut self, other: &Stamped<T>) {
        if other.at > self.at {
            *self = other.clone();
        }
    }
}
