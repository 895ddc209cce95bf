//! The address bar and the tab's history. Each entry remembers which save it showed.

use gloo::utils::{document, history, window};
use wasm_bindgen::JsValue;

use crate::model::Id;

/// The query and the fragment.
pub fn current() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

pub fn save() -> Option<Id> {
    history().state().ok()?.as_f64().map(|id| id as Id)
}

/// With `new_entry`, Back returns to the game before.
pub fn show(address: &str, id: Id, title: &str, new_entry: bool) {
    if current() != address || save() != Some(id) {
        let state = JsValue::from(id as f64);
        // Safari throws after many changes in a few seconds; the next change catches up.
        let _ = match new_entry {
            true => history().push_state_with_url(&state, "", Some(address)),
            false => history().replace_state_with_url(&state, "", Some(address)),
        };
    }
    if document().title() != title {
        document().set_title(title);
    }
}

/// A whole link to this site.
pub fn absolute(address: &str) -> String {
    let location = window().location();
    [&location.origin().unwrap_or_default(), &location.pathname().unwrap_or_default(), address].concat()
}

pub fn reload() {
    let _ = window().location().reload();
}
