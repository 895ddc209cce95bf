//! Questions about the position on the table.

use patience_coach::{Reason, Suggestion};
use patience_core::Move;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::Transcript;

/// Replaces every earlier question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// Comes back with each answer, so that an answer about an earlier position can be told apart.
    pub ticket: u32,
    pub task: Task,
    pub game: Transcript,
    /// For the way back: after how many moves the player saw each earlier position, rising from 0.
    pub stops: Vec<usize>,
    /// A win from the deal that was found before, in notation.
    pub known_win: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Stop thinking, and have the deal's files at hand.
    Rest,
    /// Can the position be won, and what is the move to make?
    Outlook,
    /// The same, with much more time.
    ThinkLonger,
    /// Which is the latest position of this game with a known win?
    WayBack,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub ticket: u32,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Outlook(Outlook),
    /// `line` wins after the first `played` moves.
    WayBack {
        played: usize,
        #[serde(with = "As::<Vec<DisplayFromStr>>")]
        line: Vec<Move>,
        lesson: Lesson,
    },
    NoWayBack,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook {
    pub verdict: Verdict,
    /// None if no move leads anywhere new. With a win, it is the start of the line.
    pub hint: Option<Hint>,
    /// The solver had to search for the win, so it is worth keeping.
    pub is_hard_won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Winnable(#[serde(with = "As::<Vec<DisplayFromStr>>")] Vec<Move>),
    /// Proved.
    Lost {
        dead_end: bool,
        past: Past,
    },
    /// Neither is proved. While it is `searching`, another answer will follow.
    Open {
        percent: Option<u8>,
        searching: bool,
    },
}

/// What is known of the positions before a lost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Past {
    Winnable,
    LostFromTheDeal,
    NoWinKnown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub suggestion: Suggestion,
    /// No win was found after the fair player's move, so this one comes from seeing the stock.
    pub needs_hindsight: bool,
}

/// About the step that left the last position with a known win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// That no win is left after it.
    pub is_proved: bool,
    pub blame: Blame,
    pub harm: Option<Reason>,
    pub better: Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blame {
    /// What the player could see was enough to find the better move.
    Mistake,
    BadLuck,
    /// The fair player could not judge it.
    Unknown,
}
