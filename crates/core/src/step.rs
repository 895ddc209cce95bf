//! What a player did, apart from what then happened by itself.

use serde::{Deserialize, Serialize};

use crate::{IllegalMove, Intent, Move, Position, Spot};

/// Thirteen cards take fewer single moves than this.
const LONGEST_RELAY: usize = 64;

/// One tap or drag, and the cards that went home after it. Undo takes both back together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// One move, or those that carry a run through empty columns.
    pub gesture: Vec<Move>,
    pub automatic: Vec<Move>,
}

impl Step {
    /// A gesture that nothing followed.
    pub fn by_hand(gesture: impl Into<Vec<Move>>) -> Step {
        Step { gesture: gesture.into(), automatic: Vec::new() }
    }

    /// From the [`moves`](Step::moves) of one step. Only a relay has several moves, and none of them goes home.
    pub fn from_moves(moves: &[Move]) -> Step {
        let relay = moves.iter().take_while(|next| matches!(next, Move::Shift { .. })).count();
        let (gesture, automatic) = moves.split_at(relay.max(1).min(moves.len()));
        Step { gesture: gesture.into(), automatic: automatic.into() }
    }

    pub fn moves(&self) -> Vec<Move> {
        [&self.gesture[..], &self.automatic].concat()
    }

    pub fn len(&self) -> usize {
        self.gesture.len() + self.automatic.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl Position {
    /// The start of `line` that one tap or drag can make: a move, or those that carry a run through empty columns.
    pub fn first_gesture<'a>(&self, line: &'a [Move]) -> &'a [Move] {
        let Some(&Move::Shift { from, count: 1, .. }) = line.first() else { return &line[..line.len().min(1)] };
        let (mut along, mut length) = (self.clone(), 1);
        for (&next, made) in line.iter().zip(1..=LONGEST_RELAY) {
            let (Move::Shift { to, count: 1, .. }, Ok(_)) = (next, along.play(next)) else { break };
            let head = Spot { pile: from.into(), index: along.pile(from.into()).len() };
            let relay = self.resolve(Intent::Place(head, to.into())).ok().filter(|relay| relay.len() > 1);
            if relay.is_some_and(|relay| self.after(&relay).is_ok_and(|end| end == along)) {
                length = made;
            }
        }
        &line[..length]
    }

    /// The steps of a line that does not say who made its moves, as in a link. A safe move home counts as automatic,
    /// unless it comes first: it gives nothing up, so nobody is to be praised or blamed for it.
    pub fn steps(&self, mut line: &[Move]) -> Result<Vec<Step>, IllegalMove> {
        self.after(line)?;
        let (mut position, mut steps) = (self.clone(), Vec::<Step>::new());
        while let gesture @ &[first, ..] = position.first_gesture(line) {
            match steps.last_mut().filter(|_| position.is_safe_move(first)) {
                Some(step) => step.automatic.push(first),
                None => steps.push(Step::by_hand(gesture)),
            }
            (position, line) = (position.after(gesture)?, &line[gesture.len()..]);
        }
        Ok(steps)
    }
}
