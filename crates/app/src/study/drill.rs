//! One of the player's own mistakes, as a position to solve.

use patience_coach::{Correction, Label, Reason, Suggestion, Trial, correct};
use patience_core::{Move, Position};

use super::Fall;
use crate::play::Mistake;
use crate::pointers::Pointers;
use crate::records::drills::DrillId;
use crate::time::Day;

/// All that the dock says about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Drilling {
    pub id: DrillId,
    pub position: Position,
    /// What the player did in the game, and what that cost.
    pub made: Vec<Move>,
    pub fall: Fall,
    pub harm: Option<Reason>,
    pub better: Suggestion,
    pub stage: DrillStage,
    /// The rest of its round.
    pub rest: Vec<DrillId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DrillStage {
    /// The mistake is on show, as an example of its kind.
    Example,
    Asking,
    Judging,
    /// The worker that would judge the answer is not there.
    Unjudged,
    /// The answer has been taken back, so that the table can show how it fails.
    Wrong {
        answer: Vec<Move>,
        harm: Option<Reason>,
    },
    /// With the days until it comes back, unless it is learnt.
    Right {
        is_the_coachs: bool,
        returns_in: Option<Day>,
    },
    Better,
}

impl Drilling {
    /// None if the mistake is damaged.
    pub(crate) fn new(id: DrillId, mistake: &Mistake, position: &Position, is_example: bool) -> Option<Drilling> {
        let made = mistake.made.moves();
        let Correction { better, harm } = correct(position, &made, &mistake.better.moves())?;
        let [before, chosen] = <[u8; 2]>::from(mistake.chances).map(|percent| f32::from(percent) / 100.0);
        let (label, cards_lost) =
            (if mistake.is_blunder { Label::Blunder } else { Label::Mistake }, mistake.cards_lost);
        let fall = Fall { label, is_confirmed: true, before, chosen, drawn: chosen, cards_lost };
        let stage = if is_example { DrillStage::Example } else { DrillStage::Asking };
        Some(Drilling { id, position: position.clone(), made, fall, harm, better, stage, rest: Vec::new() })
    }

    /// The review has already ruled on two gestures. Any other takes play-outs.
    pub(crate) fn known_trial(&self, gesture: &[Move]) -> Option<Trial> {
        let Fall { before, chosen, cards_lost, .. } = self.fall;
        if self.is_same(gesture, &self.made) {
            return Some(Trial { is_as_good: false, chance: chosen, cards_lost, harm: self.harm });
        }
        let right = Trial { is_as_good: true, chance: before, cards_lost: None, harm: None };
        self.is_same(gesture, &self.better.gesture).then_some(right)
    }

    pub fn is_same(&self, gesture: &[Move], other: &[Move]) -> bool {
        let key = |moves| self.position.after(moves).map(|after| after.key()).ok();
        key(gesture) == key(other)
    }

    pub(super) fn pointers(&self) -> Pointers {
        let failure = |gesture, harm| match harm {
            Some(harm) => Pointers::failure(&self.position, gesture, harm),
            None => Pointers::fault(&self.position, gesture, None),
        };
        match &self.stage {
            DrillStage::Example => failure(&self.made, self.harm),
            DrillStage::Wrong { answer, harm } => failure(answer, *harm),
            DrillStage::Better => Pointers::suggestion(&self.position, &self.better),
            DrillStage::Asking | DrillStage::Judging | DrillStage::Unjudged | DrillStage::Right { .. } => {
                Pointers::default()
            }
        }
    }
}
