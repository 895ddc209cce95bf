//! The next thing to do, the day's deals and its puzzle, the streak, and the calendar that leads to earlier days.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use patience_app::records::agenda::Next;
use patience_app::records::dailies::{Daily, Marks, Progress};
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
pub fn use_today() -> Day {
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
    /// The one on the table.
    pub game: Game,
    pub sources: Sources,
    pub run: Callback<Command>,
}

#[component]
pub fn Today(&TodayProps { game, ref sources, ref run }: &TodayProps) -> Html {
    // None is today, whichever day that has become.
    let (today, earlier, heading) = (use_today(), use_state(|| None::<Day>), use_node_ref());
    let done = use_ledger(sources, (game, today, sources.unsaved.profile.latest), |ledger, &(game, today, _)| {
        let dailies = ledger.dailies();
        (Next::of(game, today, &dailies, &ledger.drills(today), &ledger.puzzles()), Rc::new(dailies))
    });
    let Some(&((_, counted_on, _), (ref next, ref dailies))) = done.as_deref() else { return counting() };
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
        let (progress, marks) = (dailies.progress(Daily::Deal(game), day), dailies.marks(game, day));
        let state = marks.map(words::marks).or((progress != Progress::Untouched).then(|| text("today-played")));
        let par = fair::par(deal).map(|par| text_with("today-par", &[("count", par.into())]));
        task(
            words::game(game),
            [Some(level(deal)), state.or(par)],
            (progress, marks),
            sending(run, Command::Daily(deal, day)),
        )
    };
    let puzzle = puzzles::daily(day).map(|puzzle| {
        let deal = DealId::from(puzzle.deal);
        let progress = dailies.progress(Daily::Puzzle, day);
        let about = [
            Some(words::game(deal.game)),
            Some(words::difficulty(puzzle.difficulty)),
            (progress == Progress::Won).then(|| text("today-solved")),
        ];
        task(text("today-puzzle"), about, (progress, None), sending(run, Command::Puzzle(deal, Some(day))))
    });
    let streak = dailies.streak(today);
    let nudge = match dailies.day(today) {
        Progress::Won => "today-streak-safe",
        _ if streak > 0 => "today-streak-keep",
        _ => "today-streak-start",
    };
    let longest = Some(dailies.longest_streak(today)).filter(|&longest| longest > 0);
    html! {
        <div class="halves">
            <div>
                <div role="group" aria-label={text("today-next")}>{ next_up(next, counted_on, run) }</div>
                <div class={classes!("streak", (streak > 0).then_some("alight"))}>
                    { icon("flame") }
                    <p>
                        <b>{ changing(text_with("today-streak", &[("count", streak.into())]).into()) }</b>{ " " }
                        <small>{ changing(text(nudge).into()) }</small>
                        if let Some(longest) = longest {
                            { " " }<small>{ changing(text_with("today-longest", &[("count", longest.into())]).into()) }</small>
                        }
                    </p>
                </div>
                <h3 class="date" ref={heading} tabindex="-1">{ changing(dates::with_weekday(day).into()) }</h3>
                <div class="list">{ for Family::ALL.into_iter().flat_map(Family::editions).map(deal) }</div>
                <div class="list">
                    { puzzle }
                    <Button icon="puzzle" label={text("today-all-puzzles")} onpress={sending(run, Command::Show(Some(Dialog::Puzzles)))} />
                    <Button icon="trend" label={text("title-progress")} onpress={sending(run, Command::Show(Some(Dialog::Progress)))} />
                </div>
            </div>
            <div>
                <Calendar dailies={dailies.clone()} {today} chosen={day} {on_choose} />
            </div>
        </div>
    }
}

fn level(deal: DealId) -> String {
    fair::difficulty(deal).map_or_else(|| words::deal_number(deal), words::difficulty)
}

fn joined(about: impl IntoIterator<Item = Option<String>>) -> String {
    about.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn next_up(next: &Next, today: Day, run: &Callback<Command>) -> Html {
    let (icon, label, detail, command) = match (next, puzzles::daily(today)) {
        (&Next::DailyDeal(deal, is_under_way), _) => {
            let label = text(if is_under_way { "today-continue" } else { "today-play" });
            ("play", label, Some(joined([words::game(deal.game), level(deal)].map(Some))), Command::Daily(deal, today))
        }
        (Next::Drills(round), _) => {
            let label = text_with("drills-start", &[("count", round.len().into())]);
            ("target", label, Some(text("drills-about")), Command::Drills(round.clone()))
        }
        (Next::DailyPuzzle, Some(puzzle)) => {
            let deal = DealId::from(puzzle.deal);
            ("puzzle", text("today-solve"), Some(words::game(deal.game)), Command::Puzzle(deal, Some(today)))
        }
        (&Next::Puzzle(Some(deal)), _) => {
            ("puzzle", text("today-rated-puzzle"), Some(words::game(deal.game)), Command::Practise(deal, None))
        }
        (Next::DailyPuzzle | Next::Puzzle(None), _) => {
            ("puzzle", text("today-all-puzzles"), None, Command::Show(Some(Dialog::Puzzles)))
        }
    };
    html! { <Button class="button primary next-up" {icon} {label} {detail} onpress={sending(run, command)} /> }
}

fn task(
    label: String,
    about: impl IntoIterator<Item = Option<String>>,
    (progress, marks): (Progress, Option<Marks>),
    onpress: Callback<()>,
) -> Html {
    let (class, picture) = match progress {
        Progress::Won => ("button task won", "check"),
        Progress::Played | Progress::GivenUp => ("button task", "dots"),
        Progress::Untouched => ("button task", "play"),
    };
    html! {
        <Button {class} icon={picture} {label} detail={joined(about)} {onpress}>
            if let Some(Marks { no_help, no_undo }) = marks {
                <span class="task-marks">
                    for (picture, is_earned) in [("no-hint", no_help), ("no-undo", no_undo)] {
                        <i class={is_earned.then_some("earned")}>{ icon(picture) }</i>
                    }
                </span>
            }
        </Button>
    }
}
