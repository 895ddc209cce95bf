//! What the page has to say, as data. `patience-words` turns it into sentences.

use std::rc::Rc;

use patience_core::{Card, DealId, Move, Pile, Position, Refusal, Spot};

use crate::StorageFault;
use crate::advice::ShownHint;
use crate::link::{LinkFault, MovesFault};
use crate::play::{Goal, Score};
use crate::protocol::{Lesson, Past};
use crate::study::Subject;

/// A short message that lasts until the player next acts. The marks on the table come from the same value.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Choose(Selection),
    Refused {
        refusal: Refusal,
        card: Option<Card>,
    },
    Hint(ShownHint),
    /// By so many moves.
    WentBack {
        distance: usize,
        lesson: Lesson,
    },
    Searching,
    WinFound,
    /// A longer search has decided nothing.
    StillOpen,
    AlreadyWon,
    StillWinnable,
    Lost(Past),
    CanFinish,
    NoSolution,
    NoNewMove,
    NoWayBack,
    AdviceUnavailable,
    /// `again`: the level had no deal left that the player has not played.
    NewDeal {
        left: DealId,
        again: bool,
    },
    Restarted,
    /// A friend's result with this deal.
    ToBeat(Score),
    Goal(Goal),
    /// The player has got as many cards home as the fair player, which got so many; or has got more.
    GoalMatched(u8),
    GoalPassed(u8),
    /// A link asks for this, which would count as help with the game under way.
    Invited(Subject),
    /// The player has yet to move, but has had help with this deal.
    SeenBefore,
    /// A link could not hold them.
    TooManyMoves,
    DamagedScore,
    /// The player has arrived at an untouched deal, and has another game under way.
    Unfinished(DealId),
    LinkCopied,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    pub spot: Spot,
    pub destinations: Vec<Pile>,
}

/// The latest change of position, for the board to act out.
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    pub before: Position,
    /// Empty when the position did not come by going forwards.
    pub step: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    NoMoves,
    DeadEnd,
}

/// A part of what screen readers hear.
#[derive(Clone, Debug, PartialEq)]
pub enum Announcement {
    Deal(DealId),
    Looking(Subject),
    Notice(Notice),
    Step(Rc<Motion>),
    /// These moves, from the position on the table.
    Undone(Vec<Move>),
    RestartUndone,
    RestartRedone,
    SelectionCleared,
    Ending(Ending),
}

/// A message that lasts until it is dismissed.
#[derive(Clone, Debug, PartialEq)]
pub enum Alert {
    BadLink {
        fault: LinkFault,
        instead: DealId,
    },
    BadMoves(MovesFault),
    Storage(StorageFault),
    /// Something stored is damaged, or from a newer version.
    SetAside,
    /// This browser clears a site that is not visited for a week, and there is now something to lose.
    MayBeCleared,
    NewRelease,
}

/// An occasion for sound and vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Home,
    Refusal,
    Win,
}
