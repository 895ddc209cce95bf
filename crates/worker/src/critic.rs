//! Reviews a game a move at a time, and then judges the player's attempts at its errors.

use std::collections::HashMap;

use patience_app::protocol::{Attempt, Reviewed};
use patience_coach::{Judgement, Player, Reviewer};
use patience_core::{Move, Position};

pub struct Critic {
    reviewer: Reviewer,
    moves: Vec<Move>,
    judged: usize,
    /// The review as it stood before each error, by the number of moves made.
    errors: HashMap<usize, Reviewer>,
}

impl Critic {
    pub fn new(start: &Position, moves: Vec<Move>, player: &mut Player) -> (Critic, Reviewed) {
        let reviewer = Reviewer::new(start, player);
        let opening = Reviewed::Opening(reviewer.chance());
        (Critic { reviewer, moves, judged: 0, errors: HashMap::new() }, opening)
    }

    /// None when every move is judged.
    pub fn judge_next(&mut self, player: &mut Player) -> Option<Judgement> {
        let before = self.reviewer.clone();
        let judgement = self.reviewer.judge(*self.moves.get(self.judged)?, player).ok()?;
        if judgement.label.is_error() {
            self.errors.insert(self.judged, before);
        }
        self.judged += 1;
        Some(judgement)
    }

    pub fn try_out(&self, attempt: Attempt, player: &mut Player) -> Option<Reviewed> {
        let trial = self.errors.get(&attempt.after)?.try_out(&attempt.moves, player).ok()?;
        Some(Reviewed::Tried(attempt, trial))
    }
}
