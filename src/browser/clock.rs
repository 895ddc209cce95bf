//! The time, and the player's calendar.

use gloo::utils::window;
use js_sys::Date;
use patience_app::time::{Day, Millis, Now};

const DAY_MS: f64 = 86_400_000.0;

pub fn now() -> Now {
    let wall = Date::now();
    let monotonic = window().performance().map_or(wall, |performance| performance.now());
    Now { wall: wall as Millis, day: today(), monotonic: monotonic as Millis }
}

pub fn today() -> Day {
    day_of(&Date::new_0())
}

/// The player's date at a time.
pub fn day_at(time: Millis) -> Day {
    day_of(&Date::new(&(time as f64).into()))
}

fn day_of(date: &Date) -> Day {
    ((date.get_time() - date.get_timezone_offset() * 60_000.0) / DAY_MS) as Day
}
