//! The player's language. `static/boot.js` picks and fetches the first; Settings can choose another.

use std::cell::LazyCell;

use gloo::utils::{document_element, window};
use js_sys::{Object, Reflect};
use patience_words::{Language, Platform};
use wasm_bindgen::prelude::*;

use super::local;
use super::network::{self, FetchFault};

/// `static/boot.js` reads it.
const SETTING: &str = "patience-language";

#[wasm_bindgen(js_namespace = boot)]
extern "C" {
    #[wasm_bindgen(js_name = offeredLanguages)]
    pub fn offered() -> Vec<String>;
    /// The first of the browser's languages that is on offer.
    #[wasm_bindgen(js_name = automaticLanguage)]
    fn automatic() -> String;
    #[wasm_bindgen(js_name = languageFile)]
    fn file(tag: &str) -> String;
    #[wasm_bindgen(js_name = firstMessages)]
    fn first_messages() -> String;
}

// js-sys has some of these only as unstable, and its constructors cannot fail.
#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    pub type Locale;
    #[wasm_bindgen(constructor, catch)]
    pub fn new(tag: &str) -> Result<Locale, JsValue>;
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

    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(tag: &str) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(tag: &str, options: &Object) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: Vec<String>) -> String;
}

/// Before anything is said. If what came is not a language, `static/boot.js` tells the player.
pub fn start() {
    read(&current(), first_messages()).expect_throw("the language could not be read").speak();
}

pub fn current() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

/// The language in the browser's own variety, if it names one: British and American weeks start on different days.
pub fn locale() -> String {
    let current = current();
    let base = |tag: &str| tag.split('-').next().map(str::to_owned);
    // Some systems give tags that Intl refuses, such as `en-US@posix`.
    let is_variety = |tag: &String| tag.contains('-') && base(tag) == base(&current) && Locale::new(tag).is_ok();
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).find(is_variety).unwrap_or(current)
}

/// `None` follows the browser.
pub fn chosen() -> Option<String> {
    let current = current();
    // A browser that stores nothing still keeps the choice until the page closes.
    (local::get(SETTING).as_ref() == Some(&current) || current != automatic()).then_some(current)
}

/// Nothing changes unless the language arrives while `is_still_wanted`.
pub async fn choose(choice: Option<String>, is_still_wanted: impl Fn() -> bool) -> Result<(), FetchFault> {
    let tag = choice.clone().unwrap_or_else(automatic);
    let source = String::from_utf8(network::fetch(&file(&tag)).await?).ok();
    let language = source.and_then(|source| read(&tag, source)).ok_or(FetchFault::Refused)?;
    if is_still_wanted() {
        language.speak();
        let _ = document_element().set_attribute("lang", &tag);
        match choice {
            Some(tag) => local::set(SETTING, &tag),
            None => local::remove(SETTING),
        }
    }
    Ok(())
}

fn read(tag: &str, source: String) -> Option<Language> {
    Language::new(tag, source, Intl { numbers: LazyCell::new(|| NumberFormat::new(&locale())) })
}

struct Intl {
    numbers: LazyCell<NumberFormat>,
}

impl Platform for Intl {
    fn number(&self, number: f64) -> String {
        // Setting Intl up would delay the first card, and every language on offer writes these alike.
        let is_plain = number.fract() == 0.0 && (0.0..1000.0).contains(&number);
        if is_plain { (number as u16).to_string() } else { self.numbers.format(number) }
    }

    fn alternatives(&self, items: &[String]) -> String {
        ListFormat::new(&locale(), &options(&[("type", "disjunction")])).format(items.to_vec())
    }

    fn report(&self, fault: &str) {
        gloo::console::error!(fault);
    }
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
