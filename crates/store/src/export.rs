//! Everything in one file.

use patience_app::play::Play;
use patience_app::{Batch, StorageFault};

use crate::reading::Reader;
use crate::{Database, GAMES_AT_A_TIME, Keys, Progress, Store, Transaction, VERSION, to_json};

pub struct Export {
    /// The file is these, end to end.
    pub parts: Vec<String>,
    /// Set if the database could not be read to its end, so that games may be missing.
    pub fault: Option<StorageFault>,
}

#[derive(Default)]
struct Contents {
    games: Vec<String>,
    set_aside: Vec<String>,
}

pub async fn export(database: &impl Database, mut unsaved: Batch, report: impl Fn(Progress)) -> Export {
    let mut contents = Contents::default();
    let fault = contents.read(database, &mut unsaved, report).await.err();
    contents.add(unsaved.plays.into_values());
    // A game a line, so that a person can read it, and an error can be found.
    let head = format!("{{\"version\":{VERSION},\"profile\":{},\"games\":[", to_json(&unsaved.profile));
    let tail = format!("\n],\"set_aside\":{}}}\n", to_json(&contents.set_aside));
    Export { parts: [head].into_iter().chain(contents.games).chain([tail]).collect(), fault }
}

impl Contents {
    /// Takes out of `unsaved` the games that are stored too.
    async fn read(
        &mut self,
        database: &impl Database,
        unsaved: &mut Batch,
        report: impl Fn(Progress),
    ) -> Result<(), StorageFault> {
        let mut reader = Reader::begin(database, false).await?;
        unsaved.profile.merge(&reader.profile);
        self.set_aside = reader.transaction.keys(Keys::All(Store::Aside)).await?;
        let keys = reader.transaction.keys(Keys::All(Store::Games)).await?;
        for (some, done) in keys.chunks(GAMES_AT_A_TIME).zip((0..).step_by(GAMES_AT_A_TIME)) {
            report(Progress { done, all: keys.len() });
            self.add(reader.plays(some).await?.into_iter().flatten().map(|mut play| {
                unsaved.plays.remove(&play.deal).inspect(|newer| play.merge(newer));
                play
            }));
        }
        self.set_aside.append(&mut reader.unreadable);
        Ok(())
    }

    fn add(&mut self, plays: impl Iterator<Item = Play>) {
        let mut part = String::new();
        for mut play in plays {
            // A line that does not replay would make the whole file unacceptable.
            if play.check().is_err() {
                self.set_aside.push(to_json(&play));
                play.drop_damage();
            }
            part += if part.is_empty() && self.games.is_empty() { "\n" } else { ",\n" };
            part += &to_json(&play);
        }
        self.games.extend(Some(part).filter(|part| !part.is_empty()));
    }
}
