//! Keeps the screen from dimming while the player thinks.

use std::cell::RefCell;

use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::has;

// web-sys has these only as unstable.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Promise;

    type WakeLockSentinel;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

#[derive(Default)]
pub struct WakeLock(RefCell<Option<Promise>>);

impl WakeLock {
    /// A browser may lack it, or refuse it on a low battery; the screen then dims as usual.
    pub fn hold(&self, wanted: bool) {
        let lock = (wanted && has(&window().navigator(), "wakeLock")).then(|| request("screen"));
        if let Some(lock) = lock.clone() {
            spawn_local(async { drop(JsFuture::from(lock).await) });
        }
        if let Some(earlier) = self.0.replace(lock) {
            spawn_local(async {
                let _ = JsFuture::from(earlier).await.map(|lock| lock.unchecked_into::<WakeLockSentinel>().release());
            });
        }
    }
}
