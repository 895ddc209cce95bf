//! A month of daily deals.

use std::rc::Rc;

use patience_app::records::dailies::{Dailies, MONTHLY_GOAL, Progress};
use patience_app::time::Day;
use patience_words::{sentences, text, text_with};
use yew::prelude::*;

use crate::browser::dates;
use crate::widgets::{Button, changing, sending};

#[derive(PartialEq, Properties)]
pub struct CalendarProps {
    pub dailies: Rc<Dailies>,
    pub today: Day,
    pub chosen: Day,
    pub on_choose: Callback<Day>,
}

#[component]
pub fn Calendar(CalendarProps { dailies, today, chosen, on_choose }: &CalendarProps) -> Html {
    let months_ago = use_state(|| 0u32);
    let month = dates::month(*today, *months_ago);
    let turn_to = |wanted| {
        let months_ago = months_ago.setter();
        move |()| months_ago.set(wanted)
    };
    let date = |day: Day| {
        let (class, icon, name) = match dailies.day(day) {
            Progress::Won => ("day won", Some("check"), "calendar-day-won"),
            Progress::Played | Progress::GivenUp => ("day tried", Some("dots"), "calendar-day-played"),
            Progress::Untouched => ("day", None, "calendar-day"),
        };
        html! {
            <Button {class} {icon} label={(day - month.start + 1).to_string()} pressed={day == *chosen}
                name={text_with(name, &[("date", dates::with_year(day).into())])}
                disabled={day > *today} onpress={sending(on_choose, day)} />
        }
    };
    let (weekdays, blanks) = dates::week(month.start);
    let (won, passed) = (dailies.won_among(month.start..month.end.min(today + 1)), month.start..month.end.min(*today));
    let has_missed = won < MONTHLY_GOAL && dailies.won_among(passed.clone()) < passed.len();
    let figures = [("count", won.into()), ("goal", MONTHLY_GOAL.into())];
    let goal = text_with(if won < MONTHLY_GOAL { "calendar-goal" } else { "calendar-goal-met" }, &figures);
    let goal = if has_missed { sentences(&[goal, text("calendar-make-up")]) } else { goal };
    html! {
        <div>
            <div class="month">
                <h3 aria-live="polite">{ changing(dates::month_name(month.start).into()) }</h3>
                <Button class="bare" icon="down" name={text("calendar-earlier")} onpress={turn_to(*months_ago + 1)} />
                <Button class="bare" icon="down" name={text("calendar-later")} disabled={*months_ago == 0}
                    onpress={turn_to(months_ago.saturating_sub(1))} />
            </div>
            <p class="aside month-goal">
                { changing(goal.into()) }
                <span class="rate" style={format!("--won:{}%", 100 * won / MONTHLY_GOAL)} />
            </p>
            <div class="calendar">
                for name in weekdays.into_iter().chain(vec![String::new(); blanks]) {
                    <span aria-hidden="true">{ name }</span>
                }
                { for month.clone().map(date) }
            </div>
        </div>
    }
}
