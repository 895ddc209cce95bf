//! The tab's history: an entry for each game, and one that covers it for dialogs, so that Back closes them.
//!
//! Closing a dialog by its button leaves the cover in place, since going back is asynchronous and would race with
//! whatever the player does next. The next dialog or game reuses it, and Back passes over it.

use serde::{Deserialize, Serialize};

use crate::Effect;
use crate::play::LineId;

/// What the browser keeps with an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// A random number, shared with its cover.
    pub page: u32,
    pub cover: bool,
    /// The line that was on the table.
    pub line: Option<LineId>,
}

pub(crate) struct Navigation {
    entry: Option<Entry>,
    address: String,
}

impl Navigation {
    pub fn new(entry: Option<Entry>, address: String) -> Navigation {
        Navigation { entry, address }
    }

    /// Follows the browser, and says whether it has only stepped out from the cover.
    pub fn moved(&mut self, entry: Option<Entry>, address: &str) -> bool {
        let uncovered = self.entry.zip(entry).is_some_and(|(from, to)| from.cover && !to.cover && from.page == to.page);
        *self = Navigation::new(entry, address.into());
        uncovered
    }

    /// Brings the history in line with the table. `fresh` names the entry if it turns out to be a new page.
    pub fn show(&mut self, address: String, line: Option<LineId>, new_page: bool, fresh: u32) -> Option<Effect> {
        let own_page = Entry { page: fresh, cover: false, line };
        let (entry, push) = match self.entry {
            Some(entry) if entry.cover && (new_page || address != self.address) => (own_page, false),
            Some(_) if new_page => (own_page, true),
            Some(entry) => (Entry { line, ..entry }, false),
            None => (own_page, false),
        };
        (self.entry != Some(entry) || self.address != address).then(|| self.write(entry, address, push))
    }

    pub fn cover(&mut self) -> Option<Effect> {
        let entry = self.entry.filter(|entry| !entry.cover)?;
        Some(self.write(Entry { cover: true, ..entry }, self.address.clone(), true))
    }

    fn write(&mut self, entry: Entry, address: String, push: bool) -> Effect {
        *self = Navigation::new(Some(entry), address.clone());
        Effect::Address { address, entry, push }
    }
}
