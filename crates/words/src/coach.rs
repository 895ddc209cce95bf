//! Hints, the way back, the light, and looking.

use patience_app::advice::Light;
use patience_app::notice::Basis;
use patience_app::table::{Subject, ends};
use patience_core::{DealId, Move, Pile, Position, Transfer};

use crate::{Value, card_at, deal_number, journey, phrase, text, text_with};

/// A move to be made, for the ear: "move the 7 of hearts from column 3 to column 5".
pub fn advice(position: &Position, legal: Move) -> Value {
    match (ends(position, legal), position.check(legal)) {
        (Some((from, to)), _) => phrase("advice-between-piles", &journey(position, from, to)),
        (None, Ok(Transfer::Row { .. })) => phrase("advice-row", &[]),
        (None, _) => phrase("advice-draw", &[]),
    }
}

/// The same for the eye, which does not count columns: "move the 7 of hearts onto the 8 of clubs".
pub fn visible_advice(position: &Position, legal: Move) -> Value {
    let Some((from, to)) = ends(position, legal) else { return advice(position, legal) };
    let card = ("card", card_at(position, from));
    match (to, position.top(to)) {
        (Pile::Column(_), Some(parent)) => phrase("advice-onto", &[card, ("parent", parent.into())]),
        (Pile::Column(_), None) => phrase("advice-to-space", &[card]),
        _ => phrase("advice-home", &[card]),
    }
}

pub fn hint(basis: Basis, advice: Value) -> String {
    let id = match basis {
        Basis::KnownWin => "hint-known-win",
        Basis::NoWinLeft => "hint-no-win-left",
        Basis::NoWinKnown => "hint-no-win-known",
    };
    text_with(id, &[("advice", advice)])
}

pub fn went_back(distance: usize, mistake: bool, next: Move) -> String {
    let verdict = text(match (mistake, next == Move::Draw) {
        (true, true) => "back-draw-was-mistake",
        (true, false) => "back-move-was-mistake",
        (false, true) => "back-draw-unknown",
        (false, false) => "back-move-unknown",
    });
    crate::sentences(&[text_with("back-distance", &[("count", distance.into())]), verdict])
}

pub fn subject(subject: Subject) -> Value {
    let id = match subject {
        Subject::Position => "subject-position",
        Subject::Replay => "subject-replay",
        Subject::Solution => "subject-solution",
    };
    phrase(id, &[])
}

/// "#12 · looking at a replay"
pub fn about_look(deal: DealId, at: Subject) -> String {
    text_with("looking-about", &[("number", deal_number(deal).into()), ("subject", subject(at))])
}

pub fn light(light: Light) -> String {
    text(match light {
        Light::Won => "light-won",
        Light::Winnable => "light-winnable",
        Light::Lost => "light-lost",
        Light::Unavailable => "light-unavailable",
        Light::Checking => "light-checking",
        Light::Unsure => "light-unsure",
    })
}
