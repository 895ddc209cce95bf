//! Amounts, deals and results.

use patience_app::play::{Help, Win};
use patience_app::records::Outcome;
use patience_app::time::Millis;
use patience_catalogue::fair;
use patience_core::DealId;

use crate::message::all_of;
use crate::{game, text, text_with};

/// "1 move", "2 moves".
pub fn moves(count: usize) -> String {
    text_with("count-moves", &[("count", count.into())])
}

/// "4:05", "1:04:05".
pub fn duration(ms: Millis) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1000 % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// "Darwin #123"
pub fn deal(deal: DealId) -> String {
    text_with("deal-title", &[("game", game(deal.game).into()), ("name", deal.name.to_string().into())])
}

/// "#123"
pub fn deal_number(deal: DealId) -> String {
    text_with("deal-number", &[("name", deal.name.to_string().into())])
}

/// "#a12 arranged · daily · winnable, easy". Only a deal of the fair list has a level.
pub fn about_deal(deal: DealId, winnable: bool, daily: bool, lost: bool) -> String {
    let level = fair::difficulty(deal).map(|level| level.name()).or(winnable.then_some("none"));
    let promise = if lost { "deal-was-winnable" } else { "deal-winnable" };
    let promise = level.map(|level| text_with(promise, &[("level", level.into())]));
    let name = match deal.shuffled() {
        Some(_) => deal_number(deal),
        None => text_with("deal-arranged", &[("name", deal.name.to_string().into())]),
    };
    [Some(name), daily.then(|| text("deal-daily")), promise].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// "380 moves in 12:34, with help (2 hints)"
pub fn achievement(win: Win) -> String {
    let id = if win.ms >= 1000 || win.time().is_some() { "score-timed" } else { "score-untimed" };
    let values = [("count", win.moves.into()), ("time", duration(win.ms).into()), ("help", help(win.help).into())];
    as_rematch(text_with(id, &values), win.rematch)
}

pub(crate) fn as_rematch(score: String, is_rematch: bool) -> String {
    if is_rematch { text_with("score-rematch", &[("score", score.into())]) } else { score }
}

/// "without help", "with help (2 hints)"
pub fn help(help: Help) -> String {
    let kinds = [
        (help.hints, "help-hints"),
        (help.ways_back, "help-ways-back"),
        (help.watched, "help-watched"),
        (help.reviews, "help-reviews"),
        // Format 1 knew of borrowed moves, but not how many.
        (if help.unspecified == 0 { help.borrowed } else { 0 }, "help-borrowed"),
    ];
    let used = kinds.into_iter().filter(|&(count, _)| count > 0);
    let used: Vec<_> = used.map(|(count, id)| text_with(id, &[("count", count.into())])).collect();
    match (help.any(), used.is_empty()) {
        (false, _) => text("help-none"),
        (true, true) => text("help-some"),
        (true, false) => text_with("help-listed", &[("kinds", all_of(&used).into())]),
    }
}

pub fn result(deal: DealId, outcome: Outcome) -> String {
    let deal = ("deal", deal_number(deal).into());
    match outcome {
        Outcome::Open => text_with("result-open", &[deal]),
        Outcome::GivenUp => text_with("result-given-up", &[deal]),
        Outcome::Won(win) => text_with("result-won", &[deal, ("score", achievement(win).into())]),
    }
}
