//! One of a game's lists of seeds, to check or to add to.

use std::{error::Error, fmt};

use patience_core::{Deal, Game, Move, Seed};

use crate::shard::List;
use crate::{GradedSeed, LineError, index, line, varint};

pub struct Volume {
    list: List,
    game: Game,
    index: Vec<u8>,
    /// Encoded, in the order of the index.
    lines: Vec<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VolumeError {
    /// The file of this name is missing, or ends too soon.
    Damaged(String),
    BadLine(Seed, LineError),
    /// Seeds must rise, and by less than 89 million at a time.
    OutOfOrder(Seed),
}

impl fmt::Display for VolumeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            VolumeError::Damaged(name) => write!(f, "{name} is missing or cut short"),
            VolumeError::BadLine(seed, error) => write!(f, "seed {seed}: {error}"),
            VolumeError::OutOfOrder(seed) => write!(f, "seed {seed} cannot follow the last in the index"),
        }
    }
}

impl Error for VolumeError {}

impl Volume {
    pub fn new(game: Game) -> Volume {
        Volume { list: List::Winnable, game, index: Vec::new(), lines: Vec::new() }
    }

    /// An empty list of [`fair`](crate::fair) deals.
    pub fn fair(game: Game) -> Volume {
        Volume { list: List::Fair, ..Volume::new(game) }
    }

    pub fn index_name(game: Game) -> String {
        Volume::new(game).index_file()
    }

    pub fn index_file(&self) -> String {
        format!("{}.index", self.list.stem(self.game))
    }

    /// [`Volume::new`], reloaded.
    pub fn read(game: Game, file: impl FnMut(&str) -> Option<Vec<u8>>) -> Result<Volume, VolumeError> {
        Volume::new(game).reload(file)
    }

    /// `file` gives the contents of a file by name. Lines beyond the index, left by an interrupted save, are dropped.
    pub fn reload(self, mut file: impl FnMut(&str) -> Option<Vec<u8>>) -> Result<Volume, VolumeError> {
        let (list, game, index_name) = (self.list, self.game, self.index_file());
        let index =
            file(&index_name).filter(|index| index.last().is_none_or(|&byte| varint::read(&mut &[byte][..]).is_some()));
        let index = index.ok_or(VolumeError::Damaged(index_name))?;
        let (mut lines, mut contents) = (Vec::new(), Vec::new());
        for place in 0..index::read(&index).count() {
            let name = list.file_name(game, place);
            if place % list.per_file() == 0 {
                contents = file(&name).unwrap_or_default();
            }
            lines.push(list.record(&contents, place).ok_or(VolumeError::Damaged(name))?.to_vec());
        }
        Ok(Volume { list, game, index, lines })
    }

    pub fn entries(&self) -> impl Iterator<Item = GradedSeed> {
        index::read(&self.index)
    }

    /// Each entry's line, replayed to a win.
    pub fn lines(&self) -> impl Iterator<Item = Result<(GradedSeed, Vec<Move>), VolumeError>> {
        self.entries().zip(&self.lines).map(|(entry, bytes)| {
            let line = line::decode(&Deal { game: self.game, seed: entry.seed }.position(), bytes);
            Ok((entry, line.map_err(|error| VolumeError::BadLine(entry.seed, error))?))
        })
    }

    /// Adds an entry at the end, if the line wins its deal.
    pub fn push(&mut self, entry: GradedSeed, line: &[Move]) -> Result<(), VolumeError> {
        let bytes = line::encode(&Deal { game: self.game, seed: entry.seed }.position(), line);
        let bytes = bytes.map_err(|error| VolumeError::BadLine(entry.seed, error))?;
        index::append(entry, &mut self.index).ok_or(VolumeError::OutOfOrder(entry.seed))?;
        self.lines.push(bytes);
        Ok(())
    }

    /// Names and contents. The index is last, so that saving in this order never lists a deal without its line.
    pub fn files(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.list.files(self.game, &self.lines).chain([(self.index_file(), self.index.clone())])
    }
}
