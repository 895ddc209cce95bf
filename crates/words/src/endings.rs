//! The end of a game.

use patience_app::notice::Ending;
use patience_app::play::Win;

use crate::figures::achievement;
use crate::{sentences, text, text_with};

/// `is_own`: a win is the player's, and not one that they watched.
pub fn ending_title(ending: Ending, is_own: bool) -> String {
    text(match ending {
        Ending::Won if is_own => "ending-you-won",
        Ending::Won => "ending-won",
        Ending::NoMoves => "ending-no-moves",
        Ending::DeadEnd => "ending-dead-end",
    })
}

pub fn ending_announced(ending: Ending) -> String {
    text_with("as-sentence", &[("words", ending_title(ending, false).into())])
}

/// `first` is the win that the records have.
pub fn won(score: Win, first: Option<Win>) -> String {
    let remark = match first {
        Some(first) if first != score => text("ending-first-stands"),
        _ if score.time().is_none() => text("ending-no-time"),
        _ => String::new(),
    };
    sentences(&[text_with("as-sentence", &[("words", achievement(score).into())]), remark])
}

pub fn watched(moves: usize) -> String {
    text_with("ending-watched", &[("count", moves.into())])
}

pub fn stuck(in_circles: bool, home: usize, cards: usize) -> String {
    let circles = if in_circles { text("ending-circles") } else { String::new() };
    sentences(&[circles, text_with("ending-cards-home", &[("home", home.into()), ("all", cards.into())])])
}
