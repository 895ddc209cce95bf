//! The scrubber, and behind it a review's chart of the fair chance.

use patience_app::study::{Chart, Control, Kind, Study, TurningPoint};
use patience_coach::percent;
use patience_words::{self as words, text, text_with};
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn scrubber(study: &Study, on_control: &Callback<Control>) -> Html {
    let length = study.length.max(1);
    let oninput = on_control.reform(|input: InputEvent| {
        Control::Seek(input.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    let progress = study.chart.as_ref().and_then(|chart| chart.progress);
    html! {
        <div class={classes!("scrubber", study.chart.is_some().then_some("chart"), progress.map(|_| "rough"))}>
            <div class="plot" aria-hidden="true">
                { study.chart.as_ref().map(|chart| plot(chart, length)) }
                <b style={along(study.shown, length)} />
            </div>
            <input type="range" min="0" max={length.to_string()} value={study.shown.to_string()} {oninput}
                aria-label={text("dock-slider")} aria-valuetext={words::place(study)} />
            if let Some(progress) = progress {
                <progress value={progress.to_string()} aria-label={text("review-progress")} />
            }
        </div>
    }
}

pub fn class_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Judged(label) => label.name(),
        Kind::Good => "good",
        Kind::LastWin => "last-win",
    }
}

fn along(moves: usize, length: usize) -> String {
    format!("left:{:.2}%", 100.0 * moves as f32 / length as f32)
}

fn plot(chart: &Chart, length: usize) -> Html {
    let depth = |chance| 100 - percent(chance);
    let points: String = chart.chances.iter().map(|&(moves, chance)| format!("{moves},{} ", depth(chance))).collect();
    let known = chart.chances.last().map_or(0, |&(moves, _)| moves);
    let marker = |point: &TurningPoint| {
        let style = format!("{};top:{}%", along(point.at, length), depth(chart.chance_after(point.at)?));
        Some(
            html! { <i class={classes!(class_of(point.kind), (!point.is_confirmed).then_some("unconfirmed"))} {style} /> },
        )
    };
    html! {
        <>
            <div class="scale">
                for percent in [100_u8, 50, 0] {
                    <span>{ text_with("dock-scale", &[("percent", percent.into())]) }</span>
                }
            </div>
            <svg viewBox={format!("0 0 {length} 100")} preserveAspectRatio="none">
                <path d={format!("M0 50H{length}")} />
                <polygon points={format!("0,100 {points}{known},100")} />
                <polyline {points} />
            </svg>
            { for chart.points.iter().filter_map(marker) }
        </>
    }
}
