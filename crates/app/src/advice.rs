//! What the page knows from the worker about the position on the table, and only about that one.

use patience_core::Move;

use crate::protocol::{Hint, Task, Verdict};
use patience_coach::{CardId, Reason};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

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

/// What the coach points out on the table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pointers {
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub better: Vec<Move>,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub faulted: Vec<Move>,
    pub named: Vec<CardId>,
}

impl Pointers {
    pub(crate) fn new(better: &[Move], faulted: &[Move], reasons: [Option<Reason>; 2]) -> Pointers {
        let named = reasons.into_iter().flatten().flat_map(|reason| [reason.card, reason.other]).flatten().collect();
        Pointers { better: better.into(), faulted: faulted.into(), named }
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
