//! What the end of a game means, and the ways on from it. It is drawn into the page's own panel, whose heading tells
//! of the ending even if this program does not load.

use std::rc::Rc;

use gloo::utils::document;
use patience_app::advice::Wish;
use patience_app::play::{Play, Win};
use patience_app::{Command, Shareable};
use patience_protocol::Past;
use patience_words::{self as words, text};
use yew::prelude::*;

use super::ledger::{SharedLedger, Sources};
use super::meaning::Meaning;
use super::running;
use crate::bridge::{ENDING_SLOT, ENDINGS, EndingScene};
use crate::browser::{database::IndexedDb, language};
use crate::widgets::{Button, changing};

const WAY_BACK: Command = Command::Ask(Wish::WayBack);

#[derive(PartialEq, Properties)]
pub struct EndingProps {
    pub database: IndexedDb,
    pub ledger: SharedLedger,
}

#[component]
pub fn Ending(EndingProps { database, ledger }: &EndingProps) -> Html {
    let shown = use_state_eq(|| None);
    let set_shown = shown.setter();
    // Not in an effect, which might run after the page has been told that this program listens.
    use_memo((), move |()| {
        ENDINGS.listen(move |scene| set_shown.set(scene.zip(document().get_element_by_id(ENDING_SLOT))));
    });
    let Some((scene, slot)) = (*shown).clone() else { return Html::default() };
    let counts = matches!(scene, EndingScene::Watched { helps, .. } | EndingScene::Stuck { helps, .. } if helps.counts);
    let choices = choices(&scene).into_iter().enumerate().map(|(place, (label, command))| {
        let detail = (counts && [WAY_BACK, Command::Review].contains(&command)).then(|| text("ending-counts"));
        let class = if place == 0 { "button primary wide" } else { "button" };
        html! { <Button key={label.clone()} {class} label={label.clone()} {detail} onpress={running(command)} /> }
    });
    let (about, meaning) = match scene {
        EndingScene::Won { win, play, unsaved } => {
            let (win, play) = (Win::from(win), Rc::new(Play::from(*play)));
            let sources =
                Sources { unsaved: Rc::new((*unsaved).into()), database: database.clone(), ledger: ledger.clone() };
            let key = words::deal(play.deal) + &language::locale();
            (words::won(win, play.win()), html! { <Meaning {key} {win} {play} {sources} /> })
        }
        EndingScene::Watched { moves, .. } => (words::watched(moves), Html::default()),
        EndingScene::Stuck { in_circles, home, cards, past, .. } => {
            let verdict = past.filter(|&past| past != Past::Winnable).map(words::lost);
            (words::sentences(&[words::stuck(in_circles, home, cards), verdict.unwrap_or_default()]), Html::default())
        }
    };
    let contents = html! {
        <>
            // It may scroll, so the keyboard must be able to reach it.
            <div class="ending-words" tabindex="0"><p>{ changing(about.into()) }</p>{ meaning }</div>
            <div class="choices">{ for choices }</div>
        </>
    };
    create_portal(contents, slot)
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
