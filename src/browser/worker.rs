//! One running worker. `web_sys::Worker` rather than gloo's, which cannot tell when a worker dies.

use gloo::events::{EventListener, EventListenerOptions};
use patience_app::protocol::{Reply, Request};
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;

use super::{from_js, network, to_js};

/// Dropping it stops the worker.
pub struct Worker {
    thread: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// `hear` gets none if it dies.
    pub fn start(is_retry: bool, hear: impl Fn(Option<Reply>) + Clone + 'static) -> Option<Worker> {
        let thread = web_sys::Worker::new(&network::worker_address(is_retry)?).ok()?;
        let (hear_error, active) = (hear.clone(), EventListenerOptions::enable_prevent_default());
        let listeners = [
            EventListener::new(&thread, "message", move |event| {
                from_js(event.unchecked_ref::<MessageEvent>().data()).into_iter().map(Some).for_each(&hear);
            }),
            EventListener::new_with_options(&thread, "error", active, move |event| {
                // Otherwise the error goes on to the window, as if the page itself had failed.
                event.prevent_default();
                hear_error(None);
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
