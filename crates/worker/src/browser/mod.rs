//! The worker's side of the browser: messages, the clock and the network.

mod files;
mod office;
mod probes;

use patience_app::protocol::{Reply, Request};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub use office::{Mail, Office};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn listen(hear: impl Fn(Request) + 'static) {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        serde_wasm_bindgen::from_value(event.data()).into_iter().for_each(&hear);
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}

pub fn post(reply: &Reply) {
    let _ = serde_wasm_bindgen::to_value(reply).map(|reply| scope().post_message(&reply));
}
