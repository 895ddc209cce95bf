//! What the coach says about a move, as data.

use patience_core::{Card, Move, Position, Spot};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

/// A point for or against a move. `card` and `other` are those of its [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Point {
    /// The plan then moves `card`, which lay beneath.
    Frees,
    /// The same, and `card` goes to a foundation.
    FreesForHome,
    /// The plan clears more cards from the same pile, and sends `card` to a foundation.
    DigsFor,
    /// The plan puts `other` on `card`, which lay beneath.
    Uncovers,
    Empties,
    /// The plan puts `other` in the column that the move empties.
    EmptiesFor,
    /// The plan clears the rest of the column.
    StartsEmptying,
    /// `card` comes into a column, and the plan puts `other` on it.
    GivesPlace,
    /// `card` goes to a foundation, and the plan has `other` follow it.
    LeadsHome,
    /// `card` goes to a foundation, and no card is left that could be built on it.
    NotNeeded,
    /// `card` leaves the waste before a draw covers it.
    Rescues,
    /// The plan leaves `card` as it is, as a place for `other`.
    Keeps,
    /// The plan draws, though a card could go to an empty column.
    KeepsSpace,
    /// The plan draws, and every other move will still be there afterwards.
    OthersCanWait,
    OnlyMove,

    /// Against: the draw covers `card`, which the better plan plays.
    Buries,
    /// Against: it covers `card`, which the better plan moves.
    Covers,
    /// Against: it lands over `card`, which has to go to a foundation first.
    Blocks,
    /// Against: it takes the place, on `card` or in an empty column, that the better plan has for `other`.
    TakesPlace,
    /// Against: it uses the place on `card` now, where the better plan draws first and keeps the choice.
    TooEarly,
    /// Against: it fills an empty column, which the better plan leaves empty for now.
    FillsSpace,
    /// Against: it sends `card` to a foundation, while `other` could still be built on it.
    HomeTooSoon,
    /// Against: the better plan moves `card`, the twin of the card that was moved.
    WrongTwin,
}

/// One of a deal's cards, told apart from its twins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardId(u8);

impl From<Card> for CardId {
    fn from(card: Card) -> CardId {
        CardId(card.id() as u8)
    }
}

impl CardId {
    /// The card, and where it lies.
    pub fn find(self, position: &Position) -> Option<(Card, Spot)> {
        position.piles().find_map(|pile| {
            let index = position.pile(pile).iter().position(|&card| CardId::from(card) == self)?;
            Some((position.pile(pile)[index], Spot { pile, index }))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub point: Point,
    pub card: Option<CardId>,
    pub other: Option<CardId>,
}

/// A move to make, and what it is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    /// One move, or those that carry a run through empty columns.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub gesture: Vec<Move>,
    pub reason: Option<Reason>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub better: Suggestion,
    /// What was wrong with the move that was made.
    pub harm: Option<Reason>,
}
