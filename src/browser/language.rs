//! The player's language, which `static/words.js` looks after.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// The event on the window after which every text must be drawn again.
pub const CHANGED: &str = "newlanguage";

#[wasm_bindgen(js_namespace = words)]
extern "C" {
    /// The language, with the browser's region if it names one.
    pub fn locale() -> String;
    /// `None` follows the browser.
    pub fn chosen() -> Option<String>;
    pub fn offered() -> Vec<String>;
    #[wasm_bindgen(js_name = choose)]
    fn start_choosing(tag: Option<String>) -> Promise;
}

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    pub type Locale;
    #[wasm_bindgen(constructor)]
    pub fn new(tag: &str) -> Locale;
    #[wasm_bindgen(method)]
    pub fn maximize(this: &Locale) -> Locale;
    #[wasm_bindgen(method, getter)]
    pub fn region(this: &Locale) -> Option<String>;
    /// Not every browser has it.
    #[wasm_bindgen(method, catch, js_name = getWeekInfo)]
    pub fn week_info(this: &Locale) -> Result<JsValue, JsValue>;

    type DisplayNames;
    #[wasm_bindgen(constructor)]
    fn new(tag: &str, options: &Object) -> DisplayNames;
    #[wasm_bindgen(method)]
    fn of(this: &DisplayNames, tag: &str) -> String;
}

/// Whether its files could be had. If not, nothing changes.
pub async fn choose(tag: Option<String>) -> bool {
    JsFuture::from(start_choosing(tag)).await.is_ok()
}

/// What a language calls itself: "Deutsch".
pub fn own_name(tag: &str) -> String {
    let name = DisplayNames::new(tag, &options(&[("type", "language"), ("languageDisplay", "standard")])).of(tag);
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// For one of Intl's classes.
pub fn options(options: &[(&str, &str)]) -> Object {
    let object = Object::new();
    for &(name, value) in options {
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object
}
