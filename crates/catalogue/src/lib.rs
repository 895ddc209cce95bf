//! Deals known to be winnable. The list is built in; winning lines are in files that the caller fetches.
//!
//! ```
//! use patience_catalogue::{daily, line_file, read_line};
//! use patience_core::{Deal, Game};
//!
//! let deal = Deal { game: Game::DARWIN, seed: daily(Game::DARWIN, 20_000) };
//! let file = line_file(deal).ok_or("not in the catalogue")?;
//! let line = read_line(deal, &std::fs::read(format!("../../static/{file}"))?)?;
//! assert!(deal.position().after(&line)?.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod index;
mod line;
mod shard;
mod varint;
#[cfg(any(feature = "edit", test))]
mod volume;

use patience_core::{Deal, Game, Move, Seed};

pub use index::{Difficulty, Entry};
pub use line::LineError;
#[cfg(any(feature = "edit", test))]
pub use volume::{Volume, VolumeError};

/// The days step through the daily deals by this prime, so that neighbours in the list are far apart in time.
const DAILY_STRIDE: usize = 383;

/// A game's index, and how many of its first entries are daily deals. That number must never change.
fn shipped(game: Game) -> (&'static [u8], usize) {
    macro_rules! index {
        ($id:literal) => {
            include_bytes!(concat!("../../../static/catalogue/", $id, ".index"))
        };
    }
    match game {
        Game::TRIANGLE => (index!("triangle"), 1000),
        Game::TRIANGLE_ONE_DECK => (index!("triangle-one-deck"), 1000),
        Game::DARWIN => (index!("darwin"), 500),
        Game::TRIANGLE_CLASSIC => (index!("triangle-classic"), 1000),
        Game::DARWIN_CLASSIC => (index!("darwin-classic"), 1000),
        _ => (&[], 0),
    }
}

/// A game's winnable deals, by rising seed. Later releases only add to the end.
pub fn entries(game: Game) -> impl Iterator<Item = Entry> {
    index::read(shipped(game).0)
}

fn find(deal: Deal) -> Option<(usize, Entry)> {
    entries(deal.game).enumerate().find(|(_, entry)| entry.seed == deal.seed)
}

/// The grade of a deal, if it is in the catalogue.
pub fn difficulty(deal: Deal) -> Option<Difficulty> {
    find(deal).map(|(_, entry)| entry.difficulty)
}

/// The deal of a day, counted from 1970-01-01. None comes round again within 500 days.
pub fn daily(game: Game, day: u32) -> Seed {
    let cycle = entries(game).take(shipped(game).1).count().max(1);
    entries(game).nth(day as usize % cycle * DAILY_STRIDE % cycle).map_or(Seed::MIN, |entry| entry.seed)
}

/// The file with the deal's winning line, relative to the site's root, if the deal is in the catalogue.
pub fn line_file(deal: Deal) -> Option<String> {
    find(deal).map(|(place, _)| ["catalogue/", &shard::name(deal.game, place)].concat())
}

/// The deal's winning line, given the contents of its [`line_file`]. The line is replayed, and wins.
pub fn read_line(deal: Deal, file: &[u8]) -> Result<Vec<Move>, LineError> {
    let (place, _) = find(deal).ok_or(LineError::NotInCatalogue)?;
    line::decode(deal, shard::line(file, place).ok_or(LineError::Truncated)?)
}
