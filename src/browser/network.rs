//! The site's own files. The build names each folder after its contents, so that a page never meets another
//! release's, and puts the name in a `<meta>` element.

use gloo::net::http::Request;
use gloo::utils::document;
use web_sys::AbortSignal;

/// No file that the page fetches has more than some kilobytes.
const PATIENCE_MS: u32 = 10_000;

pub enum FetchFault {
    /// The connection failed or stalled.
    NoAnswer,
    /// The host answered, but not with the file.
    Refused,
}

/// What the build has noted in the page under this name.
pub fn meta(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

pub async fn fetch(address: &str) -> Result<Vec<u8>, FetchFault> {
    let time_limit = AbortSignal::timeout_with_u32(PATIENCE_MS);
    let response = Request::get(address).abort_signal(Some(&time_limit)).send().await.or(Err(FetchFault::NoAnswer))?;
    if !response.ok() {
        return Err(FetchFault::Refused);
    }
    response.binary().await.or(Err(FetchFault::NoAnswer))
}

pub async fn fetch_from_catalogue(file: &str) -> Option<Vec<u8>> {
    // The catalogue lies beside the worker.
    fetch(&format!("{}{file}", meta("solver")?.strip_suffix("worker.js")?)).await.ok()
}

/// Under the same address, a retry would join a download that has stalled, or get a cached error.
pub fn worker_address(is_retry: bool) -> Option<String> {
    let query = if is_retry { format!("?{}", super::random_seed()) } else { String::new() };
    Some(meta("solver")? + &query)
}
