//! The lists of recent games.

use patience_app::play::Play;
use patience_app::time::Stamp;
use patience_app::{Batch, CATCHES_UP_WITH, StorageFault};

use crate::reading::{Reader, keys_of};
use crate::{Database, Keys, List, Transaction};

pub fn listing(play: &Play) -> Option<(List, Stamp)> {
    let list = if play.win().is_some() { Some(List::Won) } else { play.has_moves().then_some(List::Unfinished) };
    list.filter(|_| !play.removed.value).zip(play.played_at())
}

/// The latest `count` games of a list, with what is `unsaved` taken into account. A database that fails has none.
pub async fn list(database: &impl Database, list: List, count: u32, unsaved: &Batch) -> Vec<Play> {
    let stored = async {
        let mut reader = Reader::begin(database, false).await?;
        // Unsaved changes may take some of them off the list.
        let mut keys = reader.transaction.keys(Keys::Listed(list, count + unsaved.plays.len() as u32)).await?;
        keys.extend(keys_of(unsaved.plays.keys()));
        Ok::<_, StorageFault>(Batch::new(Default::default(), reader.plays(&keys).await?.into_iter().flatten()))
    };
    let mut batch = stored.await.unwrap_or_default();
    batch.merge(unsaved.clone());
    let is_listed = |play: &Play| listing(play).is_some_and(|(own, _)| own == list);
    let mut plays: Vec<_> = batch.plays.into_values().filter(is_listed).collect();
    plays.sort_by_key(|play| std::cmp::Reverse(play.played_at()));
    plays.truncate(count as usize);
    plays
}

/// The answer to [`Effect::LoadRecent`](patience_app::Effect::LoadRecent).
pub async fn recent(database: &impl Database) -> Vec<Play> {
    let of = async |which| list(database, which, CATCHES_UP_WITH, &Batch::default()).await;
    [of(List::Won).await, of(List::Unfinished).await].concat()
}
