//! Moves format 1 out of `localStorage`. It can be cut short or run again at any point, since saving merges.

use patience_app::Batch;
use patience_core::Game;

use crate::format1::Document;
use crate::writing::{Source, Writer};
use crate::{Database, Store, Transaction, load};

const SET_ASIDE: &str = "patience.aside.";

/// Whether format 1 wrote such keys. Other sites on the same origin may have keys much like them.
pub fn is_old_key(key: &str) -> bool {
    let is_id = |id: &str| id.parse::<u64>().is_ok();
    match key.strip_prefix("patience.").map(|name| name.split_once('.').unwrap_or((name, ""))) {
        Some(("settings", "") | ("aside", _)) => true,
        Some(("game" | "record", id)) => is_id(id),
        Some(("shelf", game)) => game.parse::<Game>().is_ok(),
        _ => false,
    }
}

pub enum Migration {
    /// The copy has been read back, so the items may be removed, unless they have changed meanwhile.
    Copied { set_aside: bool },
    /// The items have to stay. Here is what they hold, to play with all the same.
    NotCopied(Box<Batch>),
}

/// `items` are the [old keys](is_old_key) and their values.
pub async fn migrate(database: &impl Database, items: &[(String, String)]) -> Migration {
    let (mut whole, mut aside, mut set_aside) = (Document::default(), Vec::new(), false);
    for (key, value) in items {
        let is_sound =
            |item: &Document| item.version == 1 && item.to_batch().plays.values().all(|it| it.check().is_ok());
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
    let copied = async {
        let mut writer = Writer::begin(database).await?;
        writer.merge(batch.clone(), Source::ThisBrowser, |_| {}).await?;
        writer.set_aside(&aside)?;
        writer.commit().await
    };
    if copied.await.is_ok() && holds(database, &batch, &aside).await == Some(true) {
        Migration::Copied { set_aside }
    } else {
        Migration::NotCopied(batch.into())
    }
}

/// Whether the database has nothing to gain from the batch.
async fn holds(database: &impl Database, batch: &Batch, aside: &[String]) -> Option<bool> {
    let stored = load(database, &batch.plays.keys().copied().collect::<Vec<_>>()).await.ok()?;
    let mut merged = stored.clone();
    merged.merge(batch.clone());
    let kept = database.begin(false).await.ok()?.get::<String>(Store::Aside, aside).await.ok()?;
    Some(merged == stored && kept.iter().all(|value| matches!(value, Some(Ok(_)))))
}
