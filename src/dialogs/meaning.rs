//! What a win means: beside a friend's score, the player's earlier wins, and par.

use std::rc::Rc;

use patience_app::play::{Play, Score, Win};
use patience_app::records::Merit;
use patience_app::records::dailies::Marks;
use patience_app::settings::Level;
use patience_app::{Accuracy, Command};
use patience_catalogue::fair;
use patience_core::DealId;
use patience_words::{self as words, text_with};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::ledger::{Sources, use_ledger};
use crate::browser::{clock, network};
use crate::widgets::{Button, changing, icon, sending};

#[derive(PartialEq, Properties)]
pub struct MeaningProps {
    pub win: Win,
    pub play: Rc<Play>,
    pub accuracy: Option<Accuracy>,
    pub sources: Sources,
    pub run: Callback<Command>,
}

#[component]
pub fn Meaning(MeaningProps { win, play, accuracy, sources, run }: &MeaningProps) -> Html {
    let (profile, par) = (&sources.unsaved.profile, use_par(play.deal));
    let counted = use_ledger(sources, (play.deal, *win), |ledger, &(deal, _)| {
        (Merit::of(deal, &ledger.standings().collect::<Vec<_>>()), ledger.dailies().streak(clock::today()))
    });
    let (merit, daily_streak) = counted.map_or((None, 0), |counted| counted.1);
    // Only the first win of a deal is in the records.
    let merit = merit.filter(|_| play.win() == Some(*win));
    let is_in_streak = |&day: &u32| clock::today().checked_sub(day).is_some_and(|ago| ago as usize <= daily_streak);
    let marks = (!play.days.is_empty() && play.win() == Some(*win)).then(|| Marks::of(*win));
    let lines = [
        ("target", accuracy.map(words::accuracy)),
        ("calendar", marks.map(words::marks_earned)),
        ("share", play.to_beat.value.map(|theirs| words::comparison(Score::of(*win), theirs))),
        ("star", merit.and_then(|merit| words::personal_best(*win, merit))),
        (
            "flame",
            (daily_streak > 0 && play.days.iter().any(is_in_streak))
                .then(|| text_with("win-daily-streak", &[("count", daily_streak.into())])),
        ),
        (
            "chart",
            merit
                .filter(|merit| merit.streak > 1)
                .map(|merit| text_with("win-streak", &[("count", merit.streak.into())])),
        ),
        ("eye", win.open_stock.then(|| words::text("win-open-stock"))),
        ("flag", par.map(|par| words::par(win.moves, par))),
    ];
    // Not for a player who has already moved up.
    let chosen = profile.settings.get::<Level>().difficulty();
    let next = merit.and_then(|merit| merit.next_level).filter(|&next| chosen.is_some_and(|chosen| chosen < next));
    html! {
        <>
            { meaning_list(lines) }
            // After a win, choosing a level deals at once.
            if let Some(next) = next {
                <Button class="button move-up" label={text_with("win-next-level", &[("level", next.name().into())])}
                    detail={words::text("win-ready")} onpress={sending(run, Command::Choose(Level::of(Some(next))))} />
            }
        </>
    }
}

/// The lines that there are, each with its icon.
pub fn meaning_list(lines: impl IntoIterator<Item = (&'static str, Option<String>)>) -> Html {
    html! {
        <ul class="meaning" aria-live="polite">
            for (picture, line) in lines.into_iter().filter_map(|(picture, line)| Some((picture, line?))) {
                <li key={picture}>{ icon(picture) }<span>{ changing(line.into()) }</span></li>
            }
        </ul>
    }
}

/// A deal that only the solver's catalogue lists has the length of its line, once that file has come.
#[hook]
fn use_par(deal: DealId) -> Option<u32> {
    let (fair_par, solvers) = (fair::par(deal).map(u32::from), use_state(|| None));
    let set_solvers = solvers.setter();
    use_effect_with(deal.shuffled().filter(|_| fair_par.is_none()), move |&deal| {
        if let Some((deal, path)) = deal.zip(deal.and_then(patience_catalogue::line_file)) {
            spawn_local(async move {
                let file = network::fetch_from_catalogue(&path).await;
                set_solvers
                    .set(file.and_then(|file| Some(patience_catalogue::read_line(deal, &file).ok()?.len() as u32)));
            });
        }
    });
    fair_par.or(*solvers)
}
