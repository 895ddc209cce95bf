//! What the page knows from the solver about the position on the table, and only about that one.

use patience_core::{History, Move};
use patience_protocol::{Question, Task};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Outlook {
    #[default]
    Checking,
    Winnable(Vec<Move>),
    /// Proved. The move is the most promising one all the same.
    Lost(Option<Move>),
    Unsure(Option<Move>),
}

/// Something the player asked for that has to wait for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Hint,
    Watch,
    WayBack,
}

#[derive(Debug, Default)]
pub struct Coach {
    /// Changes with the position.
    ticket: u32,
    pub outlook: Outlook,
    pub wish: Option<Wish>,
    pub unavailable: bool,
}

impl Coach {
    /// Call whenever the position changes, with the moves that led there if it went forwards.
    pub fn moved(&mut self, step: Option<&[Move]>) {
        let rest = step.and_then(|step| self.line()?.strip_prefix(step));
        self.outlook = rest.map_or(Outlook::Checking, |rest| Outlook::Winnable(rest.into()));
        self.ticket = self.ticket.wrapping_add(1);
        self.wish = None;
    }

    pub fn is_current(&self, ticket: u32) -> bool {
        ticket == self.ticket
    }

    pub fn line(&self) -> Option<&[Move]> {
        if let Outlook::Winnable(line) = &self.outlook { Some(line) } else { None }
    }

    /// What the worker should be doing; `curious` if the outlook is wanted even without a wish.
    pub fn task(&self, curious: bool) -> (u32, Task) {
        let task = match (self.wish, &self.outlook) {
            (Some(Wish::WayBack), _) => Task::WayBack,
            (Some(_), _) => Task::Outlook,
            (None, Outlook::Checking | Outlook::Unsure(_)) if curious => Task::Outlook,
            (None, _) => Task::Rest,
        };
        (self.ticket, task)
    }
}

pub fn question(ticket: u32, task: Task, history: &History) -> Question {
    let played = if task == Task::Rest { Vec::new() } else { history.played().into() };
    Question { ticket, task, deal: history.deal(), played }
}
