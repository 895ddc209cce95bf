//! Names for deals of both kinds: shuffled by a seed, and arranged.

use std::{fmt, str::FromStr};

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
        let number = digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()));
        number.map(DealName::Arranged).ok_or(SeedError::NotANumber)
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
