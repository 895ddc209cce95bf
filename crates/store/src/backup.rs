//! Everything in one file, and merging such a file back in.

use std::num::NonZeroU32;

use patience_app::play::Damage;
use patience_app::{Batch, StorageFault};
use patience_core::DealId;
use serde::Deserialize;
use serde_json::error::Category;

use crate::database::{Database, Scan, Store, Transaction};
use crate::games::{read_profile, scan_plays};
use crate::schema::{self, Document, VERSION};
use crate::{Saved, format1, save};

pub const LARGEST_FILE: u64 = 200_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportFault {
    TooLarge,
    /// The browser could not read it.
    Unopened,
    Empty,
    CutOff,
    /// Not JSON with a version.
    Foreign,
    Newer,
    /// Where reading stopped, counted from 1.
    Damaged {
        line: usize,
        column: usize,
    },
    DamagedGame(DealId, Damage),
    Storage(StorageFault),
}

pub struct Export {
    pub json: String,
    /// Set if the database could not be read, so that only what the page holds is in the file.
    pub fault: Option<StorageFault>,
}

pub async fn export(database: &impl Database, unsaved: Batch) -> Export {
    let read = read_all(database).await;
    let fault = read.as_ref().err().copied();
    let (mut batch, mut set_aside) = read.unwrap_or_default();
    batch.merge(unsaved);
    // A line that does not replay would make the whole file unacceptable.
    for play in batch.plays.iter_mut().filter(|play| play.check().is_err()) {
        set_aside.push(to_json(&schema::Play::from(play.clone())));
        let (deal, start) = (play.deal, play.start());
        play.lines.retain(|line| start.clone().is_some_and(|start| line.replay(deal, start).is_ok()));
    }
    Export { json: to_json(&Document { set_aside, ..batch.into() }), fault }
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the schema has only types that JSON has")
}

async fn read_all(database: &impl Database) -> Result<(Batch, Vec<String>), StorageFault> {
    let transaction = database.begin(false).await?;
    let mut aside: Vec<String> = transaction.scan(Scan::All(Store::Aside)).await?.into_iter().flatten().collect();
    let (profile, _) = read_profile(&transaction, &mut aside).await?;
    let plays = scan_plays(&transaction, Scan::All(Store::Games), &mut aside).await?;
    Ok((Batch { profile, plays }, aside))
}

/// Merges in all of a file, of any format, or nothing.
pub async fn import(database: &impl Database, text: &str) -> Result<Saved, ImportFault> {
    let (batch, aside) = read(text)?;
    for play in &batch.plays {
        play.check().map_err(|damage| ImportFault::DamagedGame(play.deal, damage))?;
    }
    save(database, batch, &aside).await.map_err(ImportFault::Storage)
}

fn read(text: &str) -> Result<(Batch, Vec<String>), ImportFault> {
    #[derive(Deserialize)]
    struct Header {
        version: NonZeroU32,
    }
    let damaged = |error: serde_json::Error| ImportFault::Damaged { line: error.line(), column: error.column().max(1) };

    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}').trim_end();
    let header: Header = serde_json::from_str(text).map_err(|error| match error.classify() {
        _ if text.is_empty() => ImportFault::Empty,
        Category::Eof if text.trim_start().starts_with('{') => ImportFault::CutOff,
        // Every export has this field.
        _ if text.contains("tips_seen") => damaged(error),
        _ => ImportFault::Foreign,
    })?;
    match header.version.get() {
        1 => match serde_json::from_str::<format1::Document>(text) {
            Ok(mut old) if old.is_export() => {
                // As in the migration, moves that were only looked at are kept in the value that held them.
                old.set_aside.extend(old.has_spectacle().then(|| text.to_owned()));
                Ok((old.to_batch(), old.set_aside))
            }
            Ok(_) => Err(ImportFault::Foreign),
            Err(error) => Err(damaged(error)),
        },
        VERSION => {
            let mut document: Document = serde_json::from_str(text).map_err(damaged)?;
            let aside = std::mem::take(&mut document.set_aside);
            Ok((document.into(), aside))
        }
        _ => Err(ImportFault::Newer),
    }
}
