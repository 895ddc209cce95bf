//! The dock's buttons.

use patience_app::study::{Control, Critique, DrillStage, Remark, Stage, Study, Subject};
use patience_app::{Command, Dialog};
use patience_words::{self as words, text, text_with};
use yew::prelude::*;

use super::chart::class_of;
use crate::widgets::{Button, sending};

/// At most two, which answer a remark. The first stands out.
pub fn offers(study: &Study, run: &Callback<Command>) -> Html {
    let take_over = study.can_take_over.then_some(("advice-play-from-here", Command::TakeOver));
    let control = |id, control| Some((id, Command::Control(control)));
    let retry = control("review-retry", Control::Retry);
    let offers = match (&study.remark, study.subject) {
        (Remark::Drill(drill), _) => {
            let (explain, onward) = (control("review-show", Control::Explain), Command::Drills(drill.rest.clone()));
            let onward =
                if drill.rest.is_empty() { ("drill-done", Command::StopLooking) } else { ("drill-next", onward) };
            match drill.stage {
                DrillStage::Example => [control("drill-try", Control::Retry), explain],
                DrillStage::Asking | DrillStage::Wrong { .. } => [None, explain],
                DrillStage::Judging => [None, None],
                DrillStage::Unjudged => [control("dock-retry", Control::Retry), Some(onward)],
                DrillStage::Better => [None, Some(onward)],
                DrillStage::Right { is_the_coachs, .. } => {
                    [Some(onward), control("drill-other", Control::Explain).filter(|_| !is_the_coachs)]
                }
            }
        }
        _ if study.can_finish => [Some(("offer-finish", Command::Finish)), None],
        (Remark::Place, Subject::Replay) => [None, Some(("dock-review", Command::Review))],
        (Remark::Place, Subject::Solution) => [None, take_over.map(|(_, command)| ("dock-take-over", command))],
        (Remark::Failed, _) => [control("dock-retry", Control::ReviewAgain), None],
        (Remark::Summary(_), _) => return turning_points(study, run),
        (Remark::Critique(critique), _) => {
            let explain = |id| control(id, Control::Explain).filter(|_| critique.better.is_some());
            match critique.stage {
                Stage::Verdict => [retry, explain(if critique.harm.is_some() { "review-why" } else { "review-show" })],
                Stage::Harm => [retry, explain("review-show")],
                Stage::Better if Critique::has_plan(critique) => [retry, control("review-plan", Control::ShowPlan)],
                Stage::Better | Stage::Plan => [retry, None],
                Stage::Asking => [None, explain("review-show")],
                Stage::Judging => [None, None],
                Stage::Tried { trial, .. } if trial.is_as_good => {
                    [take_over, study.next_point().and_then(|at| control("review-next", Control::Seek(at)))]
                }
                Stage::Tried { .. } => [control("dock-retry", Control::Retry), explain("review-show")],
            }
        }
        (Remark::Practice, _) => [take_over, control("review-return", Control::Back)],
        (Remark::NoPuzzle, _) => [None, Some(("puzzle-all", Command::Show(Some(Dialog::Puzzles))))],
        _ => [None, None],
    };
    let button = |(offer, class): (Option<(&str, Command)>, &'static str)| {
        offer.map(
            |(id, command)| html! { <Button key={class} {class} label={text(id)} onpress={sending(run, command)} /> },
        )
    };
    offers.into_iter().zip(["button primary", "button"]).filter_map(button).collect()
}

fn turning_points(study: &Study, run: &Callback<Command>) -> Html {
    let points = study.chart.iter().flat_map(|chart| &chart.points);
    html! {
        for &point in points {
            <Button class={class_of(point.kind)} label={words::turning_point(point)}
                onpress={sending(run, Command::Control(Control::Seek(point.at)))} />
        }
    }
}

/// Beside the scrubber, which is too coarse for single moves.
pub fn steps(study: &Study, on_control: &Callback<Control>) -> Html {
    html! {
        <>
            <Button class="bare" name={text("dock-back")} icon="back" disabled={study.shown == 0 && !study.has_strayed}
                onpress={sending(on_control, Control::Back)} />
            <Button class="bare" name={text("dock-step")} icon="step" disabled={study.shown == study.length}
                onpress={sending(on_control, Control::Forward)} />
        </>
    }
}

/// They have the place of Hint and Undo, while the moves are there to be watched.
pub fn tools(study: &Study, on_control: &Callback<Control>) -> Html {
    let control = |control| sending(on_control, control);
    if let Some(chart) = &study.chart {
        let next = study.next_point();
        return html! {
            <>
                <Button class="tool" icon="chart" label={text("review-summary")} name={words::sum_up(chart)}
                    onpress={control(Control::SumUp)} />
                <Button class="tool" icon="later" label={text("review-next")} name={text("dock-next-point")}
                    disabled={next.is_none()} onpress={next.map(Control::Seek).map(control).unwrap_or_default()} />
            </>
        };
    }
    let (play, icon) = if study.playback.is_playing { ("dock-pause", "pause") } else { ("dock-play", "play") };
    let speed = text_with("dock-speed-times", &[("speed", study.playback.speed.into())]);
    html! {
        <>
            <Button class="tool" {icon} label={text(play)} onpress={control(Control::PlayOrPause)} />
            // The figure is a second line, so that the tap guard takes it for the same button at every speed.
            <Button class="tool speed" label={text("dock-speed")} detail={speed} onpress={control(Control::NextSpeed)} />
        </>
    }
}
