//! One small adapter for each thing the browser provides.

pub mod address;
pub mod clock;
pub mod feedback;
pub mod files;
pub mod share;
pub mod storage;
pub mod worker;

use rand::{SeedableRng, rngs::SmallRng};
use wasm_bindgen::JsValue;

pub fn random_generator() -> SmallRng {
    // Without an entropy source, the time still gives a different deal on each visit.
    SmallRng::seed_from_u64(getrandom::u64().unwrap_or_else(|_| clock::now().ms))
}

pub fn prefers_reduced_motion() -> bool {
    let query = gloo::utils::window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Plain HTTP and older browsers lack parts of `navigator`, and calling one of those would throw.
fn has(object: &JsValue, member: &str) -> bool {
    js_sys::Reflect::get(object, &member.into()).is_ok_and(|value| value.is_truthy())
}
