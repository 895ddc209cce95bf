//! Hands a file to the player.

use gloo::file::{File, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, ShareData};

use super::has;

#[derive(Clone, Copy, PartialEq)]
pub enum Refusal {
    /// The share sheet opens only just after a tap.
    TooLate,
    Other,
}

/// On iPhones and iPads, whether the page runs from the Home Screen. Other browsers do not say.
pub fn is_on_home_screen() -> Option<bool> {
    js_sys::Reflect::get(&window().navigator(), &"standalone".into()).ok()?.as_bool()
}

/// By a download; but that saves nothing in an app on the Home Screen, so there by the share sheet.
pub async fn hand_over(file: File) -> Result<(), Refusal> {
    let (navigator, data) = (window().navigator(), ShareData::new());
    data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(&file)));
    if is_on_home_screen() != Some(true) || !has(&navigator, "canShare") || !navigator.can_share_with_data(&data) {
        return download(file).or(Err(Refusal::Other));
    }
    let Err(error) = JsFuture::from(navigator.share_with_data(&data)).await else { return Ok(()) };
    match String::from(error.unchecked_ref::<js_sys::Error>().name()).as_str() {
        "AbortError" => Ok(()),
        "NotAllowedError" => Err(Refusal::TooLate),
        _ => Err(Refusal::Other),
    }
}

fn download(file: File) -> Result<(), JsValue> {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("download", &file.name())?;
    let url = ObjectUrl::from(file);
    link.set_attribute("href", &url)?;
    link.click();
    // Safari reads the data only after the player has confirmed the download.
    Timeout::new(60_000, move || drop(url)).forget();
    Ok(())
}
