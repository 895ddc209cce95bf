//! Every game's [`Standing`] and every solved puzzle, so that the records need not read every game's moves.
//!
//! It is only a cache. Each use first reads the games written since the last, and a lost one is made again.

use std::collections::BTreeMap;

use patience_app::play::{FirstTry, Play};
use patience_app::records::Standing;
use patience_app::records::dailies::Dailies;
use patience_app::records::drills::Drills;
use patience_app::records::progress::Coached;
use patience_app::records::puzzles::PuzzleRecord;
use patience_app::time::Day;
use patience_app::{Batch, StorageFault};
use patience_core::DealId;
use serde::{Deserialize, Serialize};
use serde_with::{As, Bytes};

use crate::reading::{Reader, keys_of};
use crate::{Database, GAMES_AT_A_TIME, Keys, Store, Transaction};

/// Change it with [`Summary`], or with what a standing means.
const KEY: &str = "ledger-5";
/// Fewer games than this are quicker to read again than the ledger is to write.
const WORTH_WRITING: usize = 50;

#[derive(Serialize, Deserialize)]
struct Cached {
    serial: u64,
    /// In postcard's format, which is read many times faster than as many objects.
    #[serde(with = "As::<Bytes>")]
    summaries: Vec<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Summary {
    standing: Option<Standing>,
    /// If the deal's puzzle is solved, the days that it has won.
    puzzle: Option<Vec<Day>>,
    first_try: Option<FirstTry>,
    coached: Option<Coached>,
}

type Summaries = BTreeMap<DealId, Summary>;

fn summary(play: &Play) -> (DealId, Summary) {
    let puzzle = play.puzzle.solved.map(|_| play.puzzle.days_won.iter().copied().collect());
    (
        play.deal,
        Summary {
            standing: Standing::of(play),
            puzzle,
            first_try: play.puzzle.rated_try(),
            coached: Coached::of(play),
        },
    )
}

#[derive(Clone, Default)]
pub struct Ledger {
    /// Of the latest write that it has taken in.
    serial: u64,
    stored: Summaries,
    /// The page's unsaved games, merged with their stored copies. They stand in for those.
    unsaved: Summaries,
    taken_in_since_written: usize,
}

impl Ledger {
    /// Catches up with the database, as far as that works, and with what the page has not saved.
    pub async fn update(&mut self, database: &impl Database, unsaved: &Batch) {
        let mut unsaved = unsaved.clone();
        if self.read(database, &mut unsaved).await.is_ok()
            && self.taken_in_since_written >= WORTH_WRITING
            && self.write(database).await.is_ok()
        {
            self.taken_in_since_written = 0;
        }
        self.unsaved = unsaved.plays.values().map(summary).collect();
    }

    fn summaries(&self) -> impl Iterator<Item = (&DealId, &Summary)> {
        self.stored.iter().filter(|(deal, _)| !self.unsaved.contains_key(deal)).chain(&self.unsaved)
    }

    pub fn standings(&self) -> impl Iterator<Item = &Standing> {
        self.summaries().filter_map(|(_, summary)| summary.standing.as_ref())
    }

    pub fn coached(&self) -> impl Iterator<Item = &Coached> {
        self.summaries().filter_map(|(_, summary)| summary.coached.as_ref())
    }

    pub fn drills(&self, today: Day) -> Drills {
        Drills::of(self.coached().flat_map(|game| &game.drills), today)
    }

    pub fn solved_puzzles(&self) -> impl Iterator<Item = DealId> {
        self.summaries().filter(|(_, summary)| summary.puzzle.is_some()).map(|(&deal, _)| deal)
    }

    pub fn puzzles(&self) -> PuzzleRecord {
        PuzzleRecord::of(self.solved_puzzles(), self.summaries().filter_map(|(&deal, it)| Some((it.first_try?, deal))))
    }

    pub fn dailies(&self) -> Dailies {
        Dailies::of(self.standings(), self.summaries().flat_map(|(_, it)| it.puzzle.iter().flatten().copied()))
    }

    async fn read(&mut self, database: &impl Database, unsaved: &mut Batch) -> Result<(), StorageFault> {
        let mut reader = Reader::begin(database, false).await?;
        if self.serial == 0
            && let Some(Some(Ok(cached))) = reader.transaction.get::<Cached>(Store::Singles, &[KEY.into()]).await?.pop()
            && let Ok(stored) = postcard::from_bytes(&cached.summaries)
        {
            (self.serial, self.stored) = (cached.serial, stored);
        }
        // The database has been cleared, or has lost its count.
        if reader.serial < self.serial {
            (self.serial, self.stored) = Default::default();
        }
        let written = reader.transaction.keys(Keys::WrittenAfter(self.serial)).await?;
        for keys in written.chunks(GAMES_AT_A_TIME) {
            self.stored.extend(reader.plays(keys).await?.iter().flatten().map(summary));
        }
        self.serial = reader.serial;
        self.taken_in_since_written += written.len();
        for keys in keys_of(unsaved.plays.keys()).chunks(GAMES_AT_A_TIME) {
            reader.plays(keys).await?.into_iter().flatten().for_each(|stored| unsaved.add(stored));
        }
        Ok(())
    }

    async fn write(&self, database: &impl Database) -> Result<(), StorageFault> {
        let summaries = postcard::to_allocvec(&self.stored).expect("postcard can write these types");
        let transaction = database.begin(true).await?;
        transaction.put(Store::Singles, KEY, &Cached { serial: self.serial, summaries })?;
        transaction.commit().await
    }
}
