//! Changes that the database has yet to confirm. A closing page cannot wait for a transaction, but `localStorage` is
//! synchronous. The next page to start merges what is left there.

use patience_app::Batch;
use patience_store::schema::{Document, VERSION};

use super::local;

pub const KEYS: &str = "patience-journal.";

pub struct Journal {
    key: String,
}

impl Journal {
    pub fn new(name: u64) -> Journal {
        Journal { key: format!("{KEYS}{name}") }
    }

    pub fn write(&self, unsaved: Option<Batch>) {
        match unsaved.and_then(|batch| postcard::to_allocvec(&Document::from(batch)).ok()) {
            // A character for each byte.
            Some(bytes) => local::set(&self.key, &bytes.into_iter().map(char::from).collect::<String>()),
            None => local::remove(&self.key),
        }
    }
}

pub fn read(value: &str) -> Option<Batch> {
    let bytes: Result<Vec<_>, _> = value.chars().map(u8::try_from).collect();
    postcard::from_bytes::<Document>(&bytes.ok()?).ok().filter(|read| read.version == VERSION).map(Batch::from)
}
