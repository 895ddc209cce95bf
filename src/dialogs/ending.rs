//! The panel at the end of a game: what the ending means, and the ways on from it.

use std::rc::Rc;

use patience_app::advice::{Helps, Wish};
use patience_app::notice::Ending;
use patience_app::play::{Play, Win};
use patience_app::protocol::Past;
use patience_app::table::Table;
use patience_app::{Accuracy, Command, Dialog, Shareable};
use patience_words::{self as words, text, text_with};
use yew::prelude::*;

use super::goal::{GoalResult, GoalScene};
use super::ledger::{Sources, use_ledger};
use super::meaning::Meaning;
use crate::browser::clock;
use crate::widgets::{Button, changing, sending};

const WAY_BACK: Command = Command::Ask(Wish::WayBack);

#[derive(PartialEq)]
pub enum EndingScene {
    /// By the player. `win` has the figures of the line on the table, which may not be the game's first win.
    Won {
        win: Win,
        play: Rc<Play>,
    },
    /// `beside_own`: the player has a game of this deal to go back to.
    Watched {
        moves: usize,
        beside_own: bool,
        helps: Helps,
    },
    Stuck {
        in_circles: bool,
        home: usize,
        cards: usize,
        past: Option<Past>,
        helps: Helps,
    },
}

impl EndingScene {
    pub fn of(table: &Table, ending: Ending) -> EndingScene {
        let (position, play, helps) = (table.position(), table.own().play(), table.helps());
        match (ending, table.own_win()) {
            (_, Some(win)) => EndingScene::Won { win, play: Rc::new(play.clone()) },
            (Ending::Won, None) => {
                let beside_own = table.look().is_some() && play.has_moves();
                EndingScene::Watched { moves: table.history().played().len(), beside_own, helps }
            }
            (ending, None) => EndingScene::Stuck {
                in_circles: ending == Ending::DeadEnd,
                home: position.cards_home(),
                cards: position.rules().card_count(),
                past: table.loss(),
                helps,
            },
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct EndingProps {
    pub ending: Ending,
    pub scene: EndingScene,
    pub goal: Option<GoalScene>,
    pub accuracy: Option<Accuracy>,
    pub offers_lessons: bool,
    pub sources: Sources,
    pub run: Callback<Command>,
    pub on_close: Callback<()>,
}

#[component]
pub fn EndingPanel(
    &EndingProps { ending, ref scene, goal, accuracy, offers_lessons, ref sources, ref run, ref on_close }: &EndingProps,
) -> Html {
    let counts = match *scene {
        EndingScene::Won { .. } => false,
        EndingScene::Watched { beside_own, helps, .. } => beside_own && helps.counts && helps.review,
        EndingScene::Stuck { helps, .. } => helps.counts && (helps.review || helps.way_back),
    };
    let choices = choices(scene);
    let choices = choices.into_iter().enumerate().map(|(place, (label, command))| {
        let class = if place == 0 { "button primary wide" } else { "button" };
        html! { <Button key={label.clone()} {class} label={label.clone()} onpress={sending(run, command)} /> }
    });
    let (about, meaning) = match *scene {
        EndingScene::Won { win, ref play } => {
            let key = words::deal(play.deal);
            (
                words::won(win, play.win()),
                html! { <Meaning {key} {win} {play} {accuracy} sources={sources.clone()} {run} /> },
            )
        }
        EndingScene::Watched { moves, .. } => (words::watched(moves), Html::default()),
        EndingScene::Stuck { in_circles, home, cards, past, .. } => {
            let verdict = past.filter(|&past| past != Past::Winnable).map(words::lost);
            (words::sentences(&[words::stuck(in_circles, home, cards), verdict.unwrap_or_default()]), Html::default())
        }
    };
    let title = words::ending_title(ending, matches!(scene, EndingScene::Won { .. }));
    html! {
        <section class={classes!("panel", "ending", (ending == Ending::Won).then_some("won"))} aria-label={text("ending-panel")}>
            <h2>{ changing(title.into()) }</h2>
            <Button class="bare" icon="close" name={text("ending-close")} onpress={on_close} />
            <div id="ending">
                // It may scroll, so the keyboard must be able to reach it.
                <div class="ending-words" tabindex="0">
                    <p>{ changing(about.into()) }</p>
                    if let Some(scene) = goal {
                        <GoalResult {scene} sources={sources.clone()} />
                    }
                    { meaning }
                    if counts {
                        <p class="aside">{ text("ending-counts") }</p>
                    }
                </div>
                <div class="choices">
                    // A list of its own, since keys keep the focus only where all siblings have one.
                    { choices.collect::<Html>() }
                    if offers_lessons {
                        <Button class="button wide" icon="rules" label={text("lessons-offer")}
                            onpress={sending(run, Command::Show(Some(Dialog::Lessons)))} />
                    }
                    if matches!(scene, EndingScene::Won { .. }) {
                        <DrillOffer sources={sources.clone()} {run} />
                    }
                </div>
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct DrillOfferProps {
    sources: Sources,
    run: Callback<Command>,
}

/// It keeps its place while there is no drill, so that no button moves when the game's review brings one.
#[component]
fn DrillOffer(DrillOfferProps { sources, run }: &DrillOfferProps) -> Html {
    let due = use_ledger(sources, sources.unsaved.profile.latest, |ledger, _| ledger.drills(clock::today()).round);
    let (icon, label, command) = match due.as_deref() {
        Some((_, round)) if !round.is_empty() => {
            ("target", text_with("drills-start", &[("count", round.len().into())]), Command::Drills(round.clone()))
        }
        _ => ("trend", text("title-progress"), Command::Show(Some(Dialog::Progress))),
    };
    html! { <Button class="button wide" {icon} {label} onpress={sending(run, command)} /> }
}

/// The first is the likeliest.
fn choices(scene: &EndingScene) -> Vec<(String, Command)> {
    let new_deal = (text("ending-new-deal"), Command::NewDeal);
    let review = (text("ending-review"), Command::Review);
    match *scene {
        EndingScene::Won { .. } => vec![
            new_deal,
            review,
            (text("ending-share-result"), Command::Share(Shareable::Result)),
            (text("ending-share-replay"), Command::Share(Shareable::Replay)),
        ],
        EndingScene::Watched { beside_own, helps, .. } => {
            let first = match beside_own {
                true => (text("ending-back-to-own"), Command::StopLooking),
                false => (text("ending-play-deal"), Command::Restart),
            };
            [first].into_iter().chain(helps.review.then_some(review)).chain([new_deal]).collect()
        }
        EndingScene::Stuck { helps, .. } => {
            let others = [(text("ending-undo"), Command::Undo), (text("ending-restart"), Command::Restart)];
            let others = helps.review.then_some(review).into_iter().chain(others);
            match helps.way_back {
                true => [(text("ending-way-back"), WAY_BACK)].into_iter().chain(others).chain([new_deal]).collect(),
                false => [new_deal].into_iter().chain(others).collect(),
            }
        }
    }
}
