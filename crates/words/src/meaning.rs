//! What a win means, and scores that are passed between friends.

use std::cmp::Ordering;

use patience_app::play::{Score, Win};
use patience_app::records::Merit;
use patience_app::time::Millis;
use patience_core::DealId;

use crate::figures::{achievement, as_rematch};
use crate::{deal, duration, sentences, text, text_with};

pub fn par(moves: u32, par: u32) -> String {
    let about = text_with("par-meaning", &[("count", par.into())]);
    let id = match moves.cmp(&par) {
        Ordering::Less => "par-under",
        Ordering::Equal => "par-level",
        Ordering::Greater => "par-over",
    };
    sentences(&[text_with(id, &[("count", moves.abs_diff(par).into())]), about])
}

pub fn personal_best(win: Win, merit: Merit) -> Option<String> {
    let (before, helped) = (merit.before, win.help.any());
    if merit.is_first || before.count == 0 {
        return merit.is_first.then_some("best-first-win").or((!helped).then_some("best-first-unaided")).map(text);
    }
    let kind = ("help", if helped { "with" } else { "without" }.into());
    let about_time = |id, ms| text_with(id, &[kind.clone(), ("time", duration(ms).into())]);
    // As the clock shows them, so that 3:10 never beats 3:10.
    let quicker = before.best_time.filter(|&best| win.time().is_some_and(|ms| ms / 1000 < best / 1000));
    let fewer = before.fewest_moves.filter(|&fewest| win.moves < fewest);
    let bests = [
        quicker.map(|best| about_time("best-time", best)),
        fewer.map(|fewest| text_with("best-moves", &[kind.clone(), ("count", fewest.into())])),
    ];
    match bests {
        [None, None] => {
            let best = before.best_time.into_iter().chain(win.time()).min();
            best.map(|best| about_time("best-stands", best))
        }
        _ => Some(sentences(&bests.map(Option::unwrap_or_default))),
    }
}

/// "93 moves in 4:11, without help"
fn score(score: Score) -> String {
    let help = text(if score.helped { "help-some" } else { "help-none" });
    let id = if score.seconds.is_some() { "score-timed" } else { "score-untimed" };
    let time = duration(score.ms().unwrap_or(0));
    as_rematch(
        text_with(id, &[("count", score.moves.into()), ("time", time.into()), ("help", help.into())]),
        score.rematch,
    )
}

pub fn to_beat(theirs: Score) -> String {
    text_with("friend-to-beat", &[("score", score(theirs).into())])
}

pub fn comparison(ours: Score, theirs: Score) -> String {
    let moves = match ours.moves.cmp(&theirs.moves) {
        Ordering::Less => "friend-fewer-moves",
        Ordering::Equal => "friend-same-moves",
        Ordering::Greater => "friend-more-moves",
    };
    let time = ours.ms().zip(theirs.ms()).map(|(ours, theirs): (Millis, Millis)| {
        let id = match ours.cmp(&theirs) {
            Ordering::Less => "friend-quicker",
            Ordering::Equal => "friend-same-time",
            Ordering::Greater => "friend-slower",
        };
        text_with(id, &[("time", duration(ours.abs_diff(theirs)).into())])
    });
    sentences(&[
        text_with("friend-score", &[("score", score(theirs).into())]),
        text_with(moves, &[("count", ours.moves.abs_diff(theirs.moves).into())]),
        time.unwrap_or_default(),
    ])
}

/// `date` is that on which it was the daily deal.
pub fn shared_result(won: DealId, win: Win, date: Option<String>) -> String {
    let id = if date.is_some() { "share-daily" } else { "share-result" };
    let values =
        [("deal", deal(won).into()), ("score", achievement(win).into()), ("date", date.unwrap_or_default().into())];
    let stock = if win.open_stock { text("share-open-stock") } else { String::new() };
    sentences(&[text_with(id, &values), stock, text("share-dare")])
}
