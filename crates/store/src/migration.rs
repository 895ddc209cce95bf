//! Moves format 1 out of `localStorage`. It can be cut short or run again at any point, since saving merges.

use patience_app::Batch;

use crate::database::{Database, Store, Transaction};
use crate::format1::Document;
use crate::{load, save};

/// Every key of format 1 starts with this, and no later one does.
pub const OLD_KEYS: &str = "patience.";
const SET_ASIDE: &str = "patience.aside.";

pub enum Migration {
    /// The copy has been read back, so the items may be removed, unless they have changed meanwhile.
    Copied { set_aside: bool },
    /// The items have to stay. Here is what they hold, to play with all the same.
    NotCopied(Batch),
}

/// `items` are the keys and values that start with [`OLD_KEYS`].
pub async fn migrate(database: &impl Database, items: &[(String, String)]) -> Migration {
    let (mut whole, mut aside, mut set_aside) = (Document::default(), Vec::new(), false);
    for (key, value) in items {
        let is_sound = |item: &Document| item.version == 1 && item.to_batch().plays.iter().all(|it| it.check().is_ok());
        match serde_json::from_str(value).ok().filter(|item| !key.starts_with(SET_ASIDE) && is_sound(item)) {
            Some(item) => {
                aside.extend(item.has_spectacle().then(|| value.clone()));
                whole.append(item);
            }
            None => {
                aside.push(value.clone());
                set_aside |= !key.starts_with(SET_ASIDE);
            }
        }
    }
    let batch = whole.to_batch();
    if save(database, batch.clone(), &aside).await.is_ok() && holds(database, &batch, &aside).await == Some(true) {
        Migration::Copied { set_aside }
    } else {
        Migration::NotCopied(batch)
    }
}

/// Whether the database has nothing to gain from the batch.
async fn holds(database: &impl Database, batch: &Batch, aside: &[String]) -> Option<bool> {
    let deals: Vec<_> = batch.plays.iter().map(|play| play.deal).collect();
    let stored = load(database, &deals).await.ok()?;
    let mut merged = stored.clone();
    merged.profile.merge(&batch.profile);
    merged.plays.iter_mut().zip(&batch.plays).for_each(|(stored, old)| stored.merge(old));
    let transaction = database.begin(false).await.ok()?;
    for value in aside {
        transaction.get::<String>(Store::Aside, value).await.ok()??.ok()?;
    }
    Some(stored.plays.len() == deals.len() && merged == stored)
}
