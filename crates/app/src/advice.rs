//! What the page knows from the solver about the position on the table, and only about that one.

use patience_core::Move;
use patience_protocol::Task;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    Checking,
    Winnable(Vec<Move>),
    /// Proved. The move is the most promising one all the same.
    Lost(Option<Move>),
    Unsure(Option<Move>),
}

/// What the light beside the table shows. It claims only what is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Light {
    Won,
    Winnable,
    Lost,
    Unavailable,
    Checking,
    Unsure,
}

/// Something the player asked for that may have to wait for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    Hint,
    Watch,
    WayBack,
}

#[derive(Debug, Default)]
pub(crate) struct Advice {
    pub verdict: Verdict,
    pub wish: Option<Wish>,
}

impl Advice {
    /// Call whenever the position changes, with the moves that led there if it went forwards.
    pub fn moved(&mut self, step: Option<&[Move]>) {
        let rest = step.and_then(|step| self.line()?.strip_prefix(step));
        *self = Advice { verdict: rest.map_or(Verdict::Checking, |rest| Verdict::Winnable(rest.into())), wish: None };
    }

    pub fn line(&self) -> Option<&[Move]> {
        if let Verdict::Winnable(line) = &self.verdict { Some(line) } else { None }
    }

    /// What the worker should be doing; `curious` if the verdict is wanted even without a wish.
    pub fn task(&self, curious: bool) -> Task {
        match (self.wish, &self.verdict) {
            (Some(Wish::WayBack), _) => Task::WayBack,
            (Some(_), _) => Task::Outlook,
            (None, Verdict::Checking | Verdict::Unsure(_)) if curious => Task::Outlook,
            (None, _) => Task::Rest,
        }
    }
}
