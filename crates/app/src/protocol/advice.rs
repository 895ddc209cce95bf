//! Questions about the position on the table.

use patience_coach::{Reason, Suggestion, Trial};
use patience_core::Move;
use serde::{Deserialize, Serialize};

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
    /// The same for a review, which stays where it is.
    LastWin,
    /// Are the moves after the first `from` as good as the fair player's?
    Try { from: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub ticket: u32,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Outlook(Outlook),
    /// `line` wins after the first `played` moves.
    WayBack {
        played: usize,
        line: Vec<Move>,
        lesson: Lesson,
    },
    NoWayBack,
    LastWin(LastWin),
    /// None while the fair player's model has not come. Another answer follows if it does.
    Tried(Option<Trial>),
}

/// Where a game last had a known win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LastWin {
    /// At its end.
    Stands,
    /// After so many moves.
    Left {
        played: usize,
        lesson: Lesson,
    },
    NoneKnown,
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
    Winnable(Vec<Move>),
    /// Proved.
    Lost {
        dead_end: bool,
        past: Past,
    },
    /// Neither is proved. While it is `searching`, another answer will follow.
    Open {
        percent: Option<u8>,
        searching: bool,
        past: Past,
    },
}

/// What is known of the positions before one that has no known win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Past {
    Winnable,
    LostFromTheDeal,
    NoWinKnown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub suggestion: Suggestion,
    /// By what can be seen the move looks worse than the fair player's: it was found by seeing the stock.
    pub needs_hindsight: bool,
}

/// About the step that left the last position with a known win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// The player's gesture.
    pub made: Vec<Move>,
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
