//! Downloading an export, and reading a file that the player picked.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

use crate::store::backup::{LARGEST_FILE, TOO_LARGE};

pub fn download(name: &str, json: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence_and_options(
        &Array::of1(&json.into()),
        &options,
    )?)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    // Safari reads the data only after the player has confirmed the download.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

pub async fn read(file: File) -> Result<Vec<u8>, &'static str> {
    if file.size() > LARGEST_FILE as f64 {
        return Err(TOO_LARGE);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.or(Err("The file could not be read."))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}
