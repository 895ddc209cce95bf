//! What the coach says about a move, as data.

use patience_core::{Card, Move, Position, Spot};
use serde::{Deserialize, Serialize};

/// A point for or against a move. `card` and `other` are those of its [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Point {
    /// `card`, which lay beneath, can now move, and the plan moves it.
    Frees,
    /// The same, to a foundation.
    FreesForHome,
    /// The plan moves `card`, which lay beneath, once it has a place.
    Exposes,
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
    /// The plan leaves `card` as it is, and puts `other` on it.
    Keeps,
    /// `card` lay out of order, and goes onto a parent.
    Tidies,
    OnlyMove,
    /// The other moves send no card home, and put none in order.
    NoProgress,

    /// Against: the draw covers `card`, which the better plan moves.
    Buries,
    /// Against: it lands on `card`, which the better plan moves.
    Covers,
    /// Against: it lands over `card`, which has to leave first.
    Blocks,
    /// Against: the better plan can no longer move `card`, for a less direct cause.
    HoldsUp,
    /// Against: it takes the place that the better plan has for `other`: on `card`, or else where the move goes.
    TakesPlace,
    /// Against: `other`, which has no parent yet, would also fit on `card`.
    MayTakePlace,
    /// Against: it sends `card` to a foundation, and the better plan puts `other` on it.
    HomeTooSoon,
    /// Against: it sends `card` to a foundation, while `other`, which has no parent yet, would fit on it.
    MayBeNeeded,
    /// Against: it fills an empty column.
    FillsSpace,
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

impl Reason {
    pub(crate) fn new(point: Point, card: impl Into<Option<Card>>, other: impl Into<Option<Card>>) -> Reason {
        Reason { point, card: card.into().map(CardId::from), other: other.into().map(CardId::from) }
    }
}

/// A move that looks like progress, and what it would spoil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Temptation {
    pub tempting: Move,
    pub harm: Reason,
}

/// A move to make, and what it is for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    /// One move, or those that carry a run through empty columns.
    pub gesture: Vec<Move>,
    pub reason: Option<Reason>,
    /// For a draw, in place of a reason.
    pub passes_over: Option<Temptation>,
    /// The next few steps, from the gesture on.
    pub plan: Vec<Move>,
    /// How many moves of the whole plan it takes for all that is said to come true.
    pub reach: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub better: Suggestion,
    /// What was wrong with the move that was made.
    pub harm: Option<Reason>,
}
