//! What the page knows from the worker about the position on the table, and only about that one.

use patience_coach::Suggestion;
use patience_core::{Move, Position};
use serde::{Deserialize, Serialize};

use crate::pointers::{Pointers, has_plan};
use crate::protocol::{Hint, Task, Verdict};

/// What the light beside the table shows. It claims only what is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Light {
    Won,
    Winnable,
    Lost,
    Unavailable,
    Checking,
    /// Nothing is proved. `percent` is the fair chance, where there is one.
    Open {
        percent: Option<u8>,
        searching: bool,
    },
}

/// Something the player asked for that may have to wait for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    Hint,
    /// More about the hint on show, or less again.
    Detail,
    Watch,
    WayBack,
    ThinkLonger,
}

/// Which kinds of help can be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Helps {
    pub take_over: bool,
    pub think_longer: bool,
    pub way_back: bool,
    pub review: bool,
    pub watch: bool,
    /// Whether they would count as help: the game is not yet won.
    pub counts: bool,
}

/// A hint as it is on show.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownHint {
    pub suggestion: Suggestion,
    pub basis: Basis,
    pub detail: Option<Detail>,
}

/// How much a hint is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    KnownWin,
    /// A win too, but by what can be seen another move looks better.
    Hindsight,
    NoWinLeft,
    NoWinKnown,
}

/// What the player can ask to see beyond the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Plan,
    /// How the tempting move fails.
    Failure,
}

impl ShownHint {
    /// None for a move that speaks for itself.
    pub fn offered_detail(&self, position: &Position) -> Option<Detail> {
        self.suggestion
            .passes_over
            .map(|_| Detail::Failure)
            .or_else(|| has_plan(position, &self.suggestion).then_some(Detail::Plan))
    }

    pub(crate) fn pointers(&self, position: &Position) -> Pointers {
        match (self.detail, self.suggestion.passes_over) {
            (Some(Detail::Failure), Some(passed)) => Pointers::failure(position, &[passed.tempting], passed.harm),
            (Some(Detail::Plan), _) => Pointers::plan(position, &self.suggestion),
            _ => Pointers::suggestion(position, &self.suggestion),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Advice {
    pub verdict: Option<Verdict>,
    /// A win may be known before the worker has answered, from the position before.
    pub is_answered: bool,
    pub hint: Option<Hint>,
    pub wish: Option<Wish>,
    pub thinks_longer: bool,
    /// The way back has been searched for, in vain.
    pub has_no_way_back: bool,
}

impl Advice {
    /// Call whenever the position changes, with the moves that led there if it went forwards.
    pub fn moved(&mut self, step: Option<&[Move]>) {
        let rest = step.and_then(|step| self.line()?.strip_prefix(step));
        *self = Advice { verdict: rest.map(|rest| Verdict::Winnable(rest.into())), ..Advice::default() };
    }

    pub fn line(&self) -> Option<&[Move]> {
        if let Some(Verdict::Winnable(line)) = &self.verdict { Some(line) } else { None }
    }

    /// What the worker should be doing; `curious` if its answer is wanted even without a wish.
    pub fn task(&self, curious: bool) -> Task {
        match self.wish {
            Some(Wish::WayBack) => Task::WayBack,
            _ if self.thinks_longer => Task::ThinkLonger,
            None if !curious => Task::Rest,
            _ => Task::Outlook,
        }
    }
}
