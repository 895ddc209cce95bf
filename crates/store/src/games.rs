//! Reading and writing games. A write is always a merge, so no tab, import or migration can undo another's.

use patience_app::play::Play;
use patience_app::profile::Profile;
use patience_app::{Batch, StorageFault};
use patience_core::DealId;
use serde::de::DeserializeOwned;

use crate::database::{Database, List, Scan, Store, Transaction, Unreadable};
use crate::schema::{self, Row, VERSION};

const PROFILE: &str = "profile";

fn key(deal: DealId) -> String {
    format!("{}/{}", deal.game, deal.name)
}

#[derive(Debug, Default)]
pub struct Saved {
    /// The profile and the same games, as they are now stored.
    pub stored: Batch,
    /// How many of the games gained something, apart from deals that were never touched.
    pub games_changed: usize,
    pub profile_changed: bool,
    /// Whether something unreadable was in the way, and has been set aside.
    pub set_aside: bool,
}

/// A row that cannot be read counts as missing, and is added to `unreadable`.
async fn read<T: DeserializeOwned>(
    transaction: &impl Transaction,
    store: Store,
    key: &str,
    unreadable: &mut Vec<String>,
) -> Result<Option<Row<T>>, StorageFault> {
    let row = transaction.get(store, key).await?;
    Ok(row.and_then(|row| row.map_err(|Unreadable(json)| unreadable.push(json)).ok()))
}

/// The profile, and the serial number of the latest write.
pub(crate) async fn read_profile(
    transaction: &impl Transaction,
    unreadable: &mut Vec<String>,
) -> Result<(Profile, u64), StorageFault> {
    let row = read::<schema::Profile>(transaction, Store::Singles, PROFILE, unreadable).await?;
    Ok(row.map(|row| (row.value.into(), row.serial)).unwrap_or_default())
}

pub(crate) async fn read_play(
    transaction: &impl Transaction,
    deal: DealId,
    unreadable: &mut Vec<String>,
) -> Result<Option<Play>, StorageFault> {
    let row = read::<schema::Play>(transaction, Store::Games, &key(deal), unreadable).await?;
    Ok(row.map(|row| row.value.into()))
}

pub(crate) async fn scan_plays(
    transaction: &impl Transaction,
    scan: Scan,
    unreadable: &mut Vec<String>,
) -> Result<Vec<Play>, StorageFault> {
    let rows = transaction.scan::<Row<schema::Play>>(scan).await?.into_iter();
    let readable = rows.filter_map(|row| row.map_err(|Unreadable(json)| unreadable.push(json)).ok());
    Ok(readable.map(|row| row.value.into()).collect())
}

/// The profile, and those of the deals' games that exist.
pub async fn load(database: &impl Database, deals: &[DealId]) -> Result<Batch, StorageFault> {
    let transaction = database.begin(false).await?;
    let mut batch = Batch { profile: read_profile(&transaction, &mut Vec::new()).await?.0, plays: Vec::new() };
    for &deal in deals {
        batch.plays.extend(read_play(&transaction, deal, &mut Vec::new()).await?);
    }
    Ok(batch)
}

/// Merges the batch in, and keeps `aside` among the unreadable values.
pub async fn save(database: &impl Database, batch: Batch, aside: &[String]) -> Result<Saved, StorageFault> {
    let transaction = database.begin(true).await?;
    let (mut saved, mut unreadable) = (Saved::default(), Vec::new());
    let (before, last_serial) = read_profile(&transaction, &mut unreadable).await?;
    let (serial, mut has_written) = (last_serial + 1, false);

    for play in batch.plays {
        let before = read_play(&transaction, play.deal, &mut unreadable).await?;
        let mut merged = before.clone().unwrap_or(Play::new(play.deal));
        merged.merge(&play);
        if before.as_ref() != Some(&merged) {
            let listed = listing(&merged).map(|(list, at)| (list.name().into(), -(at as i64)));
            let row = Row { version: VERSION, serial, listed, value: schema::Play::from(merged.clone()) };
            transaction.put(Store::Games, &key(play.deal), &row)?;
            has_written = true;
            saved.games_changed += usize::from(merged.played_at().is_some());
        }
        saved.stored.plays.push(merged);
    }

    let profile = &mut saved.stored.profile;
    *profile = before.clone();
    profile.merge(&batch.profile);
    saved.profile_changed = *profile != before;
    if saved.profile_changed || has_written || !unreadable.is_empty() {
        let row = Row { version: VERSION, serial, listed: None, value: schema::Profile::from(profile.clone()) };
        transaction.put(Store::Singles, PROFILE, &row)?;
    }
    for json in unreadable.iter().chain(aside) {
        transaction.put(Store::Aside, json, json)?;
    }
    saved.set_aside = !unreadable.is_empty();
    transaction.commit().await?;
    Ok(saved)
}

fn listing(play: &Play) -> Option<(List, u64)> {
    let list = if play.win().is_some() { List::Won } else { List::Unfinished };
    play.played_at().filter(|_| play.has_moves() && !play.removed.value).map(|at| (list, at))
}

/// The latest `count` games of a list, with what is `unsaved` taken into account. A database that fails has none.
pub async fn list(database: &impl Database, list: List, count: u32, unsaved: &Batch) -> Vec<Play> {
    let stored = async {
        let transaction = database.begin(false).await?;
        // Unsaved changes may take some of them off the list.
        let scan = Scan::Listed(list, count + unsaved.plays.len() as u32);
        let mut batch = Batch { plays: scan_plays(&transaction, scan, &mut Vec::new()).await?, ..Batch::default() };
        for play in &unsaved.plays {
            read_play(&transaction, play.deal, &mut Vec::new()).await?.into_iter().for_each(|play| batch.add(play));
        }
        Ok::<_, StorageFault>(batch)
    };
    let mut batch = stored.await.unwrap_or_default();
    batch.merge(unsaved.clone());
    batch.plays.retain(|play| listing(play).is_some_and(|(own, _)| own == list));
    batch.plays.sort_by_key(|play| std::cmp::Reverse(play.played_at()));
    batch.plays.truncate(count as usize);
    batch.plays
}
