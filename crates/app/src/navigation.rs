//! The tab's history: an entry for each game, and one that covers it for dialogs, so that Back closes them.
//!
//! Closing a dialog by its button leaves the cover in place, since going back is asynchronous and would race with
//! whatever the player does next. The next dialog or game reuses it, and Back passes over it.

use serde::{Deserialize, Serialize};

use crate::play::LineId;

/// What the browser keeps with an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistoryEntry {
    /// A random number, shared with its cover.
    page: u32,
    layer: Layer,
    /// The line that was on the table.
    pub(crate) line: Option<LineId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Layer {
    Page,
    Cover,
    /// A cover under which the picker has changed the game. Only the last pick gets a page.
    Picked,
}

/// A change to the tab's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub address: String,
    pub entry: HistoryEntry,
    pub push: bool,
}

pub(crate) struct Navigation {
    entry: Option<HistoryEntry>,
    address: String,
    /// Back is to return to what the address shows now.
    pub wants_new_page: bool,
}

impl Navigation {
    pub fn new(entry: Option<HistoryEntry>, address: String) -> Navigation {
        Navigation { entry, address, wants_new_page: false }
    }

    /// Follows the browser, and says whether it has only stepped out from the cover.
    pub fn moved(&mut self, entry: Option<HistoryEntry>, address: &str) -> bool {
        let uncovers = |from: &HistoryEntry| {
            from.layer != Layer::Page && entry.is_some_and(|to| to.layer == Layer::Page && to.page == from.page)
        };
        let cover = self.entry.filter(uncovers);
        let wants_new_page = cover.is_some_and(|cover| cover.layer == Layer::Picked) && address != self.address;
        *self = Navigation { entry, address: address.into(), wants_new_page };
        cover.is_some()
    }

    /// Brings the history in line with the table. `fresh` names the entry if it turns out to be a new page.
    pub fn show(&mut self, address: String, line: Option<LineId>, under_dialog: bool, fresh: u32) -> Option<Visit> {
        let own_page = HistoryEntry { page: fresh, layer: Layer::Page, line };
        let new_page = std::mem::take(&mut self.wants_new_page);
        let has_changed = |entry: HistoryEntry| new_page || address != self.address || entry.layer == Layer::Picked;
        let (entry, push) = match self.entry {
            Some(entry) if entry.layer != Layer::Page && has_changed(entry) => match under_dialog {
                true => (HistoryEntry { layer: Layer::Picked, line, ..entry }, false),
                false => (own_page, false),
            },
            Some(_) if new_page => (own_page, true),
            Some(entry) => (HistoryEntry { line, ..entry }, false),
            None => (own_page, false),
        };
        (self.entry != Some(entry) || self.address != address).then(|| self.write(entry, address, push))
    }

    pub fn cover(&mut self) -> Option<Visit> {
        let entry = self.entry.filter(|entry| entry.layer == Layer::Page)?;
        Some(self.write(HistoryEntry { layer: Layer::Cover, ..entry }, self.address.clone(), true))
    }

    fn write(&mut self, entry: HistoryEntry, address: String, push: bool) -> Visit {
        (self.entry, self.address) = (Some(entry), address.clone());
        Visit { address, entry, push }
    }
}
