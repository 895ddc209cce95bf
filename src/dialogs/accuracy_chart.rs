//! A dot for each game's accuracy, and a line for their running mean.

use patience_app::records::progress::{Form, Progress, SMOOTHED_OVER};
use patience_words::{self as words, Value};
use yew::prelude::*;

use crate::browser::dates;

pub fn accuracy_chart(progress: &Progress) -> Html {
    let games = &progress.games;
    let across = |place: usize| 100.0 * (place as f32 + 0.5) / games.len() as f32;
    // The mean of a few games swings, and would look like a trend.
    let means = progress.running_means().enumerate().skip(SMOOTHED_OVER - 1);
    let line: String = means.map(|(place, mean)| format!("{:.1},{:.1} ", across(place), 100.0 - mean)).collect();
    let dots: String = games
        .iter()
        .enumerate()
        .map(|(place, game)| format!("M{:.1} {}h0", across(place), 100 - game.accuracy.min(100)))
        .collect();
    let date = |game: Option<&Form>| game.and_then(|game| game.day).map(dates::day_name);
    let (first, last) = (date(games.first()), date(games.last()));
    html! {
        <div class="accuracy-chart" role="img" aria-label={words::accuracy_chart(&games[games.len().saturating_sub(SMOOTHED_OVER)..])}>
            <div class="axis up">
                for mark in [100_u8, 50, 0] {
                    <span>{ Value::from(mark).text() }</span>
                }
            </div>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
                <path class={classes!("games", (games.len() < SMOOTHED_OVER).then_some("few"))} d={dots} />
                <polyline points={line} />
            </svg>
            <div class={classes!("axis", "along", (first == last).then_some("one-day"))}>
                <span>{ first.clone().filter(|_| first != last) }</span>
                <span>{ last.clone() }</span>
            </div>
        </div>
    }
}
