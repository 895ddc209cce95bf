//! Saves, records and settings, each under a key of its own so that two tabs do not overwrite each other.

use patience_core::{Deal, Game};

use super::format::{Document, Item, Save, Shelf, encode};
use super::vault::{Storage, StorageFault, Vault};
use crate::model::play::Play;
use crate::model::records::Record;
use crate::model::settings::Settings;
use crate::model::{Id, Millis};

pub(super) const SETTINGS: &str = "patience.settings";
pub(super) const SAVES: &str = "patience.game.";
pub(super) const RECORDS: &str = "patience.record.";
const SHELVES: &str = "patience.shelf.";

pub(super) fn key(prefix: &str, id: Id) -> String {
    format!("{prefix}{id}")
}

pub(super) fn shelf_key(game: Game) -> String {
    [SHELVES, game.id()].concat()
}

/// A saved game in the list of recent ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub id: Id,
    pub deal: Deal,
    pub played: usize,
    pub ms: Millis,
    pub saved: Millis,
}

pub struct Library {
    pub(super) vault: Vault,
    /// The save on the table, as this tab last read or wrote it.
    held: Option<String>,
}

impl Library {
    pub fn new(storage: Box<dyn Storage>) -> Library {
        Library { vault: Vault::new(storage), held: None }
    }

    pub fn take_faults(&mut self) -> Vec<StorageFault> {
        self.vault.take_news()
    }

    pub(super) fn read<T: Item>(&mut self, key: &str) -> Option<T> {
        let text = self.vault.get(key)?;
        let item = Document::decode(&text).ok().and_then(T::from_document);
        if item.is_none() {
            self.vault.set_aside(text);
        }
        item
    }

    pub(super) fn read_all<T: Item>(&mut self, prefix: &str) -> Vec<T> {
        self.vault.keys(prefix).iter().filter_map(|key| self.read(key)).collect()
    }

    pub fn settings(&mut self) -> Settings {
        self.read(SETTINGS).unwrap_or_default()
    }

    pub fn store_settings(&mut self, settings: &Settings) {
        // Reading first sets aside whatever cannot be read.
        if self.settings() != *settings {
            self.vault.set(SETTINGS, encode(settings.clone()));
        }
    }

    pub(super) fn shelf(&mut self, game: Game) -> Shelf {
        self.read(&shelf_key(game)).unwrap_or(Shelf { game, current: None, dealt: String::new() })
    }

    pub fn dealt(&mut self, game: Game) -> Vec<u128> {
        self.shelf(game).dealt.split(' ').filter_map(|seed| seed.parse().ok()).collect()
    }

    pub fn store_dealt(&mut self, game: Game, seeds: &[u128]) {
        let dealt = seeds.iter().map(u128::to_string).collect::<Vec<_>>().join(" ");
        let shelf = Shelf { dealt, ..self.shelf(game) };
        self.vault.set(&shelf_key(game), encode(shelf));
    }

    pub fn load(&mut self, id: Id) -> Option<Play> {
        let key = key(SAVES, id);
        let play = self.read::<Save>(&key)?.replay();
        play.map_err(|_| self.vault.set_aside(self.vault.get(&key).unwrap_or_default())).ok()
    }

    pub fn current(&mut self, game: Game) -> Option<Play> {
        self.shelf(game).current.and_then(|id| self.load(id))
    }

    pub fn last_played(&mut self) -> Option<Game> {
        let current = |game| self.shelf(game).current.and_then(|id| self.read::<Save>(&key(SAVES, id)));
        Game::all().filter_map(current).max_by_key(|save| save.saved).map(|save| save.game)
    }

    /// The latest game of this deal that the player did not merely watch.
    pub fn latest_of(&mut self, deal: Deal) -> Option<Play> {
        let is_it = |play: &Play| play.deal() == deal && !play.is_spectacle();
        self.current(deal.game).filter(is_it).or_else(|| {
            self.recent()
                .iter()
                .filter(|listing| listing.deal == deal)
                .find_map(|listing| self.load(listing.id).filter(is_it))
        })
    }

    /// The games with moves in them, latest first.
    pub fn recent(&mut self) -> Vec<Listing> {
        let saves = self.read_all::<Save>(SAVES).into_iter().filter(|save| !save.steps.is_empty());
        let list = |save: Save| Listing {
            id: save.id,
            deal: save.deal(),
            played: save.played,
            ms: save.ms,
            saved: save.saved,
        };
        sorted_by_time(saves.map(list).collect(), |listing| Millis::MAX - listing.saved)
    }

    pub fn remove(&mut self, id: Id) {
        self.vault.remove(&key(SAVES, id));
    }

    /// Takes note of a save as it is now, when it comes onto the table.
    pub fn hold(&mut self, id: Id) {
        self.held = self.vault.get(&key(SAVES, id));
    }

    /// Whether another tab, or an import, has written this save since.
    pub fn changed_elsewhere(&self, id: Id) -> bool {
        self.vault.get(&key(SAVES, id)).is_some_and(|stored| Some(&stored) != self.held.as_ref())
    }

    /// Saves the game as its rule set's current one. The one it replaces stays if it is in progress.
    pub fn store(&mut self, play: &Play, now: Millis) {
        if let Some(record) = play.record() {
            self.store_record(record);
        }
        let text = encode(Save::of(play, now));
        self.vault.set(&key(SAVES, play.id), text.clone());
        self.held = Some(text);
        let shelf = self.shelf(play.deal().game);
        if shelf.current != Some(play.id) {
            if let Some(done) = shelf.current.and_then(|id| self.load(id)).filter(|old| !old.is_in_progress()) {
                self.remove(done.id);
            }
            self.vault.set(&shelf_key(shelf.game), encode(Shelf { current: Some(play.id), ..shelf }));
        }
    }

    fn store_record(&mut self, record: Record) {
        if self.is_news(&record) {
            self.vault.set(&key(RECORDS, record.id), encode(record));
        }
    }

    /// A record only ever changes by gaining its win.
    pub(super) fn is_news(&mut self, record: &Record) -> bool {
        self.read::<Record>(&key(RECORDS, record.id)).is_none_or(|stored| stored.win.is_none() && record.win.is_some())
    }

    /// Oldest first.
    pub fn records(&mut self) -> Vec<Record> {
        sorted_by_time(self.read_all(RECORDS), |record| record.started)
    }
}

/// Sorts indices instead of the items, so that the page carries one copy of the sorting code.
fn sorted_by_time<T: Clone>(items: Vec<T>, time: fn(&T) -> Millis) -> Vec<T> {
    let order: std::collections::BinaryHeap<(Millis, usize)> = items.iter().map(time).zip(0..).collect();
    order.into_sorted_vec().into_iter().map(|(_, index)| items[index].clone()).collect()
}
