//! Moves, piles and amounts as a player would say them.

use patience_core::{Deal, Move, Pile, Position, Spot, Transfer};

use super::Millis;
use super::play::Win;

/// "1 move", "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "4:05", "1:04:05".
pub fn duration(ms: Millis) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1000 % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

pub fn deal(deal: Deal) -> String {
    format!("{} #{}", deal.game.name(), deal.seed)
}

pub fn pile(position: &Position, pile: Pile) -> String {
    match pile {
        Pile::Column(column) => format!("column {column}"),
        Pile::Stock => "the stock".into(),
        Pile::Waste => "the waste".into(),
        Pile::Foundation(index) => {
            format!("a {} foundation", position.rules().foundation_suit(index).map_or("", |suit| suit.name()))
        }
    }
}

/// The card that a legal move picks up, and the pile it goes to, unless it draws.
pub fn ends(position: &Position, legal: Move) -> Option<(Spot, Pile)> {
    match position.check(legal) {
        Ok(Transfer::Cards { from, to, count }) if from != Pile::Stock => {
            Some((Spot { pile: from, index: position.pile(from).len() - count }, to))
        }
        _ => None,
    }
}

pub fn card_name(position: &Position, spot: Spot) -> String {
    position.card(spot).map_or(String::new(), |card| card.face().name())
}

/// "the 7 of hearts from column 3 to column 5"
fn journey(position: &Position, from: Spot, to: Pile) -> String {
    let card = card_name(position, from);
    format!("the {card} from {} to {}", pile(position, from.pile), pile(position, to))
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

/// "380 moves in 12:34, with help"
pub fn achievement(win: Win) -> String {
    let time = win.ms.map_or(String::new(), |ms| [" in ", &duration(ms)].concat());
    format!("{}{time}, {} help", count(win.moves, "move"), if win.helped { "with" } else { "without" })
}
