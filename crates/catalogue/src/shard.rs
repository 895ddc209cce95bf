//! A list's records, cut into files: each holds, for each record, its length in bytes and then the bytes.

use patience_core::Game;

use crate::varint;

/// The lists of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// Seeds that the solver wins, seeing the stock.
    Winnable,
    /// Seeds that the fair player wins.
    Fair,
    /// Arranged deals, which the fair player wins too.
    Arranged,
    Puzzles,
}

impl List {
    /// The records in each file. The page has to wait for an arranged deal's file, so those are small.
    pub(crate) fn per_file(self) -> usize {
        if self == List::Arranged { 20 } else { 100 }
    }

    /// What the names of the list's files start with.
    pub(crate) fn stem(self, game: Game) -> String {
        match self {
            List::Winnable => game.to_string(),
            List::Fair => format!("{game}-fair"),
            List::Arranged => format!("{game}-arranged"),
            List::Puzzles => format!("{game}-puzzles"),
        }
    }

    /// The name of the file for this place in the list.
    pub(crate) fn file_name(self, game: Game, place: usize) -> String {
        format!("{}-{:02}.bin", self.stem(game), place / self.per_file())
    }

    /// The same, from the site's root.
    pub(crate) fn path(self, game: Game, place: usize) -> String {
        format!("catalogue/{}", self.file_name(game, place))
    }

    /// The record for this place in the list.
    pub(crate) fn record(self, mut file: &[u8], place: usize) -> Option<&[u8]> {
        let mut records = std::iter::from_fn(|| {
            let length = varint::read(&mut file)? as usize;
            file.split_off(..length)
        });
        records.nth(place % self.per_file())
    }

    /// The names and contents of the files that hold these records.
    #[cfg(any(feature = "edit", test))]
    pub(crate) fn files(self, game: Game, records: &[Vec<u8>]) -> impl Iterator<Item = (String, Vec<u8>)> {
        records.chunks(self.per_file()).enumerate().map(move |(number, records)| {
            let mut file = Vec::new();
            for record in records {
                varint::write(record.len() as u128, &mut file);
                file.extend(record);
            }
            (self.file_name(game, number * self.per_file()), file)
        })
    }
}
