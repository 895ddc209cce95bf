//! The player's language, which `static/words.js` looks after.

use js_sys::{Array, Function, Object, Promise, Reflect};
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

/// Whether its files could be had. If not, nothing changes.
pub async fn choose(tag: Option<String>) -> bool {
    JsFuture::from(start_choosing(tag)).await.is_ok()
}

/// What a language calls itself: "Deutsch".
pub fn own_name(tag: &str) -> String {
    let name = || {
        let class: Function =
            Reflect::get(&Reflect::get(&js_sys::global(), &"Intl".into())?, &"DisplayNames".into())?.into();
        let options = options(&[("type", "language"), ("languageDisplay", "standard")]);
        let names = Reflect::construct(&class, &Array::of2(&tag.into(), &options))?;
        Function::from(Reflect::get(&names, &"of".into())?).call1(&names, &tag.into())
    };
    let name = name().ok().and_then(|name| name.as_string()).unwrap_or(tag.into());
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
