//! The worker and the catalogue. The build names their folder after its contents, so that a page never meets another
//! release's, and puts the name in a `<meta>` element.

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Uint8Array;
use web_sys::{XmlHttpRequest, XmlHttpRequestResponseType};
use yew::Callback;

/// A file of the catalogue has only a few kilobytes.
const FETCH_PATIENCE_MS: u32 = 10_000;

fn worker_script() -> Option<String> {
    document().query_selector("meta[name=solver]").ok()??.get_attribute("content")
}

/// Reports the file's contents, or that they did not come in time, unless the listener is dropped first.
pub fn fetch_from_catalogue(file: &str, done: Callback<Option<Vec<u8>>>) -> Option<EventListener> {
    // The catalogue lies beside the worker.
    let address = format!("{}{file}", worker_script()?.strip_suffix("worker.js")?);
    // Unlike `fetch`, it has one time limit for the headers and the body.
    let request = XmlHttpRequest::new().ok()?;
    request.open("GET", &address).ok()?;
    request.set_response_type(XmlHttpRequestResponseType::Arraybuffer);
    request.set_timeout(FETCH_PATIENCE_MS);
    request.send().ok()?;
    Some(EventListener::once(&request.clone(), "loadend", move |_| {
        let contents = request.response().ok().filter(|_| request.status().ok() == Some(200));
        done.emit(contents.map(|buffer| Uint8Array::new(&buffer).to_vec()));
    }))
}

/// Under the same address, a retry would join a download that has stalled, or get a cached error.
pub fn worker_address(is_retry: bool) -> Option<String> {
    let query = if is_retry { format!("?{}", super::chance()) } else { String::new() };
    Some(worker_script()? + &query)
}
