//! A rule set's figures, its latest results and its calendar of daily deals.

use patience_core::Game;
use yew::prelude::*;

use super::games::{edition, families};
use super::{row, table};
use crate::browser::clock;
use crate::model::records::{Record, Summary, Wins};
use crate::model::{Day, words};
use crate::session::{Command, Session, Sheet};
use crate::view::Dispatch;
use crate::view::widgets::{button, buttons, element, text};

const CHARTED: usize = 20;

pub fn records(session: &Session, game: Game, months_ago: u32, dispatch: &Dispatch) -> Vec<Html> {
    let records = &session.sheet_data.records;
    let summary = Summary::of(records, session.state.play.attempt.id);
    let tab = |other: Game| {
        let tab = button(edition(other).unwrap_or(other.name()), Sheet::Records { game: other, months_ago });
        tab.name(other.name().into()).pressed(other == game)
    };
    let tabs = families().map(|family| buttons("segments", family.into_iter().map(tab).collect(), dispatch));
    let figure = |(value, name): (usize, &str)| element("p", "", vec![text("b", "", &value.to_string()), name.into()]);
    let figures = [
        (summary.played, " played"),
        (summary.won(), " won"),
        (summary.streak, " streak"),
        (summary.best_streak, " best streak"),
    ];
    let wins = |name, wins: Wins| {
        let [time, moves] = [wins.best_time.map(words::duration), wins.fewest_moves.map(|moves| moves.to_string())];
        row("td", &[name, &wins.count.to_string(), time.as_deref().unwrap_or("–"), moves.as_deref().unwrap_or("–")])
    };
    let header = row("th", &["Wins", "Games", "Best time", "Fewest moves"]);
    vec![
        element("div", "tabs", tabs.collect()),
        element(
            "div",
            "halves",
            vec![
                element(
                    "div",
                    "",
                    vec![
                        element("div", "tiles", figures.map(figure).into()),
                        table(vec![header, wins("Without help", summary.unaided), wins("With help", summary.helped)]),
                        text("h3", "", "Latest games"),
                        chart(&records[records.len().saturating_sub(CHARTED)..]),
                    ],
                ),
                calendar(records, game, months_ago, dispatch),
            ],
        ),
    ]
}

fn chart(latest: &[Record]) -> Html {
    if latest.is_empty() {
        return text("p", "aside", "A game counts from its first move.");
    }
    let longest = latest.iter().filter_map(|record| record.win?.ms).max().unwrap_or(0);
    let bar = |record: &Record| {
        let (class, height, result) = match record.win {
            Some(win) => (
                if win.helped { "helped" } else { "unaided" },
                25 + win.ms.unwrap_or(0) / (longest / 75 + 1),
                words::achievement(win),
            ),
            None => ("unwon", 8, "not won".into()),
        };
        let label = format!("#{}: {result}", record.seed);
        html! { <li {class} style={format!("height:{height}%")} title={label.clone()}>{ text("span", "unseen", &label) }</li> }
    };
    element(
        "div",
        "",
        vec![
            element("ol", "chart", latest.iter().map(bar).collect()),
            text("p", "aside", "Solid: won. Striped: won with help. Grey: not won. A taller bar took longer."),
        ],
    )
}

fn calendar(records: &[Record], game: Game, months_ago: u32, dispatch: &Dispatch) -> Html {
    let (month, today) = (clock::month(months_ago), clock::now().today);
    let turn = |label, months_ago| button(label, Sheet::Records { game, months_ago }).only_icon("down");
    let date = |day: Day| {
        let mut tries = records.iter().filter(|record| record.daily == Some(day)).peekable();
        let (class, result) = match (tries.peek().is_some(), tries.any(|record| record.win.is_some())) {
            (_, true) => ("day won", ", won"),
            (true, false) => ("day tried", ", played"),
            (false, false) => ("day", ""),
        };
        let number = (day - month.days.start + 1).to_string();
        let date = button(&number, Command::Daily(game, day)).class(class).enabled(day <= today);
        date.name(format!("{number} {}{result}", month.name)).view(dispatch)
    };
    // 1 January 1970 was a Thursday, and weeks start on Monday.
    let blanks = (0..(month.days.start + 3) % 7).map(|_| "");
    let lead_in =
        ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"].into_iter().chain(blanks).map(|name| text("span", "", name));
    element(
        "div",
        "",
        vec![
            element(
                "div",
                "month",
                vec![
                    text("h3", "", &["Daily deals, ", &month.name].concat()),
                    turn("Earlier month", months_ago + 1).view(dispatch),
                    turn("Later month", months_ago.saturating_sub(1)).enabled(months_ago > 0).view(dispatch),
                ],
            ),
            element("div", "calendar", lead_in.chain(month.days.clone().map(date)).collect()),
            text("p", "aside", "Filled: won. Ringed: played. Tap a day to play its deal."),
        ],
    )
}
