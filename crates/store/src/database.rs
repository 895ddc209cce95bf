//! The little that is asked of a database. The page has IndexedDB behind it, and the tests a map.

use patience_app::StorageFault;
use serde::{Serialize, de::DeserializeOwned};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Store {
    Games,
    /// The profile and the ledger.
    Singles,
    /// Values that could not be read, as JSON. Each is its own key.
    Aside,
}

impl Store {
    pub const ALL: [Store; 3] = [Store::Games, Store::Singles, Store::Aside];

    pub fn name(self) -> &'static str {
        match self {
            Store::Games => "games",
            Store::Singles => "singles",
            Store::Aside => "aside",
        }
    }
}

/// The two lists of recent games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Unfinished,
    Won,
}

impl List {
    pub fn name(self) -> &'static str {
        match self {
            List::Unfinished => "unfinished",
            List::Won => "won",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Keys {
    All(Store),
    /// Of the games whose row has a higher `serial`.
    WrittenAfter(u64),
    /// Of the first games of a list, by their row's `listed`.
    Listed(List, u32),
}

/// A stored value that does not fit its type, as JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable(pub String);

#[expect(async_fn_in_trait, reason = "the page has one thread")]
pub trait Database {
    type Transaction: Transaction;

    async fn begin(&self, writes: bool) -> Result<Self::Transaction, StorageFault>;
}

/// Its writes take effect together or not at all, and no other tab writes in between.
#[expect(async_fn_in_trait, reason = "the page has one thread")]
pub trait Transaction {
    async fn keys(&self, keys: Keys) -> Result<Vec<String>, StorageFault>;
    /// An answer for each key. The page can draw while it waits.
    async fn get<T: DeserializeOwned>(
        &self,
        store: Store,
        keys: &[String],
    ) -> Result<Vec<Option<Result<T, Unreadable>>>, StorageFault>;
    fn delete(&self, store: Store, key: &str) -> Result<(), StorageFault>;
    fn put(&self, store: Store, key: &str, value: &impl Serialize) -> Result<(), StorageFault>;
    async fn commit(self) -> Result<(), StorageFault>;
}
