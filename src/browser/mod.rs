//! One small adapter for each thing the browser provides.

pub mod absence;
pub mod address;
pub mod clock;
pub mod database;
pub mod dates;
pub mod feedback;
pub mod files;
pub mod journal;
pub mod language;
pub mod local;
pub mod network;
pub mod offline;
pub mod recovery;
pub mod screen;
pub mod share;
pub mod tabs;
mod worker;
pub mod workers;

use std::pin::pin;

use futures_util::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

pub fn random_seed() -> u64 {
    // Without an entropy source, the time still gives a different deal on each visit.
    getrandom::u64().unwrap_or_else(|_| clock::now().wall)
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// As plain objects.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).expect("every number in the schema and the messages fits JavaScript's")
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    serde_wasm_bindgen::from_value(value).ok()
}

/// Gives up on `work` after a time.
async fn within<T>(ms: u32, work: impl Future<Output = Option<T>>) -> Option<T> {
    match select(pin!(work), TimeoutFuture::new(ms)).await {
        Either::Left((outcome, _)) => outcome,
        Either::Right(_) => None,
    }
}

/// Plain HTTP and older browsers lack parts of `navigator`, and calling one of those would throw.
pub fn has(object: &JsValue, member: &str) -> bool {
    js_sys::Reflect::get(object, &member.into()).is_ok_and(|value| value.is_truthy())
}
