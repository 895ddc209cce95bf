//! A write is always a merge, so no tab, import or migration can undo another's.

use patience_app::play::Play;
use patience_app::{Batch, StorageFault};

use crate::format2::Resets;
use crate::reading::{PROFILE, Reader, Row, keys_of};
use crate::recent::listing;
use crate::{Database, GAMES_AT_A_TIME, Keys, Store, Transaction, format2};

#[derive(Debug, Default)]
pub struct Saved {
    /// The profile and the same games, as they are now stored.
    pub stored: Batch,
    /// How many of the games gained something, apart from deals that were never touched.
    pub games_changed: usize,
    pub settings_changed: usize,
    /// Whether something unreadable was in the way, and has been set aside.
    pub set_aside: bool,
}

/// Merges the batch in, all or nothing.
pub async fn save(database: &impl Database, batch: Batch) -> Result<Saved, StorageFault> {
    let mut writer = Writer::begin(database).await?;
    writer.merge(batch, Source::ThisBrowser, |_| {}).await?;
    writer.commit().await
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    ThisBrowser,
    /// What was reset or removed elsewhere must not hide a game that has been played here.
    File,
}

pub struct Writer<T> {
    pub reader: Reader<T>,
    saved: Saved,
    has_written: bool,
}

impl<T: Transaction> Writer<T> {
    /// The first write to a database in format 2 upgrades all of it.
    pub async fn begin(database: &impl Database<Transaction = T>) -> Result<Writer<T>, StorageFault> {
        let reader = Reader::begin(database, true).await?;
        let saved = Saved { stored: Batch::new(reader.profile.clone(), []), ..Saved::default() };
        let mut writer = Writer { has_written: reader.old_resets.is_some(), reader, saved };
        if writer.has_written {
            writer.rewrite_all(&Resets::default()).await?;
            writer.reader.transaction.delete(Store::Singles, format2::LEDGER)?;
        }
        Ok(writer)
    }

    pub async fn rewrite_all(&mut self, resets: &Resets) -> Result<(), StorageFault> {
        // What cannot be read stays where it is, until something is written over it.
        let unreadable = self.reader.unreadable.len();
        for keys in self.reader.transaction.keys(Keys::All(Store::Games)).await?.chunks(GAMES_AT_A_TIME) {
            for mut play in self.reader.plays(keys).await?.into_iter().flatten() {
                resets.mark(&mut play);
                self.put(&play)?;
            }
        }
        self.reader.unreadable.truncate(unreadable);
        Ok(())
    }

    /// `report` hears how many of the games are done.
    pub async fn merge(&mut self, batch: Batch, source: Source, report: impl Fn(usize)) -> Result<(), StorageFault> {
        self.saved.stored.profile.merge(&batch.profile);
        let (keys, mut plays) = (keys_of(batch.plays.keys()), batch.plays.into_values());
        for (keys, done) in keys.chunks(GAMES_AT_A_TIME).zip((0..).step_by(GAMES_AT_A_TIME)) {
            report(done);
            for (before, mut play) in self.reader.plays(keys).await?.into_iter().zip(&mut plays) {
                let mut merged = before.clone().unwrap_or(Play::new(play.deal));
                if source == Source::File && merged.played_at().is_some() {
                    (play.reset, play.removed) = Default::default();
                }
                merged.merge(&play);
                if before.as_ref() != Some(&merged) {
                    self.put(&merged)?;
                    self.saved.games_changed += usize::from(merged.played_at().or(merged.puzzle.solved).is_some());
                }
                self.saved.stored.plays.insert(merged.deal, merged);
            }
        }
        Ok(())
    }

    /// Keeps values that could not be read. Each is its own key.
    pub fn set_aside(&self, values: &[String]) -> Result<(), StorageFault> {
        values.iter().try_for_each(|value| self.reader.transaction.put(Store::Aside, value, value))
    }

    pub async fn commit(mut self) -> Result<Saved, StorageFault> {
        let (before, profile) = (&self.reader.profile, &self.saved.stored.profile);
        self.saved.settings_changed = profile.settings.changed_since(&before.settings);
        self.saved.set_aside = !self.reader.unreadable.is_empty();
        if profile != before || self.has_written || self.saved.set_aside {
            self.reader.transaction.put(Store::Singles, PROFILE, &Row::new(self.reader.serial + 1, profile))?;
        }
        self.set_aside(&self.reader.unreadable)?;
        self.reader.transaction.commit().await?;
        Ok(self.saved)
    }

    fn put(&mut self, play: &Play) -> Result<(), StorageFault> {
        self.has_written = true;
        let listed = listing(play).map(|(list, at)| (list.name().into(), -(at as f64)));
        let row = Row { listed, ..Row::new(self.reader.serial + 1, play) };
        self.reader.transaction.put(Store::Games, &play.deal.to_string(), &row)
    }
}
