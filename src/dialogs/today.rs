//! The day's deals and its puzzle, the streak, and the calendar that leads to earlier days.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use patience_app::records::dailies::{Daily, Progress};
use patience_app::time::Day;
use patience_app::{Command, Dialog};
use patience_catalogue::{fair, puzzles};
use patience_core::{DealId, Family, Game};
use patience_words::{self as words, text, text_with};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::calendar::Calendar;
use super::ledger::{Sources, counting, use_ledger};
use crate::browser::{clock, dates};
use crate::widgets::{Button, changing, icon, sending};

/// A timer set for midnight would be late after the device has slept, or its clock has been set.
const DATE_CHECKED_EVERY_MS: u32 = 1000;

pub fn daily(game: Game, day: Day) -> Command {
    Command::Daily(DealId { game, name: fair::daily(game, day) }, day)
}

#[hook]
fn use_today() -> Day {
    let today = use_state_eq(clock::today);
    let set_today = today.setter();
    use_effect_with((), move |()| {
        let timer = Interval::new(DATE_CHECKED_EVERY_MS, move || set_today.set(clock::today()));
        move || drop(timer)
    });
    *today
}

#[derive(PartialEq, Properties)]
pub struct TodayProps {
    pub sources: Sources,
    pub run: Callback<Command>,
}

#[component]
pub fn Today(TodayProps { sources, run }: &TodayProps) -> Html {
    // None is today, whichever day that has become.
    let (today, earlier, heading) = (use_today(), use_state(|| None::<Day>), use_node_ref());
    let done = use_ledger(sources, (), |ledger, ()| Rc::new(ledger.dailies()));
    let Some(((), dailies)) = done.as_deref() else { return counting() };
    let day = earlier.map_or(today, |earlier| earlier.min(today));
    let on_choose = Callback::from({
        let (earlier, heading) = (earlier.setter(), heading.clone());
        move |day| {
            earlier.set((day != today).then_some(day));
            // On a phone, the day's deals may be out of view.
            let _ = heading.cast::<HtmlElement>().map(|heading| heading.focus());
        }
    });
    let deal = |game: Game| {
        let deal = DealId { game, name: fair::daily(game, day) };
        let level = fair::difficulty(deal).map_or_else(|| words::deal_number(deal), words::difficulty);
        let progress = dailies.progress(Daily::Deal(game), day);
        let state = match progress {
            Progress::Won => Some(text("today-won")),
            Progress::Played => Some(text("today-played")),
            Progress::Untouched => None,
        };
        task(words::game(game), [Some(level), state], progress, sending(run, Command::Daily(deal, day)))
    };
    let puzzle = puzzles::daily(day).map(|puzzle| {
        let deal = DealId::from(puzzle.deal);
        let progress = dailies.progress(Daily::Puzzle, day);
        let about = [
            Some(words::game(deal.game)),
            Some(words::difficulty(puzzle.difficulty)),
            (progress == Progress::Won).then(|| text("today-solved")),
        ];
        task(text("today-puzzle"), about, progress, sending(run, Command::Puzzle(deal, Some(day))))
    });
    let streak = dailies.streak(today);
    let nudge = match dailies.day(today) {
        Progress::Won => "today-streak-safe",
        _ if streak > 0 => "today-streak-keep",
        _ => "today-streak-start",
    };
    html! {
        <div class="halves">
            <div>
                <h3 class="date" ref={heading} tabindex="-1">{ changing(dates::with_weekday(day).into()) }</h3>
                <div class="list">{ for Family::ALL.into_iter().flat_map(Family::editions).map(deal) }</div>
                <div class="list">
                    { puzzle }
                    <Button icon="puzzle" label={text("today-all-puzzles")} onpress={sending(run, Command::Show(Some(Dialog::Puzzles)))} />
                </div>
            </div>
            <div>
                <div class={classes!("streak", (streak > 0).then_some("alight"))}>
                    { icon("flame") }
                    <p><b>{ changing(text_with("today-streak", &[("count", streak.into())]).into()) }</b>{ " " }<small>{ changing(text(nudge).into()) }</small></p>
                </div>
                <Calendar dailies={dailies.clone()} {today} chosen={day} {on_choose} />
            </div>
        </div>
    }
}

fn task(
    label: String,
    about: impl IntoIterator<Item = Option<String>>,
    progress: Progress,
    onpress: Callback<()>,
) -> Html {
    let (class, icon) = match progress {
        Progress::Won => ("button task won", "check"),
        Progress::Played => ("button task", "dots"),
        Progress::Untouched => ("button task", "play"),
    };
    let detail = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    html! { <Button {class} {icon} {label} {detail} {onpress} /> }
}
