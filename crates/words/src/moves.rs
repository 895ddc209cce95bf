//! Cards, piles and moves as a player would say them.

use patience_app::table::ends;
use patience_core::{Face, Move, Pile, Position, Rules, Spot, Transfer};

use crate::count;

pub fn pile(rules: &Rules, pile: Pile) -> String {
    match pile {
        Pile::Column(column) => format!("column {column}"),
        Pile::Stock => "the stock".into(),
        Pile::Waste => "the waste".into(),
        Pile::Foundation(index) => {
            format!("a {} foundation", rules.foundation_suit(index).map_or("", |suit| suit.name()))
        }
    }
}

pub fn card_name(position: &Position, spot: Spot) -> String {
    position.card(spot).map_or(String::new(), |card| card.face().name())
}

/// "the 7 of hearts from column 3 to column 5"
fn journey(position: &Position, from: Spot, to: Pile) -> String {
    let card = card_name(position, from);
    format!("the {card} from {} to {}", pile(position.rules(), from.pile), pile(position.rules(), to))
}

/// A move to be made: "draw a card".
pub fn advice(position: &Position, legal: Move) -> String {
    match (ends(position, legal), position.check(legal)) {
        (Some((from, to)), _) => format!("move {}", journey(position, from, to)),
        (None, Ok(Transfer::Row { .. })) => "deal a row".into(),
        (None, _) => "draw a card".into(),
    }
}

/// The same for the eye, which does not count columns: "move the 7 of hearts onto the 8 of clubs".
pub fn visible_advice(position: &Position, legal: Move) -> String {
    let Some((from, to)) = ends(position, legal) else { return advice(position, legal) };
    let card = card_name(position, from);
    match (to, position.top(to)) {
        (Pile::Column(_), Some(parent)) => format!("move the {card} onto the {}", parent.name()),
        (Pile::Column(_), None) => format!("move the {card} to an empty column"),
        _ => format!("move the {card} to a foundation"),
    }
}

/// A step that was made, for those who cannot see it.
pub fn report(before: &Position, step: &[Move]) -> String {
    let Some((&first, rest)) = step.split_first() else { return String::new() };
    let Ok(after) = before.after(&[first]) else { return String::new() };
    let opening = match (ends(before, first), after.top(Pile::Waste)) {
        (Some((from, to)), _) => {
            let uncovered = after.top(from.pile).map(|card| format!(", uncovering the {}", card.name()));
            format!("Moved {}{}.", journey(before, from, to), uncovered.unwrap_or_default())
        }
        (None, Some(drawn)) => format!("Drew the {}.", drawn.name()),
        (None, None) => "Dealt a row.".into(),
    };
    match rest {
        [] => opening,
        [_] | [_, _] => format!("{opening} {}", report(&after, rest)),
        _ => format!("{opening} Then {} more.", count(rest.len(), "move")),
    }
}

/// "column 2, 5 cards"
pub fn pile_summary(rules: &Rules, which: Pile, cards: usize) -> String {
    format!("{}, {}", pile(rules, which), if cards == 0 { "empty".into() } else { count(cards, "card") })
}

/// What a screen reader calls a card of a pile of `cards`, or the pile itself where no face shows.
pub fn card_button(rules: &Rules, spot: Spot, face: Option<Face>, cards: usize, selected: bool, lit: bool) -> String {
    let name = face.map_or(if cards == 0 { "Empty" } else { "Draw" }.into(), Face::name);
    let depth = match (spot.pile, cards.saturating_sub(spot.index + 1)) {
        (Pile::Stock, _) => format!(", {} left", count(cards, "card")),
        (_, 0) => String::new(),
        (_, covering) => format!(", under {}", count(covering, "card")),
    };
    let role = match (selected, lit) {
        (true, _) => ", selected",
        (false, true) => ", a destination",
        (false, false) => "",
    };
    format!("{name}, {}{depth}{role}", pile(rules, spot.pile))
}
