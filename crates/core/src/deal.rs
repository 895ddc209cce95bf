//! From a seed to the opening position.

use std::{cmp::Ordering, error::Error, fmt, str::FromStr};

use crate::{Card, Column, Face, Game, Pile, Position, SetupError, Tableau, shuffle::shuffled};

/// A deal's number, from 1 to 10^21 - 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(u128);

impl Seed {
    pub const MIN: Seed = Seed(1);
    pub const MAX: Seed = Seed(10u128.pow(21) - 1);

    pub fn new(number: u128) -> Result<Seed, SeedError> {
        (Seed::MIN.0..=Seed::MAX.0).contains(&number).then_some(Seed(number)).ok_or(SeedError::OutOfRange)
    }

    pub fn number(self) -> u128 {
        self.0
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedError {
    NotANumber,
    OutOfRange,
    /// It has the form of an arranged deal's name, with a number far beyond any.
    NoSuchArranged,
}

impl fmt::Display for SeedError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            SeedError::NoSuchArranged => "there is no arranged deal with that number",
            SeedError::NotANumber => "a seed is a whole number, such as 123",
            SeedError::OutOfRange => "a seed is at least 1 and has at most 21 digits",
        })
    }
}

impl Error for SeedError {}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Seed, SeedError> {
        let digits = text.strip_prefix('-').unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(SeedError::NotANumber);
        }
        text.parse().map_or(Err(SeedError::OutOfRange), Seed::new)
    }
}

/// Everything that decides how the cards lie at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    pub game: Game,
    pub seed: Seed,
}

impl Deal {
    pub fn position(self) -> Position {
        Position::deal_out(self.game, &self.pack())
    }

    /// The shuffled cards. They are dealt from the end.
    pub fn pack(self) -> Vec<Face> {
        shuffled(self.game.rules().decks, self.seed)
    }
}

impl Position {
    /// Deals from the end of a pack that is in an order of the caller's choosing.
    pub fn dealt(game: Game, pack: &[Face]) -> Result<Position, SetupError> {
        for face in Face::deck() {
            match pack.iter().filter(|&&other| other == face).count().cmp(&game.rules().decks) {
                Ordering::Less => return Err(SetupError::MissingFromPack(face)),
                Ordering::Equal => {}
                Ordering::Greater => return Err(SetupError::TooManyCopies(face)),
            }
        }
        Ok(Position::deal_out(game, pack))
    }

    fn deal_out(game: Game, pack: &[Face]) -> Position {
        let mut deck: Vec<Card> = Card::numbered(pack.iter().rev().copied()).collect();
        deck.reverse();
        let rounds: Vec<_> = match game.rules().tableau {
            Tableau::Triangle { filled } => (1..filled).chain([0]).map(|first| first..filled).collect(),
            Tableau::Block { rows } => vec![0..Column::COUNT; rows],
        };
        let mut position = Position::empty(game);
        for column in rounds.into_iter().flatten().filter_map(Column::new) {
            position.pile_mut(column.into()).extend(deck.pop());
        }
        *position.pile_mut(Pile::Stock) = deck;
        position
    }
}
