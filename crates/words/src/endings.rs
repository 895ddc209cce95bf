//! The end of a game.

use patience_app::table::{Ending, Table};

use crate::{achievement, sentences, text, text_with};

fn title(ending: Ending) -> String {
    text(match ending {
        Ending::Won => "ending-won",
        Ending::NoMoves => "ending-no-moves",
        Ending::DeadEnd => "ending-dead-end",
    })
}

pub fn ending_announced(ending: Ending) -> String {
    text_with("as-sentence", &[("words", title(ending).into())])
}

/// The heading and the text of the panel at the end of a game.
pub fn ending(ending: Ending, table: &Table) -> (String, String) {
    let position = table.position();
    if let Some(score) = table.own_win() {
        let remark = match table.own().play().win() {
            Some(first) if first != score => text("ending-first-stands"),
            _ if score.time().is_none() => text("ending-no-time"),
            _ => String::new(),
        };
        let score = text_with("as-sentence", &[("words", achievement(score).into())]);
        return (text("ending-you-won"), sentences(&[score, remark]));
    }
    let cards = [("home", position.cards_home().into()), ("all", position.rules().card_count().into())];
    let home = text_with("ending-cards-home", &cards);
    let about = match ending {
        Ending::Won => text_with("ending-watched", &[("count", table.history().played().len().into())]),
        Ending::NoMoves => home,
        Ending::DeadEnd => sentences(&[text("ending-circles"), home]),
    };
    (title(ending), about)
}
