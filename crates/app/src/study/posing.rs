//! What the dock says of a puzzle or a lesson, and what is pointed out on the table.

use patience_catalogue::puzzles::Puzzle;
use patience_coach::{Reason, Suggestion};
use patience_core::{Card, Move, Position, Spot};

use crate::layout::{Arrow, ArrowKind, Route};
use crate::pointers::Pointers;

#[derive(Clone, Debug, PartialEq)]
pub struct Posing {
    pub puzzle: Puzzle,
    /// The player has chosen to practise its theme.
    pub is_practice: bool,
    /// Its first try is over.
    pub is_tried: bool,
    /// The one on the table.
    pub position: Position,
    pub stage: PuzzleStage,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleStage {
    /// The first step of a lesson shows the move to make.
    Asking {
        guide: Option<Suggestion>,
    },
    Going {
        guide: Option<Suggestion>,
    },
    Judging,
    /// There is no worker to judge the move.
    Unjudged,
    /// In the middle game, with the percentages of play-outs won after the best turn, and after the trap.
    Solved {
        chances: Option<(u8, u8)>,
    },
    Wrong(Fault),
    /// Before the wrong move, and while the plan is tried after it.
    Failing(Fault),
    /// The plan can go no further.
    Stalled(Fault),
}

/// A wrong move.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The moves before it, and their position.
    pub after: usize,
    pub position: Position,
    /// Empty if it is only known that one of several moves lost.
    pub made: Vec<Move>,
    pub harm: Option<Reason>,
    /// The move, and the plan as far as it then goes; the card that is stuck, and the one that it was to go on.
    pub stall: Option<(Vec<Move>, Card, Option<Card>)>,
    /// In the middle game: the percentage after the best turn, if it was played out alike, and after this move.
    pub chances: Option<(Option<u8>, u8)>,
}

impl Fault {
    pub fn can_be_shown(&self) -> bool {
        self.stall.is_some() || self.harm.is_some()
    }
}

impl Posing {
    pub(crate) fn pointers(&self) -> Pointers {
        let position = &self.position;
        match &self.stage {
            PuzzleStage::Asking { guide: Some(guide) } | PuzzleStage::Going { guide: Some(guide) } => {
                Pointers::suggestion(position, guide)
            }
            PuzzleStage::Wrong(Fault { harm: Some(harm), .. }) => Pointers::harm(position, *harm, None),
            PuzzleStage::Failing(fault) if fault.position == *position => match fault.harm {
                Some(harm) => Pointers::failure(position, &fault.made, harm),
                None => Pointers::fault(position, &fault.made, None),
            },
            &PuzzleStage::Stalled(Fault { stall: Some((_, card, parent)), .. }) => {
                let spot = |card: Card| -> Spot { position.spots()[card.id()] };
                let route = parent.map(|parent| Route::Between { from: spot(card), to: spot(parent) });
                let arrows = route.map(|route| Arrow { kind: ArrowKind::Prevented, route }).into_iter().collect();
                Pointers { arrows, named: [card].into_iter().chain(parent).collect() }
            }
            _ => Pointers::default(),
        }
    }
}
