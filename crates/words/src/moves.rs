//! Piles and moves as a player would say them, and the tips of the guide.

use patience_app::guide::{self, Tip};
use patience_coach::{Act, acts};
use patience_core::{Build, Draw, Face, Move, Pile, Position, Rules, Spot, Step};

use crate::message::all_of;
use crate::{Value, any_of, card, phrase, sentences, short, text, text_with};

const MOST_FOLLOWERS_NAMED: usize = 3;

pub fn pile(rules: &Rules, pile: Pile) -> Value {
    match pile {
        Pile::Column(column) => phrase("pile-column", &[("number", column.to_string().into())]),
        Pile::Stock => phrase("pile-stock", &[]),
        Pile::Waste => phrase("pile-waste", &[]),
        Pile::Foundation(index) => {
            phrase("pile-foundation", &[("suit", rules.foundation_suit(index).map_or("", |suit| suit.name()).into())])
        }
    }
}

pub fn card_at(position: &Position, spot: Spot) -> Value {
    position.card(spot).map_or("".into(), |card| card.face().into())
}

/// `$card`, `$from` and `$to`.
pub fn journey(position: &Position, from: Spot, to: Pile) -> [(&'static str, Value); 3] {
    let rules = position.rules();
    [("card", card_at(position, from)), ("from", pile(rules, from.pile)), ("to", pile(rules, to))]
}

/// Where a selected card can go: for the eye by the cards there, and for screen readers by the piles' names.
pub fn destinations(position: &Position, spot: Spot, piles: &[Pile], spoken: bool) -> String {
    let place = |&to: &Pile| match (to, position.top(to)) {
        _ if spoken => text_with("move-to-pile", &[("to", pile(position.rules(), to))]),
        (Pile::Column(_), Some(parent)) => text_with("move-onto", &[("parent", short(parent))]),
        (Pile::Column(_), None) => text("move-to-space"),
        _ => text("move-home"),
    };
    let mut places = Vec::new();
    for place in piles.iter().map(place) {
        if !places.contains(&place) {
            places.push(place);
        }
    }
    let card = position.card(spot).filter(|_| !spoken).map_or(card_at(position, spot), |card| short(card.face()));
    let id = if places.len() == 1 && piles.len() > 1 { "move-choose-alike" } else { "move-choose" };
    text_with(id, &[("card", card), ("places", any_of(&places).into())])
}

/// A step that was made, for those who cannot see it: the gesture, and then the cards that went home by themselves.
pub fn report(before: &Position, step: &[Move]) -> String {
    let Step { gesture, automatic } = Step::from_moves(step);
    let Some(after) = before.after(&gesture).ok().filter(|_| !gesture.is_empty()) else { return String::new() };
    let opening = match (Act::of(before, &gesture), after.top(Pile::Waste)) {
        (Some(act), _) => {
            let uncovered = after.top(act.from);
            let id = if uncovered.is_some() { "moved-uncovering" } else { "moved-card" };
            let [card, from, to] = journey(before, Spot { pile: act.from, index: act.left.len() }, act.to);
            text_with(id, &[card, from, to, ("uncovered", uncovered.map_or("".into(), Value::from))])
        }
        (None, Some(drawn)) => text_with("moved-drew", &[("card", drawn.into())]),
        (None, None) => text("moved-row"),
    };
    let followers: Vec<_> =
        acts(&after, &automatic, automatic.len()).iter().map(|act| card(act.head().face())).collect();
    let more = match followers.len() {
        0 => String::new(),
        1..=MOST_FOLLOWERS_NAMED => text_with("moved-by-itself", &[("cards", all_of(&followers).into())]),
        count => text_with("moved-more", &[("count", count.into())]),
    };
    sentences(&[opening, more])
}

/// "column 2, 5 cards"
pub fn pile_summary(rules: &Rules, which: Pile, cards: usize) -> String {
    text_with("board-pile", &[("pile", pile(rules, which)), ("count", cards.into())])
}

/// What a screen reader calls a card of a pile of `cards`, or the pile itself where no face shows.
pub fn card_button(rules: &Rules, spot: Spot, face: Option<Face>, cards: usize, selected: bool, lit: bool) -> String {
    let name = face.map_or_else(|| text(if cards == 0 { "board-empty" } else { "board-draw" }), card);
    let depth = match (spot.pile, cards.saturating_sub(spot.index + 1)) {
        (Pile::Stock, _) => Some(text_with("board-cards-left", &[("count", cards.into())])),
        (_, 0) => None,
        (_, covering) => Some(text_with("board-under", &[("count", covering.into())])),
    };
    let role = selected.then_some("board-selected").or(lit.then_some("board-destination")).map(text);
    let parts = [Some(name), Some(pile(rules, spot.pile).text()), depth, role];
    all_of(&parts.into_iter().flatten().collect::<Vec<_>>())
}

pub fn tip(tip: Tip, position: &Position) -> String {
    text(match (tip, position.rules().draw) {
        (Tip::Columns, _) => return first_tip(position),
        (Tip::Foundations, _) => "tip-foundations",
        (Tip::Stock, Draw::ToWaste) => "tip-draw",
        (Tip::Stock, Draw::Row) => "tip-row",
        (Tip::Hints, _) => "tip-hints",
        (Tip::Games, _) => "tip-games",
        (Tip::SolverSeesStock, _) => "tip-light",
        (Tip::RuleSet, _) => return text_with("tip-rule-set", &[("game", position.game().id().into())]),
    })
}

fn first_tip(position: &Position) -> String {
    let example = guide::example(position).and_then(|(from, to)| Some((position.card(from)?.face(), to)));
    let Some((card, to)) = example else { return text("tip-no-move") };
    let (id, parent) = match (to, position.top(to), position.rules().build) {
        (Pile::Column(_), Some(parent), Build::AlternatingColour) => ("tip-alternating", parent),
        (Pile::Column(_), Some(parent), Build::InSuit) => ("tip-in-suit", parent),
        (Pile::Column(_), None, _) => ("tip-space", card),
        _ => ("tip-home", card),
    };
    text_with(id, &[("card", short(card)), ("parent", short(parent))])
}
