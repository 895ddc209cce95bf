//! The address bar and the tab's history.

use gloo::utils::{history, window};
use patience_app::{HistoryEntry, Visit};

use super::{from_js, to_js};

/// The query and the fragment.
pub fn current() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

pub fn entry() -> Option<HistoryEntry> {
    from_js(history().state().ok()?)
}

pub fn show(Visit { address, entry, push }: &Visit) {
    // Safari throws after many changes in a few seconds; the next change catches up.
    let _ = match push {
        true => history().push_state_with_url(&to_js(entry), "", Some(address)),
        false => history().replace_state_with_url(&to_js(entry), "", Some(address)),
    };
}

pub fn back() {
    let _ = history().back();
}

/// A whole link to this site.
pub fn absolute(address: &str) -> String {
    let location = window().location();
    format!("{}{}{address}", location.origin().unwrap_or_default(), location.pathname().unwrap_or_default())
}

pub fn reload() {
    let _ = window().location().reload();
}
