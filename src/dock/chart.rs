//! The scrubber, and behind it a review's chart of the fair chance.

use patience_app::study::{Control, Study, TurningPoint};
use patience_app::table::Subject;
use patience_coach::percent;
use patience_words::{self as words, text};
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn scrubber(study: &Study, on_control: &Callback<Control>) -> Html {
    let (length, shown) = (study.length().max(1), study.showing().shared);
    let along = |played: usize| format!("left:{:.2}%", 100.0 * played as f32 / length as f32);
    let oninput = on_control.reform(|input: InputEvent| {
        Control::Seek(input.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    let (analysis, is_review) = (study.analysis(), study.showing().subject == Subject::Review);
    let chances: Vec<_> = analysis.chances().collect();
    let points: String =
        chances.iter().zip(0..).map(|(&chance, made)| format!("{made},{} ", 100 - percent(chance))).collect();
    let marker = |point: TurningPoint| {
        let style = format!("{};top:{}%", along(point.at), 100 - percent(chances[point.at]));
        html! { <i class={point.label.name()} {style} /> }
    };
    html! {
        <div class={if is_review { "scrubber chart" } else { "scrubber" }}>
            <div class="plot" aria-hidden="true">
                if is_review {
                    <svg viewBox={format!("0 0 {length} 100")} preserveAspectRatio="none">
                        <path d={format!("M0 50H{length}")} />
                        <polygon points={format!("0,100 {points}{},100", analysis.judged())} />
                        <polyline {points} />
                    </svg>
                }
                <b style={along(shown)} />
                { for analysis.turning_points().into_iter().map(marker) }
            </div>
            <input type="range" min="0" max={length.to_string()} value={shown.to_string()} {oninput}
                aria-label={text("dock-slider")} aria-valuetext={words::place(study)} />
            if study.is_thinking() {
                <progress max={length.to_string()} value={analysis.judged().to_string()} aria-label={text("review-progress")} />
            }
        </div>
    }
}
