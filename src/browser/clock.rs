//! The time, and the player's calendar.

use gloo::utils::window;
use js_sys::Date;
use patience_app::time::{Day, Millis, Now};

const DAY_MS: f64 = 86_400_000.0;

pub fn now() -> Now {
    let wall = Date::now();
    let monotonic = window().performance().map_or(wall, |performance| performance.now());
    Now { wall: wall as Millis, monotonic: monotonic as Millis }
}

pub fn today() -> Day {
    day_of(&Date::new_0())
}

fn day_of(date: &Date) -> Day {
    ((date.get_time() - date.get_timezone_offset() * 60_000.0) / DAY_MS) as Day
}

/// "25 December"
pub fn day_name(time: Millis) -> String {
    written(&Date::new(&(time as f64).into()), "day")
}

fn written(date: &Date, beside_month: &str) -> String {
    let options = js_sys::Object::new();
    for (part, style) in [("month", "long"), (beside_month, "numeric")] {
        let _ = js_sys::Reflect::set(&options, &part.into(), &style.into());
    }
    date.to_locale_date_string("en-GB", &options).into()
}

pub struct Month {
    pub name: String,
    pub days: std::ops::Range<Day>,
}

pub fn month(months_ago: u32) -> Month {
    let today = Date::new_0();
    let month = today.get_month() as i32 - months_ago as i32;
    // At noon, since some time zones skip midnight when the clocks change.
    let first_of = |month| Date::new_with_year_month_day_hr(today.get_full_year(), month, 1, 12);
    Month { name: written(&first_of(month), "year"), days: day_of(&first_of(month))..day_of(&first_of(month + 1)) }
}
