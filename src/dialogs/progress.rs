//! A rule set's accuracy over time, the kinds of mistake that cost most in it, and the player's drills and rating.

use patience_app::records::drills::Drills;
use patience_app::records::progress::{Progress, SMOOTHED_OVER, Weakness};
use patience_app::{Command, Dialog};
use patience_core::Game;
use patience_words::{self as words, Value, text, text_with};
use yew::prelude::*;

use super::accuracy_chart::accuracy_chart;
use super::games::GameTabs;
use super::ledger::{Sources, counting, use_ledger};
use super::today::use_today;
use crate::widgets::{Button, changing, sending};

#[derive(PartialEq, Properties)]
pub struct ProgressProps {
    /// The rule set to start with.
    pub game: Game,
    pub awaited_reviews: usize,
    pub sources: Sources,
    pub run: Callback<Command>,
}

#[component]
pub fn ProgressSheet(&ProgressProps { game, awaited_reviews, ref sources, ref run }: &ProgressProps) -> Html {
    let chosen = use_state(|| game);
    // Each review that comes in is stored with a new stamp.
    let wanted = (*chosen, use_today(), sources.unsaved.profile.latest);
    let counted = use_ledger(sources, wanted, |ledger, &(game, today, _)| {
        (Progress::of(game, ledger.coached()), ledger.drills(today), ledger.puzzles())
    });
    let Some(((game, ..), (progress, drills, puzzles))) = counted.as_deref() else { return counting() };
    let practice = |theme| puzzles.next(*game, Some(theme)).map(|it| Command::Practise(it.deal.into(), Some(theme)));
    let (rating, grounds) = words::rating(puzzles);
    let choose = chosen.setter();
    html! {
        <>
            <div aria-busy={(*chosen != *game).then_some("true")}>
                <GameTabs chosen={*game} on_choose={move |game| choose.set(game)} />
            </div>
            <div class="halves progress">
                <div>
                    { accuracy(progress) }
                    <p class="aside" role="status">
                        if awaited_reviews > 0 {
                            { changing(text_with("progress-awaited", &[("count", awaited_reviews.into())]).into()) }
                        }
                    </p>
                    <h3 id="drills">{ text("title-drills") }</h3>
                    { drill_figures(drills, run) }
                </div>
                <div>
                    <h3 id="weaknesses">{ text("progress-weaknesses") }</h3>
                    if progress.weaknesses.is_empty() {
                        <p class="aside">{ text("progress-no-weaknesses") }</p>
                    } else {
                        <ol class="weaknesses" aria-labelledby="weaknesses">
                            for &kind in &progress.weaknesses {
                                { weakness(kind, practice(kind.theme), run) }
                            }
                        </ol>
                    }
                    <h3>{ text("title-puzzles") }</h3>
                    <div class="list">
                        <Button icon="puzzle" label={rating} detail={grounds} onpress={sending(run, Command::Show(Some(Dialog::Puzzles)))} />
                    </div>
                </div>
            </div>
        </>
    }
}

fn accuracy(progress: &Progress) -> Html {
    let (verdict, grounds) = words::trend(progress.trend);
    let count = progress.games.len().min(SMOOTHED_OVER);
    html! {
        <>
            <h3>{ text("progress-accuracy") }</h3>
            if let Some(mean) = progress.running_means().last() {
                <p class="headline">
                    <b>{ changing(Value::from(mean.round() as u8).text().into()) }</b>{ " " }
                    { changing(text_with("progress-latest", &[("count", count.into())]).into()) }
                </p>
                { accuracy_chart(progress) }
                <p>
                    if let Some(verdict) = verdict {
                        <strong>{ changing(verdict.into()) }</strong>{ " " }
                    }
                    { changing(grounds.into()) }
                </p>
            } else {
                <p class="aside">{ text("progress-none") }</p>
            }
        </>
    }
}

fn drill_figures(drills: &Drills, run: &Callback<Command>) -> Html {
    let figures = [(drills.due, "drills-due"), (drills.waiting, "drills-waiting"), (drills.learnt, "drills-learnt")];
    if figures.iter().all(|&(count, _)| count == 0) {
        return html! { <p class="aside">{ text("drills-none") }</p> };
    }
    html! {
        <>
            <div class="tiles" role="group" aria-labelledby="drills">
                for (count, name) in figures {
                    <p><b>{ changing(Value::from(count).text().into()) }</b>{ " " }{ text(name) }</p>
                }
            </div>
            if !drills.round.is_empty() {
                <Button class="button primary whole" label={text_with("drills-start", &[("count", drills.round.len().into())])}
                    onpress={sending(run, Command::Drills(drills.round.clone()))} />
            } else if let Some(days) = drills.next_in {
                <p class="aside">{ changing(text_with("drills-next-in", &[("count", days.into())]).into()) }</p>
            }
        </>
    }
}

fn weakness(
    Weakness { theme, count, share, example }: Weakness,
    practice: Option<Command>,
    run: &Callback<Command>,
) -> Html {
    let name = words::theme(theme);
    html! {
        <li key={name.clone()}>
            <div role="group" aria-label={name.clone()}>
                <p><strong>{ name }</strong>{ " " }<small>{ words::theme_meaning(theme) }</small></p>
                <span class="rate" style={format!("--won:{share}%")} />
                <div class="weakness-foot">
                    <small>{ changing(text_with("progress-weakness", &[("count", count.into()), ("percent", share.into())]).into()) }</small>
                    <Button label={text("progress-example")} onpress={sending(run, Command::Example(example))} />
                    if let Some(practice) = practice {
                        <Button label={text("progress-practise")} onpress={sending(run, practice)} />
                    }
                </div>
            </div>
        </li>
    }
}
