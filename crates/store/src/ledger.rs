//! Every game's [`Standing`] and every solved puzzle, so that the records need not read every game's moves.
//!
//! It is only a cache. Each use first reads the games written since the last, and a lost one is made again.

use std::collections::{BTreeMap, HashSet};

use patience_app::play::Play;
use patience_app::records::{Outcome, Records, Standing};
use patience_app::time::Stamp;
use patience_app::{Batch, StorageFault};
use patience_core::{DealId, Game};
use serde::{Deserialize, Serialize};
use serde_with::{As, Bytes};

use crate::database::{Database, Scan, Store, Transaction};
use crate::games::{read_play, read_profile, scan_plays};
use crate::schema;

/// Change it with [`Entry`], or with what a standing means.
const KEY: &str = "ledger-2";
/// Fewer games than this are quicker to read again than the ledger is to write.
const WORTH_WRITING: usize = 50;

#[derive(Serialize, Deserialize)]
struct Stored {
    serial: u64,
    /// [`Entry`]s in postcard's format, which is read many times faster than as many objects.
    #[serde(with = "As::<Bytes>")]
    entries: Vec<u8>,
    solved: Vec<(schema::Deal, Stamp)>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    deal: schema::Deal,
    win: Option<schema::Win>,
    given_up: bool,
    at: Stamp,
    days: Vec<u32>,
    open_stock: bool,
}

#[derive(Clone, Default)]
pub struct Ledger {
    /// Of the latest write that it has taken in.
    serial: u64,
    /// In order of time, which spares the records most of their sorting.
    standings: Vec<Standing>,
    solved: BTreeMap<DealId, Stamp>,
    /// The page's unsaved games, merged with their stored copies. They stand in for those.
    unsaved: Vec<Play>,
    unsaved_standings: Vec<Standing>,
    taken_in_since_written: usize,
}

impl Ledger {
    /// Catches up with the database, as far as that works, and with what the page has not saved.
    pub async fn update(&mut self, database: &impl Database, unsaved: &Batch) {
        self.unsaved = unsaved.plays.clone();
        if self.read(database).await.is_ok()
            && self.taken_in_since_written >= WORTH_WRITING
            && self.write(database).await.is_ok()
        {
            self.taken_in_since_written = 0;
        }
        self.unsaved_standings = self.unsaved.iter().filter_map(Standing::of).collect();
    }

    pub fn standings(&self) -> impl Iterator<Item = &Standing> {
        let unsaved = &self.unsaved_standings;
        self.standings.iter().filter(|stored| unsaved.iter().all(|newer| newer.deal != stored.deal)).chain(unsaved)
    }

    /// Of the games with the stock face down.
    pub fn records(&self, game: Game, since: Stamp) -> Records {
        Records::of(self.standings().filter(|it| it.deal.game == game && !it.open_stock), since)
    }

    pub fn open_stock_records(&self, game: Game, since: Stamp) -> Records {
        Records::of(self.standings().filter(|it| it.deal.game == game && it.open_stock), since)
    }

    /// With the time at which each was first solved.
    pub fn solved_puzzles(&self) -> BTreeMap<DealId, Stamp> {
        self.solved.clone().into_iter().chain(solved_among(&self.unsaved)).collect()
    }

    async fn read(&mut self, database: &impl Database) -> Result<(), StorageFault> {
        let transaction = database.begin(false).await?;
        let (_, serial) = read_profile(&transaction, &mut Vec::new()).await?;
        if self.serial == 0
            && let Some(Ok(stored)) = transaction.get::<Stored>(Store::Singles, KEY).await?
            && let Ok(entries) = postcard::from_bytes::<Vec<Entry>>(&stored.entries)
        {
            (self.serial, self.standings) = (stored.serial, entries.into_iter().map(Standing::from).collect());
            self.solved = stored.solved.into_iter().map(|(deal, at)| (deal.into(), at)).collect();
        }
        // The database has been cleared, or has lost its count.
        if serial < self.serial {
            (self.serial, self.standings, self.solved) = Default::default();
        }
        let written = scan_plays(&transaction, Scan::WrittenAfter(self.serial), &mut Vec::new()).await?;
        if !written.is_empty() {
            let deals: HashSet<_> = written.iter().map(|play| play.deal).collect();
            self.standings.retain(|standing| !deals.contains(&standing.deal));
            self.standings.extend(written.iter().filter_map(Standing::of));
            self.solved.extend(solved_among(&written));
            self.standings.sort_by_key(|standing| standing.at);
        }
        self.serial = serial;
        self.taken_in_since_written += written.len();
        for play in &mut self.unsaved {
            read_play(&transaction, play.deal, &mut Vec::new()).await?.inspect(|stored| play.merge(stored));
        }
        Ok(())
    }

    async fn write(&self, database: &impl Database) -> Result<(), StorageFault> {
        let entries: Vec<_> = self.standings.iter().map(Entry::from).collect();
        let entries = postcard::to_allocvec(&entries).expect("postcard can write these types");
        let transaction = database.begin(true).await?;
        let solved = self.solved.iter().map(|(&deal, &at)| (deal.into(), at)).collect();
        transaction.put(Store::Singles, KEY, &Stored { serial: self.serial, entries, solved })?;
        transaction.commit().await
    }
}

fn solved_among(plays: &[Play]) -> impl Iterator<Item = (DealId, Stamp)> {
    plays.iter().filter_map(|play| Some((play.deal, play.puzzle_solved?)))
}

impl From<&Standing> for Entry {
    fn from(standing: &Standing) -> Entry {
        Entry {
            deal: standing.deal.into(),
            win: if let Outcome::Won(win) = standing.outcome { Some(win.into()) } else { None },
            given_up: standing.outcome == Outcome::GivenUp,
            at: standing.at,
            days: standing.days.clone(),
            open_stock: standing.open_stock,
        }
    }
}

impl From<Entry> for Standing {
    fn from(entry: Entry) -> Standing {
        let outcome = match entry.win {
            Some(win) => Outcome::Won(win.into()),
            None if entry.given_up => Outcome::GivenUp,
            None => Outcome::Open,
        };
        Standing { deal: entry.deal.into(), outcome, at: entry.at, days: entry.days, open_stock: entry.open_stock }
    }
}
