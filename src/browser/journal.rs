//! This page's [journal](patience_store::journal), in `localStorage`, which is synchronous.

use patience_app::Batch;
use patience_store::journal;

use super::local;

pub struct Journal {
    key: String,
}

impl Journal {
    pub fn new(name: u64) -> Journal {
        Journal { key: format!("{}{name}", journal::KEYS) }
    }

    pub fn write(&self, unsaved: Option<Batch>) {
        match unsaved {
            Some(batch) => local::set(&self.key, &journal::write(batch)),
            None => local::remove(&self.key),
        }
    }
}
