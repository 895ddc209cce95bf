//! Endings of real deals, with the stock used up, where a tempting move loses and there is a win to find.
//!
//! A deal has at most one puzzle, so the deal names it. A game's file holds, for each puzzle, three numbers and some
//! bytes: `3 * seed + grade`, how many moves lead to the ending, the length of those moves in bytes, and the moves in
//! the form of a stored line.

use patience_core::{Deal, DealId, Game, Move, Seed};

use crate::editions::Edition;
use crate::fair::FIRST_RELEASE;
use crate::{DAILY_STRIDE, Difficulty, LineError, line, varint};

/// How many of the first puzzles of each game and grade are daily ones. That number must never change.
const DAILY_PER_GRADE: usize = 13;
/// So many of the first rule sets take turns. One added later must not change the past days' puzzles.
const DAILY_GAMES: usize = 5;
const GRADES: u32 = Difficulty::ALL.len() as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle<Bytes = &'static [u8]> {
    pub deal: Deal,
    pub difficulty: Difficulty,
    /// Counts the game's puzzles of this grade, from 1.
    pub number: usize,
    length: usize,
    encoded: Bytes,
}

impl Puzzle<&[u8]> {
    /// From the deal to the ending.
    pub fn moves(&self) -> Result<Vec<Move>, LineError> {
        line::decode_until(&self.deal.position(), self.encoded, |_, made| made == self.length)
    }
}

/// A game's puzzles, by rising seed. Later releases only add to the end.
pub fn entries(game: Game) -> impl Iterator<Item = Puzzle> {
    read(game, Edition::of(game).puzzles)
}

/// The puzzles of a file, as far as it can be read.
pub fn read(game: Game, mut bytes: &[u8]) -> impl Iterator<Item = Puzzle<&[u8]>> {
    let mut counts = [0; GRADES as usize];
    std::iter::from_fn(move || {
        let [name, length, size] = [(); 3].map(|()| varint::read(&mut bytes));
        let (seed, grade) = (Seed::new((name? / GRADES).into()).ok()?, (name? % GRADES) as usize);
        counts[grade] += 1;
        let (deal, encoded) = (Deal { game, seed }, bytes.split_off(..size? as usize)?);
        Some(Puzzle {
            deal,
            difficulty: Difficulty::ALL[grade],
            number: counts[grade],
            length: length? as usize,
            encoded,
        })
    })
}

pub fn find(deal: DealId) -> Option<Puzzle> {
    entries(deal.game).find(|puzzle| DealId::from(puzzle.deal) == deal)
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
    let puzzle = find(deal).filter(|puzzle| puzzle.number <= DAILY_PER_GRADE)?;
    (FIRST_RELEASE..=until).rfind(|&day| daily_place(day) == Some((deal.game, puzzle.difficulty, puzzle.number)))
}

/// A puzzle's part of its game's file. None if the moves are not legal, or the seed is over 89 million.
#[cfg(any(feature = "edit", test))]
pub fn encode(deal: Deal, difficulty: Difficulty, moves: &[Move]) -> Option<Vec<u8>> {
    let (encoded, mut record) = (line::encode_any(&deal.position(), moves).ok()?.0, Vec::new());
    for number in
        [deal.seed.number() * u128::from(GRADES) + difficulty as u128, moves.len() as u128, encoded.len() as u128]
    {
        varint::write(number, &mut record)?;
    }
    Some([record, encoded].concat())
}
