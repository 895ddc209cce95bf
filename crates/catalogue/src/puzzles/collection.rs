//! All of a game's puzzles, to change and write back.

use patience_core::{Deal, Game};

use super::{GRADES, Kind, Problem, Puzzle, read_list};
use crate::shard::List;
use crate::{Difficulty, varint};

pub struct Collection {
    game: Game,
    list: Vec<u8>,
    records: Vec<Vec<u8>>,
}

impl Collection {
    pub fn new(game: Game) -> Collection {
        Collection { game, list: Vec::new(), records: Vec::new() }
    }

    /// `file` gives the contents of a file by its name. None if one is missing or cut short.
    pub fn read(game: Game, file: impl Fn(&str) -> Option<Vec<u8>>) -> Option<Collection> {
        let list = file(&Collection::index_file(game))?;
        let record = |Puzzle { place, .. }| {
            Some(List::Puzzles.record(&file(&List::Puzzles.file_name(game, place))?, place)?.to_vec())
        };
        let records = read_list(game, &list).map(record).collect::<Option<_>>()?;
        Some(Collection { game, list, records })
    }

    pub fn index_file(game: Game) -> String {
        format!("{}.index", List::Puzzles.stem(game))
    }

    /// With the steps of the lessons.
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        read_list(self.game, &self.list)
    }

    pub fn problem(&self, puzzle: &Puzzle) -> Option<Problem> {
        Problem::read(&puzzle.deal.position(), puzzle.kind, self.records.get(puzzle.place)?).ok()
    }

    /// None if the moves are not legal, or the seed is over 89 million.
    pub fn push(
        &mut self,
        deal: Deal,
        kind: Kind,
        (difficulty, theme, rating): (Difficulty, usize, u16),
        problem: &Problem,
    ) -> Option<()> {
        let (record, mut entry) = (problem.record(&deal.position())?, Vec::new());
        let name = deal.seed.number() * u128::from(GRADES) + difficulty as u128;
        for number in [name, Kind::all().position(|other| other == kind)? as u128, theme as u128, rating.into()] {
            varint::write(number, &mut entry)?;
        }
        self.list.extend(entry);
        self.records.push(record);
        Some(())
    }

    /// Their names and contents. The list comes last, so that stopping at any moment leaves a sound collection.
    pub fn files(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        List::Puzzles.files(self.game, &self.records).chain([(Collection::index_file(self.game), self.list.clone())])
    }
}
