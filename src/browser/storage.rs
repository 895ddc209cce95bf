//! `localStorage`, which is synchronous: a move is stored before the tab can be killed.

use gloo::utils::window;
use js_sys::{JsString, Object};
use wasm_bindgen::JsCast;

use crate::store::{Storage, StorageFault};

pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub fn open() -> LocalStorage {
        LocalStorage(window().local_storage().ok().flatten())
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageFault> {
        self.0.as_ref().ok_or(StorageFault::Denied)?.set_item(key, value).map_err(|error| {
            let is_quota = error.unchecked_ref::<js_sys::Error>().name() == "QuotaExceededError";
            if is_quota { StorageFault::Full } else { StorageFault::Denied }
        })
    }

    fn remove(&mut self, key: &str) {
        let _ = self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        let keys = Object::keys::<wasm_bindgen::JsValue>(storage.unchecked_ref());
        keys.iter()
            .map(JsCast::unchecked_into::<JsString>)
            .filter(|key| key.starts_with(prefix, 0))
            .map(String::from)
            .collect()
    }
}

/// Asks the browser not to clear the data when space is short, or, in Safari, after a week without a visit.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if super::has(&navigator, "storage")
        && let Ok(asked) = navigator.storage().persist()
    {
        yew::platform::spawn_local(async move { drop(wasm_bindgen_futures::JsFuture::from(asked).await) });
    }
}
