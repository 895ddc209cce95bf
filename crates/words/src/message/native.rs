//! Outside the browser there are only tests. They get English from Fluent's own runtime, and a panic for any fault.

use std::fs;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::Value;

const ENGLISH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales/en");

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = english();
}

fn english() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
    bundle.set_use_isolating(false);
    for file in fs::read_dir(ENGLISH).expect("the checkout has locales/en").flatten() {
        let source = fs::read_to_string(file.path()).expect("a Fluent file is UTF-8");
        bundle.add_resource(FluentResource::try_new(source).expect("it parses")).expect("no id is there twice");
    }
    bundle
}

pub fn format(id: &str, values: &[(&'static str, Value)]) -> String {
    let argument = |value: &Value| match value {
        Value::Number(number) => FluentValue::from(*number),
        Value::Text(text) => text.clone().into(),
        Value::Phrase(id, values) => format(id, values).into(),
    };
    let arguments: FluentArgs = values.iter().map(|(name, value)| (*name, argument(value))).collect();
    BUNDLE.with(|bundle| {
        let pattern = bundle.get_message(id).and_then(|it| it.value()).unwrap_or_else(|| panic!("no message {id}"));
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    })
}

pub fn alternatives(items: &[String]) -> String {
    match items {
        [first @ .., last] if first.len() > 1 => format!("{}, or {last}", first.join(", ")),
        _ => items.join(" or "),
    }
}
