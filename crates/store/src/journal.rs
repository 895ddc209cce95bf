//! Changes that the database has yet to confirm. A closing page cannot wait for a transaction, so it leaves them in
//! `localStorage`, and the next page to start merges them.

use patience_app::Batch;
use patience_app::play::Play;
use patience_app::profile::Profile;
use serde::{Deserialize, Serialize};

use crate::writing::{Source, Writer};
use crate::{Database, VERSION, format2, save, to_json};

/// Each page has a key of its own that starts with this.
pub const KEYS: &str = "patience-journal.";

#[derive(Serialize, Deserialize)]
struct Journal {
    version: u32,
    profile: Profile,
    games: Vec<Play>,
}

pub fn write(unsaved: Batch) -> String {
    to_json(&Journal { version: VERSION, profile: unsaved.profile, games: unsaved.plays.into_values().collect() })
}

pub enum Recovery {
    /// It may be removed, unless it has changed meanwhile.
    Merged,
    /// It has to stay. Here is what it holds, to play with all the same.
    NotMerged(Box<Batch>),
    /// A later release may know what to do with it.
    Unreadable,
}

pub async fn recover(database: &impl Database, value: &str) -> Recovery {
    let journal = serde_json::from_str(value).ok().filter(|journal: &Journal| journal.version == VERSION);
    let (batch, merged) = match (journal, format2::Document::from_journal(value)) {
        (Some(Journal { profile, games, .. }), _) => {
            let batch = Batch::new(profile, games);
            (batch.clone(), save(database, batch).await)
        }
        (None, Some(old)) => {
            let resets = old.profile.resets();
            let batch = Batch::new(old.profile.upgrade(), old.games.into_iter().map(|game| game.upgrade(&resets)));
            let merged = async {
                let (mut writer, mut batch) = (Writer::begin(database).await?, batch.clone());
                // A setting that the journal leaves as usual may have been put back to that.
                let mut put_back = old.profile.all_settings();
                put_back.0.retain(|id, _| writer.reader.profile.settings.0.contains_key(id));
                batch.profile.settings.merge(&put_back);
                writer.merge(batch, Source::ThisBrowser, |_| {}).await?;
                if !resets.is_empty() {
                    writer.rewrite_all(&resets).await?;
                }
                writer.commit().await
            };
            let merged = merged.await;
            (batch, merged)
        }
        (None, None) => return Recovery::Unreadable,
    };
    if merged.is_ok() { Recovery::Merged } else { Recovery::NotMerged(batch.into()) }
}
