//! Names for deals of both kinds: shuffled by a seed, and arranged.

use std::{error::Error, fmt, str::FromStr};

use crate::{Deal, Game, Seed, SeedError};

/// What stands for a deal in a link: `123`, or `a123`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum DealName {
    Seed(Seed),
    /// No seed gives these cards. The catalogue has them, and says which numbers there are.
    Arranged(u16),
}

impl fmt::Display for DealName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            DealName::Seed(seed) => seed.fmt(f),
            DealName::Arranged(number) => write!(f, "a{number}"),
        }
    }
}

impl FromStr for DealName {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<DealName, SeedError> {
        let Some(digits) = text.strip_prefix(['a', 'A']) else { return text.parse().map(DealName::Seed) };
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(SeedError::NotANumber);
        }
        digits.parse().map(DealName::Arranged).or(Err(SeedError::NoSuchArranged))
    }
}

/// A deal of either kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealId {
    pub game: Game,
    pub name: DealName,
}

impl DealId {
    /// The deal, unless it is an arranged one.
    pub fn shuffled(self) -> Option<Deal> {
        match self.name {
            DealName::Seed(seed) => Some(Deal { game: self.game, seed }),
            DealName::Arranged(_) => None,
        }
    }
}

impl From<Deal> for DealId {
    fn from(Deal { game, seed }: Deal) -> DealId {
        DealId { game, name: DealName::Seed(seed) }
    }
}

/// `darwin/123`
impl fmt::Display for DealId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.game, self.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotADeal;

impl fmt::Display for NotADeal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a deal looks like darwin/123")
    }
}

impl Error for NotADeal {}

impl FromStr for DealId {
    type Err = NotADeal;

    fn from_str(text: &str) -> Result<DealId, NotADeal> {
        let read = |(game, name): (&str, &str)| Some(DealId { game: game.parse().ok()?, name: name.parse().ok()? });
        text.split_once('/').and_then(read).ok_or(NotADeal)
    }
}
