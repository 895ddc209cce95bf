//! Positions of real deals to solve: endings, choices of the middle game, and the steps of [lessons](crate::lessons).
//!
//! A deal has at most one, so the deal names it. The list is built in, and holds four numbers for each: `3 * seed +
//! grade`, its kind, its theme and its rating. The [`Problem`] itself is in a file that the caller fetches.

#[cfg(any(feature = "edit", test))]
mod collection;
mod problem;

use patience_core::{Deal, DealId, Game, Seed};

#[cfg(any(feature = "edit", test))]
pub use collection::Collection;
pub use problem::{Problem, Verdicts, Wrong};

use crate::editions::Edition;
use crate::fair::FIRST_RELEASE;
use crate::lessons::Maxim;
use crate::shard::List;
use crate::{DAILY_STRIDE, Difficulty, LineError, varint};

/// How many of the first puzzles of each game and grade are daily ones. That number must never change.
const DAILY_PER_GRADE: usize = 13;
/// So many of the first rule sets take turns. One added later must not change the past days' puzzles.
const DAILY_GAMES: usize = 5;
const GRADES: u32 = Difficulty::ALL.len() as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The stock is used up, and there is a win to find.
    Ending,
    /// There is a stock left, and a turn to play, up to the next draw.
    MiddleGame,
    /// The same, as a step of a lesson.
    Lesson(Maxim),
}

impl Kind {
    /// In the order of their numbers in the list.
    fn all() -> impl Iterator<Item = Kind> {
        [Kind::Ending, Kind::MiddleGame].into_iter().chain(Maxim::ALL.map(Kind::Lesson))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub deal: Deal,
    pub kind: Kind,
    pub difficulty: Difficulty,
    /// Counts the game's puzzles of this grade, or else the steps of its lesson, from 1.
    pub number: usize,
    /// A place in the coach's `Theme::ALL`.
    pub theme: usize,
    /// On the scale of Elo and Glicko.
    pub rating: u16,
    place: usize,
}

impl Puzzle {
    /// The file with its problem, relative to the site's root.
    pub fn file(&self) -> String {
        List::Puzzles.path(self.deal.game, self.place)
    }

    /// Given the contents of its [`file`](Puzzle::file). All of the moves are replayed.
    pub fn read(&self, file: &[u8]) -> Result<Problem, LineError> {
        let record = List::Puzzles.record(file, self.place).ok_or(LineError::Truncated)?;
        Problem::read(&self.deal.position(), self.kind, record)
    }

    #[cfg(feature = "built-in")]
    pub fn built_in(&self) -> Result<Problem, LineError> {
        self.read(crate::built_in_file(&self.file()).ok_or(LineError::NotInCatalogue)?)
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.kind, Kind::Lesson(_))
    }

    /// Whether it is the puzzle of some day.
    pub fn is_daily(&self) -> bool {
        !self.is_lesson() && self.number <= DAILY_PER_GRADE
    }
}

/// A game's puzzles, without the steps of its lessons. Later releases only add to the end.
pub fn entries(game: Game) -> impl Iterator<Item = Puzzle> {
    listed(game).filter(|puzzle| !puzzle.is_lesson())
}

pub(crate) fn listed(game: Game) -> impl Iterator<Item = Puzzle> {
    read_list(game, Edition::of(game).puzzles_index)
}

/// As far as it can be read.
fn read_list(game: Game, mut bytes: &[u8]) -> impl Iterator<Item = Puzzle> {
    let (mut of_grade, mut of_lesson) = ([0; GRADES as usize], [0; Maxim::ALL.len()]);
    (0..).map_while(move |place| {
        let [name, kind, theme, rating] = [(); 4].map(|()| varint::read(&mut bytes));
        let (seed, grade) = (Seed::new((name? / GRADES).into()).ok()?, (name? % GRADES) as usize);
        let kind = Kind::all().nth(kind? as usize)?;
        let count = if let Kind::Lesson(maxim) = kind { &mut of_lesson[maxim as usize] } else { &mut of_grade[grade] };
        *count += 1;
        Some(Puzzle {
            deal: Deal { game, seed },
            kind,
            difficulty: Difficulty::ALL[grade],
            number: *count,
            theme: theme? as usize,
            rating: rating?.try_into().ok()?,
            place,
        })
    })
}

/// The deal's puzzle, or its step of a lesson.
pub fn find(deal: DealId) -> Option<Puzzle> {
    listed(deal.game).find(|puzzle| DealId::from(puzzle.deal) == deal)
}

/// The rule set, the grade and the number of a day's puzzle. The rule sets take turns, and so do the grades.
fn daily_place(day: u32) -> Option<(Game, Difficulty, usize)> {
    let day = day as usize;
    let place = day / (DAILY_GAMES * Difficulty::ALL.len()) % DAILY_PER_GRADE * DAILY_STRIDE % DAILY_PER_GRADE;
    Some((Game::all().nth(day % DAILY_GAMES)?, Difficulty::ALL[day % Difficulty::ALL.len()], place + 1))
}

/// The puzzle of a day, counted from 1970-01-01. None comes round again within 195 days.
pub fn daily(day: u32) -> Option<Puzzle> {
    let (game, difficulty, number) = daily_place(day)?;
    entries(game).find(|puzzle| (puzzle.difficulty, puzzle.number) == (difficulty, number))
}

/// The latest day up to `until` on which this deal's puzzle was the daily one, from the day of the first release.
pub fn last_daily(deal: DealId, until: u32) -> Option<u32> {
    let puzzle = find(deal).filter(Puzzle::is_daily)?;
    (FIRST_RELEASE..=until).rfind(|&day| daily_place(day) == Some((deal.game, puzzle.difficulty, puzzle.number)))
}
