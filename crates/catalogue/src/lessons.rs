//! Lessons. Each teaches one maxim, by a few [puzzles](crate::puzzles) in which it holds.

use patience_core::{Family, Game};

use crate::puzzles::{self, Kind, Puzzle};

/// A piece of advice, as a choice between two moves. The list of puzzles stores its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maxim {
    /// Put the waste's card on a card that takes it, rather than draw.
    PlayTheWaste,
    /// Send the waste's card home, rather than draw.
    WasteHome,
    /// Make the move that gives the waste's card a place, rather than draw.
    MakeRoom,
    /// Put the waste's King in an empty column, rather than draw.
    SeatTheKing,
    /// The same for a card from 8 to Queen that fits nowhere else.
    SeatHighCards,
    /// Move a column's last cards onto a parent, rather than draw over a card that fits nowhere.
    MakeASpace,
    /// Of two cards for one place, move the one that covers others, and not a column's last.
    UncoverCards,
    /// Of two cards for one place, move the one with the lower card beneath it.
    DigForLowCards,
}

impl Maxim {
    pub const ALL: [Maxim; 8] = [
        Maxim::PlayTheWaste,
        Maxim::WasteHome,
        Maxim::MakeRoom,
        Maxim::SeatTheKing,
        Maxim::SeatHighCards,
        Maxim::MakeASpace,
        Maxim::UncoverCards,
        Maxim::DigForLowCards,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub game: Game,
    pub maxim: Maxim,
    /// How many more games in a hundred are won by keeping it than by breaking it, from `patience audit-lessons`.
    pub gain: u8,
}

impl Lesson {
    pub const STEPS: usize = 3;

    /// In the order in which to take them.
    pub fn all(family: Family) -> impl Iterator<Item = Lesson> {
        use Maxim::*;
        let (game, taught): (_, &[_]) = match family {
            // The smallest rule set, and the one that a newcomer meets first.
            Family::Triangle => (
                Game::TRIANGLE_ONE_DECK,
                &[
                    (PlayTheWaste, 39),
                    (WasteHome, 13),
                    (SeatTheKing, 7),
                    (MakeRoom, 2),
                    (UncoverCards, 9),
                    (DigForLowCards, 12),
                ],
            ),
            Family::Darwin => (
                Game::DARWIN,
                &[(WasteHome, 59), (PlayTheWaste, 41), (SeatTheKing, 6), (SeatHighCards, 15), (MakeASpace, 3)],
            ),
        };
        taught.iter().map(move |&(maxim, gain)| Lesson { game, maxim, gain })
    }

    /// The one that the puzzle is a step of.
    pub fn of(puzzle: &Puzzle) -> Option<Lesson> {
        Lesson::all(puzzle.deal.game.family()).find(|lesson| puzzle.kind == Kind::Lesson(lesson.maxim))
    }

    pub fn steps(self) -> impl Iterator<Item = Puzzle> {
        puzzles::listed(self.game).filter(move |puzzle| puzzle.kind == Kind::Lesson(self.maxim))
    }
}
