//! The messages of `locales/`, by id. An id is always a string literal, which is how the tests find it.

#[cfg(not(target_family = "wasm"))]
mod checkout;
mod language;

pub use language::{Language, Platform};

/// What a variable of a message stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// It picks the plural, and is written as the locale writes numbers.
    Number(f64),
    Text(String),
    /// Another message, which a translation may ask for in the form that its sentence needs.
    Phrase(&'static str, Vec<(&'static str, Value)>),
}

pub fn text(id: &str) -> String {
    text_with(id, &[])
}

pub fn text_with(id: &str, values: &[(&'static str, Value)]) -> String {
    Language::spoken().format(id, values, "")
}

pub fn phrase(id: &'static str, values: &[(&'static str, Value)]) -> Value {
    Value::Phrase(id, values.to_vec())
}

/// "a, b, c"
pub fn all_of(items: &[String]) -> String {
    items.join(&text("between-items"))
}

/// "a, b, or c"
pub fn any_of(items: &[String]) -> String {
    Language::spoken().platform.alternatives(items)
}

/// One after the other, with a space between them if the language has one.
pub fn sentences(sentences: &[String]) -> String {
    let said: Vec<_> = sentences.iter().map(String::as_str).filter(|sentence| !sentence.is_empty()).collect();
    said.join(&text("between-sentences"))
}

impl Value {
    /// By itself, outside any sentence.
    pub fn text(self) -> String {
        text_with("by-itself", &[("value", self)])
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Value {
                Value::Number(number as f64)
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, f64);

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.into())
    }
}
