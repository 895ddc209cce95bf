//! Why a move cannot be made, in players' words.

use std::{error::Error, fmt};

use crate::{Build, Face, Move, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    StockIsEmpty,
    NoCardThere,
    FaceDown,
    /// The card is under the top of the waste or of a foundation.
    Buried,
    OneCardAtATime,
    NotARun,
    /// An ordered run that could move card by card, given more empty columns.
    TooFewSpaces {
        cards: usize,
        needed: usize,
    },
    SameColumn,
    DoesNotBuild {
        parent: Face,
        build: Build,
    },
    SpaceNeedsKing,
    SpaceNeedsKingWhileStockLasts,
    NoFoundationReady(Face),
    GroupToFoundation,
    NoTakeBack,
    NotOnAFoundation(Face),
    AlreadyHome,
    NotADestination,
    NowhereToGo {
        card: Face,
        build: Build,
    },
    SeveralDestinations,
}

/// The cards of `rank` that build with `face`: "a black 7", "the 7 of hearts".
fn partner(face: Face, rank: Rank, build: Build) -> String {
    match build {
        Build::AlternatingColour => [if face.suit.is_red() { "a black " } else { "a red " }, rank.name()].concat(),
        Build::InSuit => ["the ", &Face { rank, ..face }.name()].concat(),
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sentence = match *self {
            Refusal::StockIsEmpty => "The stock is empty, and it is gone through only once",
            Refusal::NoCardThere => "There is no card to move there",
            Refusal::FaceDown => "Cards in the stock have to be drawn first",
            Refusal::Buried => "Only the top card of that pile can be played",
            Refusal::OneCardAtATime => "That card is covered, and cards move one at a time",
            Refusal::NotARun => "Cards move together only as a run, going down in alternating colours",
            Refusal::TooFewSpaces { cards, needed } => {
                let columns = if needed == 1 { "column" } else { "columns" };
                return write!(f, "Cards move one at a time: a run of {cards} needs {needed} spare empty {columns}");
            }
            Refusal::SameColumn => "The card is already in that column",
            Refusal::DoesNotBuild { parent, build } => match parent.rank.below() {
                Some(rank) => return write!(f, "Only {} goes on the {}", partner(parent, rank, build), parent.name()),
                None => "Nothing goes on an Ace",
            },
            Refusal::SpaceNeedsKing => "Only a King can start an empty column",
            Refusal::SpaceNeedsKingWhileStockLasts => "Only a King can start an empty column until the stock is empty",
            Refusal::NoFoundationReady(card) => match card.rank.below() {
                Some(rank) => {
                    return write!(f, "The {} needs a foundation built up to the {}", card.name(), rank.name());
                }
                None => "An Ace needs an empty foundation",
            },
            Refusal::GroupToFoundation => "Cards go to the foundations one at a time",
            Refusal::NoTakeBack => "In this game, cards stay on the foundations",
            Refusal::NotOnAFoundation(card) => return write!(f, "The {} is not on top of a foundation", card.name()),
            Refusal::AlreadyHome => "That card is already on a foundation",
            Refusal::NotADestination => "Cards cannot be put on the stock or the waste",
            Refusal::NowhereToGo { card, build } => {
                let need = card.rank.above().map_or("an empty column".into(), |rank| partner(card, rank, build));
                return write!(f, "The {} has nowhere to go: it needs {need}", card.name());
            }
            Refusal::SeveralDestinations => "That card can go to several places: choose one",
        };
        f.write_str(sentence)
    }
}

impl Error for Refusal {}

/// The first move of a sequence that was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    /// Counted from 1.
    pub number: usize,
    pub refused: Move,
    pub refusal: Refusal,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Move {} ({}) is illegal. {}", self.number, self.refused, self.refusal)
    }
}

impl Error for IllegalMove {}
