//! The dock's three rows: the scrubber, what it has to say, and the controls.

use patience_app::study::{Control, Direction, Quiz, Remark, Study};
use patience_app::table::Subject;
use patience_app::{Command, Dialog};
use patience_catalogue::puzzles::{self, Puzzle};
use patience_coach::Label;
use patience_words::{self as words, Sense, text, text_with};
use yew::prelude::*;

use super::DockProps;
use super::chart::scrubber;
use crate::widgets::{Button, changing, sending};

pub fn dock(props: &DockProps, study: &Study, frame: &NodeRef, on_control: &Callback<Control>) -> Html {
    let (subject, remark, run) = (study.showing().subject, study.remark(), &props.run);
    let said = props.says.clone().unwrap_or_else(|| words::remark(&remark, study, props.light, Sense::Eye));
    // The slider and the table speak for themselves, and progress would never stop talking.
    let is_news = !matches!(remark, Remark::Place | Remark::Thinking);
    let spoken = is_news.then(|| words::remark(&remark, study, props.light, Sense::Ear));
    let leave = html! { <Button class="bare" icon="close" name={text("looking-leave")} onpress={sending(run, Command::StopLooking)} /> };
    html! {
        <section ref={frame} class={if subject == Subject::Puzzle { "study puzzle" } else { "study" }} tabindex="-1"
            aria-label={words::study_title(subject)} aria-busy={study.is_thinking().then_some("true")}>
            if subject != Subject::Puzzle {
                { scrubber(study, on_control) }
            }
            <div class={if let Remark::Summary(_) = remark { "remark summary" } else { "remark" }} role="note">
                <p>{ changing(said.into()) }</p>
                <div class="offers">{ offers(&remark, study, on_control, run) }</div>
            </div>
            <div class="controls">
                if let Remark::Puzzle { puzzle, is_solved } = remark {
                    { puzzle_controls(puzzle, is_solved, study, on_control, run) }
                } else if subject != Subject::Puzzle {
                    { controls(study, on_control) }
                }
                { leave }
            </div>
            <p class="unseen" aria-live="polite">{ spoken }</p>
        </section>
    }
}

/// The buttons that answer a remark.
fn offers(remark: &Remark, study: &Study, on_control: &Callback<Control>, run: &Callback<Command>) -> Html {
    let button = |class: &'static str, label: String, control| html! { <Button {class} {label} onpress={sending(on_control, control)} /> };
    let (primary, plain) =
        (|id, control| button("button primary", text(id), control), |id, control| button("button", text(id), control));
    let next = || study.neighbours()[1].map(|at| primary("review-next", Control::Visit(at))).unwrap_or_default();
    match (remark, study.showing().subject) {
        _ if study.can_finish() => {
            html! { <Button class="button primary" label={text("offer-finish")} onpress={sending(run, Command::Direct(Direction::Finish))} /> }
        }
        (Remark::Place, Subject::Replay) => {
            html! { <Button label={text("dock-review")} onpress={sending(run, Command::Review)} /> }
        }
        (Remark::Place, Subject::Solution) => {
            html! { <Button label={text("dock-take-over")} disabled={study.position().is_won()} onpress={sending(run, Command::TakeOver)} /> }
        }
        (Remark::Failed, _) => primary("dock-retry", Control::Retry),
        (Remark::Summary(_), _) => {
            // On a phone the row scrolls, so what there is most to learn from comes first.
            let mut points = study.analysis().turning_points();
            points.sort_by_key(|point| (point.label != Label::Mistake, !point.label.is_error()));
            points
                .into_iter()
                .map(|point| button(point.label.name(), words::turning_point(point), Control::Visit(point.at)))
                .collect()
        }
        (Remark::Error { quiz: Quiz::Offered, .. }, _) => primary("review-find", Control::Find),
        (Remark::Error { quiz: Quiz::Asking, .. }, _) => plain("review-show", Control::Reveal),
        (Remark::Error { quiz: Quiz::Tried(trial), .. }, _) if !trial.is_as_good => {
            html! { <>{ primary("dock-retry", Control::Find) }{ plain("review-show", Control::Reveal) }</> }
        }
        (Remark::Error { quiz: Quiz::Tried(_) | Quiz::Revealed, .. } | Remark::Luck { .. }, _) => next(),
        (Remark::Practice, _) => plain("review-return", Control::Back),
        _ => Html::default(),
    }
}

fn controls(study: &Study, on_control: &Callback<Control>) -> Html {
    let button = |id, icon: &'static str, control: Option<Control>| {
        let onpress = control.map(|control| sending(on_control, control)).unwrap_or_default();
        html! { <Button class="bare" name={text(id)} {icon} disabled={control.is_none()} {onpress} /> }
    };
    let (showing, [earlier, later]) = (study.showing(), study.neighbours());
    let (is_review, speed) = (showing.subject == Subject::Review, [("speed", study.speed().into())]);
    let (play, play_icon) = if study.pause_ms().is_some() { ("dock-pause", "pause") } else { ("dock-play", "play") };
    html! {
        <>
            if is_review {
                { button("dock-previous-point", "earlier", earlier.map(Control::Visit)) }
            }
            { button("dock-back", "back", (showing.shared + showing.detour.len() > 0).then_some(Control::Back)) }
            { button(play, play_icon, Some(Control::PlayOrPause)) }
            { button("dock-step", "step", (showing.shared < study.length()).then_some(Control::Forward)) }
            if is_review {
                { button("dock-next-point", "later", later.map(Control::Visit)) }
            }
            <Button class="bare" label={text_with("dock-speed-short", &speed)} name={text_with("dock-speed", &speed)}
                onpress={sending(on_control, Control::NextSpeed)} />
        </>
    }
}

fn puzzle_controls(
    puzzle: Puzzle,
    is_solved: bool,
    study: &Study,
    on_control: &Callback<Control>,
    run: &Callback<Command>,
) -> Html {
    let rank = |it: &Puzzle| (it.difficulty, it.number);
    let next = puzzles::entries(puzzle.deal.game).filter(|other| rank(other) > rank(&puzzle)).min_by_key(rank);
    html! {
        <>
            if let Some(next) = next.filter(|_| is_solved) {
                <Button class="button primary" label={text("puzzle-next")} onpress={sending(run, Command::Puzzle(next.deal.into(), None))} />
            } else {
                <Button label={text("puzzle-again")} disabled={study.showing().detour.is_empty()}
                    onpress={sending(on_control, Control::Back)} />
            }
            <Button label={text("puzzle-all")} onpress={sending(run, Command::Show(Some(Dialog::Puzzles)))} />
        </>
    }
}
