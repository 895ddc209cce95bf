//! The rows of the database, of this format or the one before.

use patience_app::play::Play;
use patience_app::profile::Profile;
use patience_app::{Batch, StorageFault};
use patience_core::DealId;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::format2::{self, Resets};
use crate::{Database, Store, Transaction, Unreadable, VERSION, to_json};

pub const PROFILE: &str = "profile";

/// What the database holds under a key.
#[derive(Serialize, Deserialize)]
pub struct Row {
    pub version: u32,
    /// Counts the transactions that have changed the database; this is the one that wrote the row.
    pub serial: u64,
    /// Its place among the recent games: which list, and minus the time, so that the latest comes first.
    pub listed: Option<(String, f64)>,
    pub json: String,
}

impl Row {
    pub fn new(serial: u64, value: &impl Serialize) -> Row {
        Row { version: VERSION, serial, listed: None, json: to_json(value) }
    }
}

enum Read<New, Old> {
    Format3(New),
    Format2(Old),
}

/// A transaction, and the profile as it found it. A row that cannot be read counts as missing.
pub struct Reader<T> {
    pub transaction: T,
    pub profile: Profile,
    /// Of the latest write.
    pub serial: u64,
    /// Set while the database is in format 2, whose games depend on its profile.
    pub old_resets: Option<Resets>,
    pub unreadable: Vec<String>,
}

impl<T: Transaction> Reader<T> {
    pub async fn begin(database: &impl Database<Transaction = T>, writes: bool) -> Result<Reader<T>, StorageFault> {
        let transaction = database.begin(writes).await?;
        let row = transaction.get(Store::Singles, &[PROFILE.into()]).await?.pop().flatten();
        let mut reader =
            Reader { transaction, profile: Profile::default(), serial: 0, old_resets: None, unreadable: Vec::new() };
        match row.and_then(|row| reader.read::<Profile, format2::Profile>(row)) {
            Some((serial, Read::Format3(profile))) => (reader.serial, reader.profile) = (serial, profile),
            Some((serial, Read::Format2(old))) => {
                (reader.serial, reader.profile, reader.old_resets) = (serial, old.upgrade(), Some(old.resets()));
            }
            None => {}
        }
        Ok(reader)
    }

    /// One for each key.
    pub async fn plays(&mut self, keys: &[String]) -> Result<Vec<Option<Play>>, StorageFault> {
        let rows = self.transaction.get(Store::Games, keys).await?;
        let play = |row: Option<_>| {
            let stored = match self.read::<Play, format2::Game>(row?)?.1 {
                Read::Format3(play) => play,
                Read::Format2(old) => old.upgrade(self.old_resets.as_ref().unwrap_or(&Resets::default())),
            };
            // Merging makes a damaged copy consistent.
            let mut play = Play::new(stored.deal);
            play.merge(&stored);
            Some(play)
        };
        Ok(rows.into_iter().map(play).collect())
    }

    fn read<New: DeserializeOwned, Old: DeserializeOwned>(
        &mut self,
        row: Result<Row, Unreadable>,
    ) -> Option<(u64, Read<New, Old>)> {
        let read = match &row {
            Ok(row) => serde_json::from_str(&row.json).map(|value| (row.serial, Read::Format3(value))),
            Err(Unreadable(json)) => {
                serde_json::from_str(json).map(|row: format2::Row<Old>| (row.serial, Read::Format2(row.value)))
            }
        };
        read.inspect_err(|_| self.unreadable.push(row.map_or_else(|Unreadable(json)| json, |row| row.json))).ok()
    }
}

pub fn keys_of<'a>(deals: impl IntoIterator<Item = &'a DealId>) -> Vec<String> {
    deals.into_iter().map(DealId::to_string).collect()
}

/// The profile, and those of the deals' games that exist.
pub async fn load(database: &impl Database, deals: &[DealId]) -> Result<Batch, StorageFault> {
    let mut reader = Reader::begin(database, false).await?;
    let plays = reader.plays(&keys_of(deals)).await?;
    Ok(Batch::new(reader.profile, plays.into_iter().flatten()))
}
