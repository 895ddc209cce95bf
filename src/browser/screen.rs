//! Keeps the screen from dimming while the player thinks.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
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

/// Dropping it lets the screen dim again.
pub struct WakeLock {
    state: Rc<State>,
    _on_tap: [EventListener; 2],
}

#[derive(Default)]
struct State {
    asked: RefCell<Option<Promise>>,
    was_refused: Cell<bool>,
}

impl WakeLock {
    /// WebKit refuses until there has been a gesture, and any browser on a low battery. So it asks again at each tap.
    pub fn hold() -> Option<WakeLock> {
        has(&window().navigator(), "wakeLock").then(|| {
            let state = Rc::<State>::default();
            state.ask();
            let on_tap = ["pointerup", "keydown"].map(|name| {
                let state = state.clone();
                EventListener::new(&document(), name, move |_| {
                    if state.was_refused.take() {
                        state.ask();
                    }
                })
            });
            WakeLock { state, _on_tap: on_tap }
        })
    }
}

impl State {
    fn ask(self: &Rc<State>) {
        let (state, asked) = (self.clone(), request("screen"));
        self.asked.replace(Some(asked.clone()));
        spawn_local(async move { state.was_refused.set(JsFuture::from(asked).await.is_err()) });
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        if let Some(asked) = self.state.asked.take() {
            spawn_local(async {
                let _ = JsFuture::from(asked).await.map(|lock| lock.unchecked_into::<WakeLockSentinel>().release());
            });
        }
    }
}
