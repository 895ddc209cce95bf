//! Cards as phrases, so that a translation can give them the article and the case that its sentence needs.

use patience_core::{Face, Rank};

use crate::{Value, phrase};

/// "7 of hearts"
impl From<Face> for Value {
    fn from(face: Face) -> Value {
        named("card", face)
    }
}

/// "Queen"
impl From<Rank> for Value {
    fn from(rank: Rank) -> Value {
        phrase("card-rank", &[("rank", rank.number().into())])
    }
}

/// "7♥", as the card itself shows it.
pub fn short(face: Face) -> Value {
    named("card-short", face)
}

/// "7 of hearts", outside any sentence.
pub fn card(face: Face) -> String {
    Value::from(face).text()
}

fn named(id: &'static str, face: Face) -> Value {
    phrase(id, &[("rank", face.rank.number().into()), ("suit", face.suit.name().into())])
}
