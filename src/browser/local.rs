//! `localStorage`, which has the journal and any saves in format 1. A browser that denies it seems to have it empty.

use gloo::utils::window;
use js_sys::Object;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// The keys that are wanted, and their values.
pub fn items(is_wanted: fn(&str) -> bool) -> Vec<(String, String)> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = Object::keys::<JsValue>(storage.unchecked_ref());
    let keys = keys.iter().filter_map(|key| key.as_string()).filter(|key| is_wanted(key));
    keys.filter_map(|key| get(&key).map(|value| (key, value))).collect()
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

pub fn set(key: &str, value: &str) {
    let _ = storage().map(|storage| storage.set_item(key, value));
}

pub fn remove(key: &str) {
    let _ = storage().map(|storage| storage.remove_item(key));
}
