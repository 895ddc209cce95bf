//! Outside the browser there are only tests. They read `locales/`, and speak English unless they choose otherwise.

use std::fs;

use super::{Language, Platform};

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales");

impl Language {
    /// It panics at any fault in a message.
    pub fn for_tests(tag: &str) -> Language {
        let files = fs::read_dir(format!("{LOCALES}/{tag}")).expect("the checkout has the language").flatten();
        let sources: Vec<_> = files.map(|file| fs::read_to_string(file.path()).expect("it is UTF-8")).collect();
        Language::new(tag, sources.join("\n"), Strict).expect("it parses, and no id is there twice")
    }
}

struct Strict;

impl Platform for Strict {
    fn number(&self, number: f64) -> String {
        number.to_string()
    }

    fn alternatives(&self, items: &[String]) -> String {
        match items {
            [first @ .., last] if first.len() > 1 => format!("{}, or {last}", first.join(", ")),
            _ => items.join(" or "),
        }
    }

    fn report(&self, fault: &str) {
        panic!("{fault}");
    }
}
