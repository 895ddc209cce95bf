//! A month of daily deals.

use std::collections::BTreeMap;

use patience_app::Command;
use patience_app::time::Day;
use patience_catalogue::fair;
use patience_core::{DealId, Game};
use yew::prelude::*;

use super::running;
use crate::browser::clock;
use crate::widgets::Button;

pub fn daily(game: Game, day: Day) -> Command {
    Command::Daily(DealId { game, name: fair::daily(game, day) }, day)
}

#[derive(PartialEq, Properties)]
pub struct CalendarProps {
    pub game: Game,
    /// The days whose deal was played, and whether it was won.
    pub dailies: BTreeMap<Day, bool>,
}

#[component]
pub fn Calendar(CalendarProps { game, dailies }: &CalendarProps) -> Html {
    let months_ago = use_state(|| 0u32);
    let (month, today) = (clock::month(*months_ago), clock::today());
    let turn_to = |wanted| {
        let months_ago = months_ago.setter();
        move |()| months_ago.set(wanted)
    };
    let date = |day: Day| {
        let (class, result) = match dailies.get(&day) {
            Some(true) => ("day won", ", won"),
            Some(false) => ("day tried", ", played"),
            None => ("day", ""),
        };
        let number = day - month.days.start + 1;
        html! {
            <Button {class} label={number.to_string()} name={format!("{number} {}{result}", month.name)}
                disabled={day > today} onpress={running(daily(*game, day))} />
        }
    };
    // 1 January 1970 was a Thursday, and weeks start on Monday.
    let blanks = (0..(month.days.start + 3) % 7).map(|_| "");
    html! {
        <div>
            <div class="month">
                <h3>{ format!("Daily deals, {}", month.name) }</h3>
                <Button class="bare" icon="down" name="Earlier month" onpress={turn_to(*months_ago + 1)} />
                <Button class="bare" icon="down" name="Later month" disabled={*months_ago == 0}
                    onpress={turn_to(months_ago.saturating_sub(1))} />
            </div>
            <div class="calendar">
                for name in ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"].into_iter().chain(blanks) {
                    <span>{ name }</span>
                }
                { for month.days.clone().map(date) }
            </div>
            <p class="aside">{ "Filled: won. Ringed: played. Tap a day to play its deal." }</p>
        </div>
    }
}
