//! The web worker. It advises on the position on the table, or reviews a game.

mod adviser;
mod advising;
mod critic;
mod files;
mod probes;
mod reviewing;

use js_sys::Promise;
use patience_app::protocol::{READY, Request};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// How long a new request may have to wait. Each pause for messages costs up to 4 ms.
const TURN_MS: f64 = 30.0;

/// Smaller and faster than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        match serde_wasm_bindgen::from_value(event.data()) {
            Ok(Request::Advise(question)) => advising::ask(question),
            Ok(Request::Review(game)) => spawn_local(reviewing::review(game)),
            Ok(Request::Try(attempt)) => reviewing::try_out(attempt),
            Err(_) => {}
        }
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&READY);
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &impl Serialize) {
    let _ = serde_wasm_bindgen::to_value(message).map(|message| scope().post_message(&message));
}

async fn pause(ms: i32) {
    let mut set_timer = |resolve, _| drop(scope().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, ms));
    let _ = JsFuture::from(Promise::new(&mut set_timer)).await;
}
