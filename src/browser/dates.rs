//! Dates as the player's locale writes them.

use std::ops::Range;

use js_sys::{Date, Reflect};
use patience_app::time::Day;
use wasm_bindgen::JsValue;

use super::language::{self, Locale, options};

const DAY_MS: f64 = 86_400_000.0;
/// Days count from a Thursday.
const FIRST_MONDAY: Day = 4;
/// For browsers whose Intl does not know: the larger regions of the offered languages whose weeks start on Sunday.
const SUNDAY_FIRST: [&str; 12] = ["US", "CA", "MX", "BR", "PT", "JP", "IN", "PH", "ZA", "CO", "PE", "VE"];

/// In UTC, since a `Day` is a date already.
fn date(day: Day) -> Date {
    Date::new(&(f64::from(day) * DAY_MS).into())
}

fn written(day: Day, parts: &[(&str, &str)]) -> String {
    date(day).to_locale_date_string(&language::locale(), &options(&[parts, &[("timeZone", "UTC")]].concat())).into()
}

/// "25 December"
pub fn day_name(day: Day) -> String {
    written(day, &[("day", "numeric"), ("month", "long")])
}

/// "Friday 25 December"
pub fn with_weekday(day: Day) -> String {
    written(day, &[("weekday", "long"), ("day", "numeric"), ("month", "long")])
}

/// "25 December 2026"
pub fn with_year(day: Day) -> String {
    written(day, &[("dateStyle", "long")])
}

/// "December 2026"
pub fn month_name(day: Day) -> String {
    written(day, &[("month", "long"), ("year", "numeric")])
}

/// The days of the month that is some months before that of `day`.
pub fn month(day: Day, months_before: u32) -> Range<Day> {
    let (year, month) =
        (date(day).get_utc_full_year(), f64::from(date(day).get_utc_month()) - f64::from(months_before));
    let first_of = |month| (Date::utc(year.into(), month) / DAY_MS) as Day;
    first_of(month)..first_of(month + 1.0)
}

/// The short names of the weekdays, in the locale's order, and the place of `day` among them.
pub fn week(day: Day) -> (Vec<String>, usize) {
    let first = FIRST_MONDAY + first_weekday() - 1;
    let names = (first..first + 7).map(|day| written(day, &[("weekday", "short")]));
    (names.collect(), ((day + 14 - first) % 7) as usize)
}

/// 1 is Monday, and 7 is Sunday.
fn first_weekday() -> u32 {
    let Ok(locale) = Locale::new(&language::locale()) else { return 1 };
    let member = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok();
    let known = locale
        .week_info()
        .ok()
        .or_else(|| member(&locale, "weekInfo"))
        .and_then(|week| member(&week, "firstDay")?.as_f64());
    let by_region =
        || if SUNDAY_FIRST.contains(&locale.maximize().region().unwrap_or_default().as_str()) { 7 } else { 1 };
    known.map_or_else(by_region, |day| day as u32)
}
