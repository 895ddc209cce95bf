//! Deals known to be winnable. The lists are built in; winning lines are in files that the caller fetches,
//! or that the `built-in` feature adds.
//!
//! The functions here are for the deals that the solver wins, seeing the stock. [`fair`] has those that can be won without.
//!
//! ```
//! use patience_catalogue::{daily, line_file, read_line};
//! use patience_core::{Deal, Game};
//!
//! let deal = Deal { game: Game::DARWIN, seed: daily(Game::DARWIN, 20_000) };
//! let file = line_file(deal).ok_or("not in the catalogue")?;
//! // The site's `catalogue` folder is this crate's `data`.
//! let line = read_line(deal, &std::fs::read(file.replace("catalogue/", "data/"))?)?;
//! assert!(deal.position().after(&line)?.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod arranged;
#[cfg(any(feature = "edit", test))]
mod arrangements;
mod editions;
pub mod fair;
mod index;
pub mod lessons;
mod line;
pub mod puzzles;
mod shard;
mod varint;
#[cfg(any(feature = "edit", test))]
mod volume;

use patience_core::{Deal, Game, Move, Seed};

#[cfg(any(feature = "edit", test))]
pub use arrangements::Arrangements;
use editions::Edition;
pub use index::{Difficulty, GradedSeed};
pub use line::LineError;
use shard::List;
#[cfg(any(feature = "edit", test))]
pub use volume::{Volume, VolumeError};

/// The days step through the daily deals by this prime, so that neighbours in the list are far apart in time.
const DAILY_STRIDE: usize = 383;

/// A game's winnable deals, by rising seed. Later releases only add to the end.
pub fn entries(game: Game) -> impl Iterator<Item = GradedSeed> {
    index::read(Edition::of(game).winnable_index)
}

fn find(deal: Deal) -> Option<(usize, GradedSeed)> {
    entries(deal.game).enumerate().find(|(_, entry)| entry.seed == deal.seed)
}

/// The grade of a deal, if it is in the catalogue.
pub fn difficulty(deal: Deal) -> Option<Difficulty> {
    find(deal).map(|(_, entry)| entry.difficulty)
}

/// The deal of a day, counted from 1970-01-01. None comes round again within 500 days.
pub fn daily(game: Game, day: u32) -> Seed {
    let cycle = entries(game).take(Edition::of(game).winnable_dailies).count().max(1);
    entries(game).nth(day as usize % cycle * DAILY_STRIDE % cycle).map_or(Seed::MIN, |entry| entry.seed)
}

/// The file with the deal's winning line, relative to the site's root, if the deal is in the catalogue.
pub fn line_file(deal: Deal) -> Option<String> {
    find(deal).map(|(place, _)| List::Winnable.path(deal.game, place))
}

/// The deal's winning line, given the contents of its [`line_file`]. The line is replayed, and wins.
pub fn read_line(deal: Deal, file: &[u8]) -> Result<Vec<Move>, LineError> {
    let (place, _) = find(deal).ok_or(LineError::NotInCatalogue)?;
    line::decode(&deal.position(), List::Winnable.record(file, place).ok_or(LineError::Truncated)?)
}

/// The contents of a file that this crate names, such as a [`line_file`].
#[cfg(feature = "built-in")]
pub fn built_in_file(path: &str) -> Option<&'static [u8]> {
    static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/data");
    Some(FILES.get_file(path.strip_prefix("catalogue/")?)?.contents())
}
