//! What the coach says about a move, as data. It stands apart from the coach so that the page, which only shows
//! remarks, does not depend on the search.

mod habit;

use patience_core::{Card, Move, Position, Spot};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

pub use habit::Habit;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Label {
    Fine,
    Doubtful,
    Mistake,
    Lucky,
    Unlucky,
}

impl Label {
    /// In lower case, as `patience review` prints it.
    pub fn name(self) -> &'static str {
        match self {
            Label::Fine => "fine",
            Label::Doubtful => "doubtful",
            Label::Mistake => "mistake",
            Label::Lucky => "lucky",
            Label::Unlucky => "unlucky",
        }
    }

    /// Whether the player could have done better.
    pub fn is_error(self) -> bool {
        matches!(self, Label::Doubtful | Label::Mistake)
    }
}

/// What a move did to the fair chance of winning. Chances run from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub label: Label,
    /// After the move.
    pub chance: f32,
    /// What choosing it gave up, beside the best move known.
    pub cost: f32,
    /// What the cards that it drew brought, beside the average of those that might have come.
    pub luck: f32,
    /// For an error.
    pub correction: Option<Correction>,
}

/// How another move would have done in place of one that was made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// Whether it gives up too little to be called even doubtful.
    pub is_as_good: bool,
    /// After it, and before the luck of any draw.
    pub chance: f32,
    pub harm: Option<Reason>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub better: Suggestion,
    /// What was wrong with the move that was made.
    pub harm: Option<Reason>,
}

/// A chance as it is shown. Only what is certain gets 0 or 100.
pub fn percent(chance: f32) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}
