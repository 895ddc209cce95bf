//! One running worker. `web_sys::Worker` rather than gloo's, which cannot tell when a worker dies.

use gloo::events::{EventListener, EventListenerOptions};
use patience_app::protocol::{READY, Request};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;

use super::{from_js, network, to_js};

/// A worker starts, and answers each request, sooner than this, if only with "not sure".
pub const PATIENCE_MS: u32 = 12_000;

pub enum Signal<T> {
    /// Anything sent before this is lost.
    Ready,
    Said(T),
    Died,
}

/// Dropping it stops the worker.
pub struct Worker {
    thread: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    pub fn start<T: DeserializeOwned>(is_retry: bool, hear: impl Fn(Signal<T>) + Clone + 'static) -> Option<Worker> {
        let thread = web_sys::Worker::new(&network::worker_address(is_retry)?).ok()?;
        let (hear_error, active) = (hear.clone(), EventListenerOptions::enable_prevent_default());
        let listeners = [
            EventListener::new(&thread, "message", move |event| match event.unchecked_ref::<MessageEvent>().data() {
                message if message == READY => hear(Signal::Ready),
                message => from_js(message).into_iter().map(Signal::Said).for_each(&hear),
            }),
            EventListener::new_with_options(&thread, "error", active, move |event| {
                // Otherwise the error goes on to the window, as if the page itself had failed.
                event.prevent_default();
                hear_error(Signal::Died);
            }),
        ];
        Some(Worker { thread, _listeners: listeners })
    }

    pub fn send(&self, request: &Request) {
        let _ = self.thread.post_message(&to_js(request));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}
