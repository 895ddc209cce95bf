//! Cards as phrases, so that a translation can give them the article and the case that its sentence needs.

use patience_core::{Face, Pile, Rank, Suit};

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

/// A text in parts. Those that are a card, as [`short`] writes it, come with its suit.
pub fn split_at_cards(text: &str) -> Vec<(&str, Option<Suit>)> {
    const SIGNS: [char; 4] = ['♣', '♠', '♥', '♦'];
    let mut parts = Vec::new();
    for piece in text.split_inclusive(SIGNS) {
        match SIGNS.into_iter().zip(Suit::ALL).find_map(|(sign, suit)| Some((piece.strip_suffix(sign)?, suit))) {
            Some((before, suit)) => {
                let words = before.trim_end_matches(|letter: char| letter.is_ascii_digit() || "AJQK".contains(letter));
                parts.extend([(words, None), (&piece[words.len()..], Some(suit))]);
            }
            None => parts.push((piece, None)),
        }
    }
    parts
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_is_found_in_a_sentence_with_its_suit() {
        for face in Face::deck() {
            let card = short(face).text();
            let sentence = format!("列3の{card}を, {card}.");
            let named = (card.as_str(), Some(face.suit));
            assert_eq!(split_at_cards(&sentence), [("列3の", None), named, ("を, ", None), named, (".", None)]);
        }
    }
}
