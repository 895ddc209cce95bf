//! Hands a file to the player.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, HtmlElement, ShareData};

use super::has;

/// So many parts of a file are copied between two chances for the page to draw.
const PARTS_AT_A_TIME: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Refusal {
    Cancelled,
    /// The share sheet opens only just after a tap.
    TooLate,
    Other,
}

/// Where the page runs in Apple's engine. An installed app has storage of its own, which is not cleared.
#[derive(Clone, Copy, PartialEq)]
pub enum Apple {
    PhoneBrowser,
    HomeScreenApp,
    MacBrowser,
    DockApp,
}

/// Only that engine has `standalone`. An iPad calls itself a Mac, but no Mac has a touch screen.
pub fn apple() -> Option<Apple> {
    let navigator = window().navigator();
    let is_installed = js_sys::Reflect::get(&navigator, &"standalone".into()).ok()?.as_bool()?;
    Some(match (navigator.max_touch_points() > 0, is_installed) {
        (true, false) => Apple::PhoneBrowser,
        (true, true) => Apple::HomeScreenApp,
        (false, false) => Apple::MacBrowser,
        (false, true) => Apple::DockApp,
    })
}

/// An export, from its parts.
pub async fn json(parts: Vec<String>) -> Option<File> {
    let (blobs, options) = (Array::new(), FilePropertyBag::new());
    for (index, some) in parts.chunks(PARTS_AT_A_TIME).enumerate() {
        if index > 0 {
            TimeoutFuture::new(0).await;
        }
        blobs.push(Blob::new(some.concat().as_str()).as_ref());
    }
    options.set_type("application/json");
    File::new_with_blob_sequence_and_options(&blobs, "patience.json", &options).ok()
}

/// By a download; but that saves nothing in an app on the Home Screen, so there by the share sheet.
pub async fn hand_over(file: &File) -> Result<(), Refusal> {
    let (navigator, data) = (window().navigator(), ShareData::new());
    data.set_files(&Array::of1(file));
    if apple() != Some(Apple::HomeScreenApp) || !has(&navigator, "canShare") || !navigator.can_share_with_data(&data) {
        return download(file).or(Err(Refusal::Other));
    }
    let Err(error) = JsFuture::from(navigator.share_with_data(&data)).await else { return Ok(()) };
    Err(match String::from(error.unchecked_ref::<js_sys::Error>().name()).as_str() {
        "AbortError" => Refusal::Cancelled,
        "NotAllowedError" => Refusal::TooLate,
        _ => Refusal::Other,
    })
}

fn download(file: &File) -> Result<(), JsValue> {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("download", &file.name())?;
    let url = ObjectUrl::from(gloo::file::File::from(file.clone()));
    link.set_attribute("href", &url)?;
    link.click();
    // Safari reads the data only after the player has confirmed the download.
    Timeout::new(60_000, move || drop(url)).forget();
    Ok(())
}
