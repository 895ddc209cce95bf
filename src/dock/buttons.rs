//! The dock's buttons.

use patience_app::study::{Control, Critique, Remark, Stage, Study, Subject};
use patience_app::{Command, Dialog};
use patience_words::{self as words, text, text_with};
use yew::prelude::*;

use super::chart::class_of;
use crate::widgets::{Button, sending};

/// Those that answer a remark, the likeliest first.
pub fn offers(study: &Study, run: &Callback<Command>) -> Html {
    let take_over = study.can_take_over.then_some(("advice-play-from-here", Command::TakeOver));
    let control = |id, control| Some((id, Command::Control(control)));
    let (retry, next) = (control("review-retry", Control::Retry), study.neighbours()[1]);
    let next = next.and_then(|at| control("review-next", Control::Seek(at)));
    let offers = match (&study.remark, study.subject) {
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
                Stage::Better | Stage::Plan => [retry, next],
                Stage::Asking => [None, explain("review-show")],
                Stage::Judging => [None, None],
                Stage::Tried { trial, .. } if trial.is_as_good => [take_over, next],
                Stage::Tried { .. } => [control("dock-retry", Control::Retry), explain("review-show")],
            }
        }
        (Remark::Luck { .. }, _) => [None, next],
        (Remark::Practice, _) => [take_over, control("review-return", Control::Back)],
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

pub fn controls(study: &Study, run: &Callback<Command>) -> Html {
    let control = |control| sending(run, Command::Control(control));
    let button = |id, icon: &'static str, wanted: Option<Control>| {
        let onpress = wanted.map(control).unwrap_or_default();
        html! { <Button class="bare" name={text(id)} {icon} disabled={wanted.is_none()} {onpress} /> }
    };
    let back = button("dock-back", "back", (study.shown > 0 || study.has_strayed).then_some(Control::Back));
    let forward = button("dock-step", "step", (study.shown < study.length).then_some(Control::Forward));
    match (&study.remark, &study.chart) {
        (Remark::NoPuzzle, _) => Html::default(),
        (Remark::Puzzle { .. }, _) => html! {
            <>
                if let Some(next) = study.next_puzzle {
                    <Button class="button primary" label={text("puzzle-next")} onpress={sending(run, Command::Puzzle(next.deal.into(), None))} />
                } else {
                    <Button label={text("puzzle-again")} disabled={!study.has_strayed} onpress={control(Control::Back)} />
                }
                <Button label={text("puzzle-all")} onpress={sending(run, Command::Show(Some(Dialog::Puzzles)))} />
            </>
        },
        (_, Some(chart)) => {
            let [earlier, later] = study.neighbours();
            html! {
                <>
                    <Button class="bare" icon="chart" label={chart.accuracy.map(|it| it.to_string())} name={words::sum_up(chart)}
                        onpress={control(Control::SumUp)} />
                    { button("dock-previous-point", "earlier", earlier.map(Control::Seek)) }
                    { back }
                    { forward }
                    { button("dock-next-point", "later", later.map(Control::Seek)) }
                </>
            }
        }
        (_, None) => {
            let (play, icon) = if study.playback.is_playing { ("dock-pause", "pause") } else { ("dock-play", "play") };
            let speed = [("speed", study.playback.speed.into())];
            html! {
                <>
                    { back }
                    { button(play, icon, Some(Control::PlayOrPause)) }
                    { forward }
                    <Button class="bare" label={text_with("dock-speed-short", &speed)} name={text_with("dock-speed", &speed)}
                        onpress={control(Control::NextSpeed)} />
                </>
            }
        }
    }
}
