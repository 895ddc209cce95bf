//! Why a move cannot be made.

use patience_core::{Build, Face, Rank, Refusal};

use crate::{Value, phrase, text, text_with};

/// The cards of `rank` that build with `face`: "a black 7", "the 7 of hearts".
pub fn partner(face: Face, rank: Rank, build: Build) -> Value {
    match build {
        Build::AlternatingColour => {
            let colour = if face.suit.is_red() { "black" } else { "red" };
            phrase("card-of-colour", &[("rank", rank.number().into()), ("colour", colour.into())])
        }
        Build::InSuit => phrase("card-definite", &[("card", Face { rank, ..face }.into())]),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    text(match refusal {
        Refusal::StockIsEmpty => "refused-stock-empty",
        Refusal::NoCardThere => "refused-no-card",
        Refusal::FaceDown => "refused-face-down",
        Refusal::Buried => "refused-buried",
        Refusal::OneCardAtATime => "refused-covered",
        Refusal::NotARun => "refused-not-a-run",
        Refusal::TooFewSpaces { cards, needed } => {
            return text_with("refused-too-few-spaces", &[("cards", cards.into()), ("needed", needed.into())]);
        }
        Refusal::SameColumn => "refused-same-column",
        Refusal::DoesNotBuild { parent, build } => match parent.rank.below() {
            Some(rank) => {
                let values = [("needed", partner(parent, rank, build)), ("parent", parent.into())];
                return text_with("refused-does-not-build", &values);
            }
            None => "refused-on-ace",
        },
        Refusal::SpaceNeedsKing => "refused-needs-king",
        Refusal::SpaceNeedsKingWhileStockLasts => "refused-needs-king-for-now",
        Refusal::NoFoundationReady(card) => match card.rank.below() {
            Some(rank) => return text_with("refused-no-foundation", &[("card", card.into()), ("rank", rank.into())]),
            None => "refused-no-empty-foundation",
        },
        Refusal::GroupToFoundation => "refused-group-home",
        Refusal::NoTakeBack => "refused-no-take-back",
        Refusal::NotOnAFoundation(card) => return text_with("refused-not-home", &[("card", card.into())]),
        Refusal::AlreadyHome => "refused-already-home",
        Refusal::NotADestination => "refused-not-a-destination",
        Refusal::NowhereToGo { card, build } => {
            return match card.rank.above() {
                Some(rank) => {
                    text_with("refused-nowhere", &[("card", card.into()), ("needed", partner(card, rank, build))])
                }
                None => text_with("refused-nowhere-for-king", &[("card", card.into())]),
            };
        }
        Refusal::SeveralDestinations => "refused-several",
        _ => "refused-other",
    })
}
