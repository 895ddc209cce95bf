//! The review of a game.

use patience_coach::{Judgement, Trial};
use patience_core::Move;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

/// Other moves, in place of an error of the game under review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// How many of the game's moves come before them.
    pub after: usize,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reviewed {
    /// The chance at the deal. It comes first.
    Opening(f32),
    /// The next moves' judgements.
    Moves(Vec<Judgement>),
    Tried(Attempt, Trial),
    /// The fair player's model did not come.
    Failed,
}
