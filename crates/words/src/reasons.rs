//! Moves that the coach suggests or faults, and its reasons.

use patience_app::layout::{Arrow, ArrowKind, Route};
use patience_coach::{CardId, Point, Reason, Suggestion};
use patience_core::{Draw, Face, Move, Pile, Position};

use crate::{Value, journey, sentences, short, text, text_with};

/// Who a sentence is for. The eye gets "7♥" and no column numbers, and the ear "7 of hearts" and "column 3".
#[derive(Clone, Copy, PartialEq)]
pub enum Sense {
    Eye,
    Ear,
}

impl Sense {
    pub(crate) fn card(self, face: Face) -> Value {
        if self == Sense::Eye { short(face) } else { face.into() }
    }
}

fn route(position: &Position, gesture: &[Move]) -> Option<Route> {
    Arrow::of(ArrowKind::Hint, position, gesture).map(|arrow| arrow.route)
}

/// The card that a gesture picks up, unless it draws.
pub(crate) fn moved_card(position: &Position, gesture: &[Move]) -> Option<Face> {
    let Route::Cards { from, .. } = route(position, gesture)? else { return None };
    position.card(from).map(|card| card.face())
}

/// The messages are for a move onto a card, to an empty column and to a foundation, a draw, and a row.
fn describe(position: &Position, gesture: &[Move], sense: Sense, ids: [&'static str; 5]) -> String {
    let [onto, to_space, home, draw, row] = ids;
    let (Some(Route::Cards { to, .. }), Some(card)) = (route(position, gesture), moved_card(position, gesture)) else {
        return text(if position.rules().draw == Draw::Row { row } else { draw });
    };
    let card = ("card", sense.card(card));
    match (to, position.top(to)) {
        (Pile::Column(_), Some(parent)) => text_with(onto, &[card, ("parent", sense.card(parent))]),
        (Pile::Column(_), None) => text_with(to_space, &[card]),
        _ => text_with(home, &[card]),
    }
}

/// "Move the 7♥ onto the 8♣. It frees the A♣."
pub fn suggestion(position: &Position, Suggestion { gesture, reason: why }: &Suggestion, sense: Sense) -> String {
    let advice = match route(position, gesture) {
        Some(Route::Cards { from, to }) if sense == Sense::Ear => {
            text_with("advice-between-piles", &journey(position, from, to))
        }
        _ => describe(
            position,
            gesture,
            sense,
            ["advice-onto", "advice-to-space", "advice-home", "advice-draw", "advice-row"],
        ),
    };
    sentences(&[advice, reason(position, *why, sense)])
}

/// "You moved the 7♥ onto the 8♣."
pub fn made(position: &Position, gesture: &[Move], sense: Sense) -> String {
    describe(position, gesture, sense, ["made-onto", "made-to-space", "made-home", "made-draw", "made-row"])
}

/// Empty where there is no reason.
pub fn reason(position: &Position, reason: Option<Reason>, sense: Sense) -> String {
    let Some(Reason { point, card, other }) = reason else { return String::new() };
    let id = match point {
        Point::Frees => "reason-frees",
        Point::FreesForHome => "reason-frees-for-home",
        Point::DigsFor => "reason-digs-for",
        Point::Uncovers => "reason-uncovers",
        Point::Empties => "reason-empties",
        Point::EmptiesFor => "reason-empties-for",
        Point::StartsEmptying => "reason-starts-emptying",
        Point::GivesPlace => "reason-gives-place",
        Point::LeadsHome => "reason-leads-home",
        Point::NotNeeded => "reason-not-needed",
        Point::Rescues => "reason-rescues",
        Point::Keeps => "reason-keeps",
        Point::KeepsSpace => "reason-keeps-space",
        Point::OthersCanWait => "reason-others-can-wait",
        Point::OnlyMove => "reason-only-move",
        Point::Buries => "harm-buries",
        Point::Covers => "harm-covers",
        Point::Blocks => "harm-blocks",
        Point::TakesPlace => "harm-takes-place",
        Point::TooEarly => "harm-too-early",
        Point::FillsSpace => "harm-fills-space",
        Point::HomeTooSoon => "harm-home-too-soon",
        Point::WrongTwin => "harm-wrong-twin",
    };
    let find = |card: Option<CardId>| card?.find(position);
    let name = |card| find(card).map_or("".into(), |(card, _)| sense.card(card.face()));
    let place = match find(other).map(|(_, spot)| spot.pile) {
        Some(Pile::Waste) => "waste",
        Some(Pile::Stock) => "stock",
        _ => "table",
    };
    text_with(id, &[("card", name(card)), ("other", name(other)), ("where", place.into())])
}
