//! A wrong move, shown failing.

use patience_core::{Move, Position};

use crate::reason::act::{Act, acts};
use crate::reason::replay::Replay;

/// How far a plan gets after another move has been made in its place.
#[derive(Clone, Debug)]
pub struct Setback {
    /// That move, and then what can still be done of the plan.
    pub line: Vec<Move>,
    /// The first act of the plan that cannot be done.
    pub stuck: Option<Act>,
}

impl Setback {
    /// `made` is legal. The plan's draws are left out, so it must play no card of the stock.
    pub fn of(position: &Position, made: &[Move], plan: &[Move]) -> Setback {
        let plan: Vec<_> = plan.iter().copied().filter(|&next| next != Move::Draw).collect();
        let mut replay = Replay::by_hand(position);
        replay.play(made);
        let stuck = replay.follow(&acts(position, &plan, plan.len())).err().cloned();
        Setback { line: replay.moves, stuck }
    }
}
