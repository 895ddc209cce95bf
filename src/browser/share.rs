//! On a touch screen the share sheet, else the clipboard, else nothing.

use gloo::utils::window;
use patience_app::Feat;
use patience_core::DealId;
use patience_words as words;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::{dates, has, matches_media};

pub enum Shared {
    /// Sent or cancelled by the player, who needs no word on it.
    BySheet,
    Copied,
    /// The text, for the player to copy.
    Not(String),
}

pub async fn share(deal: DealId, result: Option<Feat>, url: &str) -> Shared {
    let message = result.map(|it| words::shared_result(deal, it.win, it.day.map(dates::day_name)));
    let navigator = window().navigator();
    // The sheet of a desktop may have no Copy, which is what people want there.
    if has(&navigator, "share") && matches_media("(pointer: coarse)") {
        let data = ShareData::new();
        data.set_title(&words::deal(deal));
        data.set_url(url);
        message.as_ref().inspect(|message| data.set_text(message));
        match JsFuture::from(navigator.share_with_data(&data)).await {
            Err(error) if error.unchecked_ref::<js_sys::Error>().name() != "AbortError" => {}
            _ => return Shared::BySheet,
        }
    }
    let text = message.map_or(url.into(), |message| format!("{message} {url}"));
    if has(&navigator, "clipboard") && JsFuture::from(navigator.clipboard().write_text(&text)).await.is_ok() {
        return Shared::Copied;
    }
    Shared::Not(text)
}
