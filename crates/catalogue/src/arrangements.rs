//! One game's arranged deals, to check or to add to.

use patience_core::{Face, Game, Move, Position};

use crate::shard::List;
use crate::{LineError, arranged, line};

pub struct Arrangements {
    game: Game,
    records: Vec<Vec<u8>>,
}

impl Arrangements {
    /// `file` gives the contents of a file by name. The deals end where the files do.
    pub fn read(game: Game, mut file: impl FnMut(&str) -> Option<Vec<u8>>) -> Arrangements {
        let mut record =
            |place| Some(List::Arranged.record(&file(&List::Arranged.file_name(game, place))?, place)?.to_vec());
        Arrangements { game, records: (0..).map_while(&mut record).collect() }
    }

    pub fn count(&self) -> usize {
        self.records.len()
    }

    /// Only the [retired](arranged::RETIRED) deals.
    pub fn retired(mut self) -> Arrangements {
        self.records.truncate(arranged::RETIRED.into());
        self
    }

    /// Each deal's opening position and its line, replayed to a win.
    pub fn lines(&self) -> impl Iterator<Item = Result<(Position, Vec<Move>), LineError>> {
        self.records.iter().map(|record| {
            let record = arranged::split(self.game, record)?;
            let start = Position::dealt(self.game, &record.pack).or(Err(LineError::BadPack))?;
            line::decode(&start, record.line).map(|line| (start, line))
        })
    }

    /// Adds a deal at the end, if the line wins it.
    pub fn push(&mut self, pack: &[Face], line: &[Move]) -> Result<(), LineError> {
        let start = Position::dealt(self.game, pack).or(Err(LineError::BadPack))?;
        self.records.push([arranged::encode_pack(pack), line::encode(&start, line)?].concat());
        Ok(())
    }

    /// Names and contents.
    pub fn files(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        List::Arranged.files(self.game, &self.records)
    }
}
