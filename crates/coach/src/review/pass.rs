//! The first pass over a game: what the network, or the solver, makes of each step.

use patience_core::{Move, Step};
use serde::{Deserialize, Serialize};

use super::contest::{Contest, Ruling};
use super::merit::Contrast;
use super::outset::{self, Outset};
use super::prospect::{Left, Prospect, gambles};
use crate::player::Player;

/// A step of the game under review.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub step: Step,
    /// It is judged all the same, but left out of the accuracy.
    pub is_hinted: bool,
    /// The gesture that the player first made here, and undid. It counts toward the accuracy in place of the step.
    pub first_try: Option<Vec<Move>>,
}

impl From<Step> for Choice {
    fn from(step: Step) -> Choice {
        Choice { step, ..Choice::default() }
    }
}

/// A prospect, and the place of its outset.
#[derive(Clone)]
pub struct Stop {
    pub prospect: Prospect,
    pub outset: usize,
}

/// A gesture, with what it left before any luck.
#[derive(Clone)]
pub struct Branch {
    pub stop: Stop,
    /// Its place. None if the gesture gave nothing up.
    pub contest: Option<usize>,
}

/// A step that the pass has been over.
pub struct Passed {
    pub made: Branch,
    pub first_try: Option<Branch>,
    pub after: Stop,
    pub contrast: Option<Contrast>,
}

/// All that is to be played out.
#[derive(Clone, Default)]
pub struct Field {
    pub outsets: Vec<Outset>,
    pub contests: Vec<Contest>,
}

impl Field {
    pub fn stop(&mut self, prospect: Prospect) -> Stop {
        Stop { outset: outset::place_of(&prospect, &mut self.outsets), prospect }
    }

    /// For a legal step. `next` is the gesture after it.
    pub fn pass(&mut self, before: &Stop, choice: &Choice, next: Option<&[Move]>, player: &mut Player) -> Passed {
        let Choice { step, first_try, is_hinted } = choice;
        let (position, made) = (&before.prospect.position, self.branch(before, &step.gesture, player));
        let is_other = |gesture: &&Vec<Move>| **gesture != step.gesture && position.after(gesture).is_ok();
        let first_try = first_try.as_ref().filter(is_other).map(|gesture| self.branch(before, gesture, player));
        let after = if gambles(position, &step.gesture) {
            Prospect::of(&position.after(&step.moves()).expect("the step is legal"), player)
        } else if step.automatic.is_empty() {
            made.stop.prospect.clone()
        } else {
            let (Left::All(after) | Left::Other(after)) = made.stop.prospect.after(&step.automatic, player);
            after
        };
        let next = next.filter(|_| step.automatic.is_empty());
        let contrast = || Contrast::of(&before.prospect, &step.gesture, &made.stop.prospect, next, player);
        let contrast = (!is_hinted).then(contrast).flatten();
        Passed { made, first_try, after: self.stop(after), contrast }
    }

    /// For a legal gesture.
    pub fn branch(&mut self, before: &Stop, gesture: &[Move], player: &mut Player) -> Branch {
        match before.prospect.after(gesture, player) {
            Left::All(prospect) => Branch { stop: self.stop(prospect), contest: None },
            Left::Other(prospect) => self.rival(before, prospect),
        }
    }

    /// For a prospect of the same turn.
    pub fn rival(&mut self, before: &Stop, prospect: Prospect) -> Branch {
        let stop = self.stop(prospect);
        Branch { contest: (stop.outset != before.outset).then(|| self.contest(before, &stop)), stop }
    }

    fn contest(&mut self, before: &Stop, left: &Stop) -> usize {
        let (best, chosen) = (before.outset, left.outset);
        // With nothing hidden the solver rules at once. If it has only lost sight of the win, that may still be there.
        let ruling = self.outsets[best].is_known().then_some(match left.prospect {
            Prospect { is_lost: true, .. } => Ruling::Serious,
            Prospect { value, .. } if value.win == 0.0 => Ruling::Costly,
            _ => Ruling::Cleared,
        });
        self.contests.iter().rposition(|old| (old.best, old.chosen) == (best, chosen)).unwrap_or_else(|| {
            self.contests.push(Contest::new(best, chosen, ruling));
            self.contests.len() - 1
        })
    }
}
