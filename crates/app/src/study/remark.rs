//! What the dock says about the position on show. Its words and its pointers come from this one value.

use patience_catalogue::puzzles::{self, Puzzle};
use patience_coach::{Judgement, Trial};
use patience_core::{Move, Position};

use super::{Story, Study};
use crate::advice::Pointers;
use crate::table::Subject;

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// Nothing but where in the game this is.
    Place,
    Thinking,
    Failed,
    Summary(Story),
    /// The move that was made from `position`.
    Error {
        position: Position,
        made: Vec<Move>,
        before: f32,
        judgement: Judgement,
        quiz: Quiz,
    },
    /// The draw that led to `position`.
    Luck {
        position: Position,
        judgement: Judgement,
    },
    /// The player has left the game under review.
    Practice,
    Puzzle {
        puzzle: Puzzle,
        is_solved: bool,
    },
    NoPuzzle,
}

/// How far "Find the better move" has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quiz {
    Offered,
    Asking,
    Judging,
    Tried(Trial),
    Revealed,
}

impl Study {
    pub fn remark(&self) -> Remark {
        match self.showing.subject {
            Subject::Review => self.review_remark(),
            Subject::Puzzle => puzzles::find(self.showing.game.deal).map_or(Remark::NoPuzzle, |puzzle| {
                Remark::Puzzle { puzzle, is_solved: self.position().is_won() || self.can_finish() }
            }),
            Subject::Position | Subject::Replay | Subject::Solution => Remark::Place,
        }
    }

    fn review_remark(&self) -> Remark {
        let (at, quiz) = self.quiz.unwrap_or((self.showing.shared, Quiz::Offered));
        let is_at_an_end = at == 0 || at == self.length();
        match (self.analysis.error_after(at), self.analysis.luck_at(at)) {
            _ if self.has_failed => Remark::Failed,
            _ if self.quiz.is_none() && !self.showing.detour.is_empty() => Remark::Practice,
            _ if self.is_playing && !is_at_an_end => Remark::Place,
            (Some(judgement), _) => Remark::Error {
                position: self.position_after(at),
                made: self.showing.game.moves[at..self.stop_after(at)].into(),
                before: self.analysis.chances().nth(at).unwrap_or_default(),
                judgement: judgement.clone(),
                quiz,
            },
            (None, Some(judgement)) if !is_at_an_end || self.was_sent_here => {
                Remark::Luck { position: self.position_after(at), judgement: judgement.clone() }
            }
            _ if !is_at_an_end => Remark::Place,
            _ if self.is_thinking() => Remark::Thinking,
            _ => Remark::Summary(self.analysis.story(self.position_after(self.length()).is_won())),
        }
    }
}

impl Remark {
    pub(super) fn pointers(&self) -> Pointers {
        let Remark::Error { made, judgement, quiz, .. } = self else { return Pointers::default() };
        match (quiz, &judgement.correction) {
            (Quiz::Revealed, Some(correction)) => {
                Pointers::new(&correction.better.gesture, made, [correction.better.reason, correction.harm])
            }
            (Quiz::Judging | Quiz::Tried(_), _) => Pointers::default(),
            _ => Pointers::new(&[], made, [None; 2]),
        }
    }
}
