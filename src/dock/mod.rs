//! The dock of a replay, the solution, a review or a puzzle: one remark, and the few controls that the moment needs.

mod buttons;
mod chart;
mod puzzle;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use patience_app::Command;
use patience_app::advice::Light;
use patience_app::study::{Control, Remark, Study, Subject};
use patience_words::{self as words, Sense};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::dialogs::Sources;
use crate::widgets::sentence;

#[derive(PartialEq, Properties)]
pub struct DockProps {
    pub study: Rc<Study>,
    pub light: Light,
    /// What the strip would say, were the dock not in its place.
    pub says: Option<String>,
    pub is_in_view: bool,
    /// For a puzzle, which leads on to the next.
    pub sources: Option<Sources>,
    pub run: Callback<Command>,
}

#[component]
pub fn Dock(DockProps { study, light, says, is_in_view, sources, run }: &DockProps) -> Html {
    let frame = use_focus(study.subject);
    let on_control = run.reform(Command::Control);
    let tick = on_control.clone();
    use_effect_with((study.shown, study.playback.pause_ms().filter(|_| *is_in_view)), move |&(_, pause_ms)| {
        let timer = pause_ms.map(|ms| Timeout::new(ms, move || tick.emit(Control::Tick)));
        move || drop(timer)
    });

    let said = says.clone().unwrap_or_else(|| words::remark(study, *light, Sense::Eye));
    // The slider and the table speak for themselves.
    let spoken = (study.remark != Remark::Place).then(|| words::remark(study, *light, Sense::Ear));
    let is_summary = matches!(study.remark, Remark::Summary(_));
    let is_busy = study.chart.as_ref().is_some_and(|chart| chart.progress.is_some());
    let offers = match (&study.remark, sources) {
        (Remark::Puzzle(posing), Some(sources)) => puzzle::offers(posing, study.can_finish, sources, run),
        _ => buttons::offers(study, run),
    };
    let title = words::study_title(study.subject);
    html! {
        <>
            <section ref={frame} class="dock" tabindex="-1" aria-label={title.clone()} aria-busy={is_busy.then_some("true")}>
                if !study.subject.is_exercise() {
                    <div class="timeline">{ chart::scrubber(study, &on_control) }{ buttons::steps(study, &on_control) }</div>
                }
                <div class={classes!("remark", is_summary.then_some("summary"))} role="note">
                    <p>{ sentence(said.into()) }</p>
                    <div class="offers">{ offers }</div>
                </div>
                <p class="unseen" aria-live="polite">{ spoken }</p>
            </section>
            if !study.is_played() {
                <div class="move-tools" role="group" aria-label={title}>{ buttons::tools(study, &on_control) }</div>
            }
        </>
    }
}

/// The classes by which the page makes room for it.
pub fn room(study: &Study) -> Classes {
    let plays_back = matches!(study.subject, Subject::Replay | Subject::Solution);
    classes!(
        "docked",
        (!study.subject.is_exercise()).then_some("with-timeline"),
        study.chart.is_some().then_some("with-chart"),
        (!plays_back).then_some("with-coach"),
    )
}

/// Gives the element the focus when a study begins, and whenever a button that had it has gone.
#[hook]
fn use_focus(subject: Subject) -> NodeRef {
    let frame = use_node_ref();
    let focus = |frame: &NodeRef| drop(frame.cast::<HtmlElement>().map(|frame| frame.focus()));
    use_effect_with((subject, frame.clone()), move |(_, frame)| focus(frame));
    let fallback = frame.clone();
    use_effect(move || {
        if document().active_element().is_none_or(|active| active.tag_name() == "BODY") {
            focus(&fallback);
        }
    });
    frame
}
