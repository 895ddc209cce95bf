//! A file of winning lines, in the order of the index: for each, its length in bytes and then the bytes.

use patience_core::Game;

use crate::varint;

pub const LINES: usize = 100;

/// The name of the file for this place in the index.
pub fn name(game: Game, place: usize) -> String {
    format!("{}-{:02}.bin", game.id(), place / LINES)
}

/// The encoded line for this place in the index.
pub fn line(mut file: &[u8], place: usize) -> Option<&[u8]> {
    let mut lines = std::iter::from_fn(|| {
        let length = varint::read(&mut file)? as usize;
        file.split_off(..length)
    });
    lines.nth(place % LINES)
}
