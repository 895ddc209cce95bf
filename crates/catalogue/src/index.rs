//! The list of a game's deals: for each, one number, `3 * seeds skipped + grade`.

use patience_core::Seed;

use crate::varint;

/// How forgiving a deal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    /// In lower case: `easy`, `medium` or `hard`.
    pub fn name(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradedSeed {
    pub seed: Seed,
    pub difficulty: Difficulty,
}

const GRADES: u32 = Difficulty::ALL.len() as u32;

pub fn read(mut bytes: &[u8]) -> impl Iterator<Item = GradedSeed> {
    let mut seed = 0;
    std::iter::from_fn(move || {
        let number = varint::read(&mut bytes)?;
        seed += u128::from(number / GRADES + 1);
        Some(GradedSeed { seed: Seed::new(seed).ok()?, difficulty: Difficulty::ALL[(number % GRADES) as usize] })
    })
}

/// Fails unless the entry's seed comes after the last, and not too far after.
#[cfg(any(feature = "edit", test))]
pub fn append(entry: GradedSeed, bytes: &mut Vec<u8>) -> Option<()> {
    let last = read(bytes).last().map_or(0, |entry| entry.seed.number());
    let skipped = entry.seed.number().checked_sub(last + 1)?;
    varint::write(skipped * u128::from(GRADES) + entry.difficulty as u128, bytes)
}
