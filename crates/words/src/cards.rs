//! Cards as phrases, so that a translation can give them the article and the case that its sentence needs.

use patience_core::{Face, Pile, Rank};

use crate::{Sense, Value, phrase};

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

/// "7♥ in column 3". Without a pile, it is the one beneath its twin.
pub(crate) fn placed(face: Face, pile: Option<Pile>, sense: Sense) -> Value {
    let (place, column) = match pile {
        Some(Pile::Column(column)) => ("column", column.to_string()),
        Some(Pile::Waste) => ("waste", String::new()),
        Some(Pile::Stock) => ("stock", String::new()),
        Some(Pile::Foundation(_)) | None => ("beneath", String::new()),
    };
    let [rank, suit] = rank_and_suit(face);
    let id = if sense == Sense::Eye { "card-short-placed" } else { "card-placed" };
    phrase(id, &[rank, suit, ("where", place.into()), ("column", column.into())])
}

fn rank_and_suit(face: Face) -> [(&'static str, Value); 2] {
    [("rank", face.rank.number().into()), ("suit", face.suit.name().into())]
}

fn named(id: &'static str, face: Face) -> Value {
    phrase(id, &rank_and_suit(face))
}
