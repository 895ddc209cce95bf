//! A language's Fluent bundle, and the one that is being spoken.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::Value;

/// What Fluent leaves to the place where it runs.
pub trait Platform {
    /// With the digits grouped as the player's region does.
    fn number(&self, number: f64) -> String;
    /// "a, b, or c"
    fn alternatives(&self, items: &[String]) -> String;
    /// Of a message that is missing, or lacks a value. What can be said of it is still said.
    fn report(&self, fault: &str);
}

pub struct Language {
    bundle: FluentBundle<FluentResource>,
    pub(super) platform: Box<dyn Platform>,
}

thread_local! {
    static SPOKEN: RefCell<Option<Rc<Language>>> = const { RefCell::new(None) };
}

impl Language {
    /// `source` is all the files of the language's folder. `None` if it is not Fluent, or has no messages.
    pub fn new(tag: &str, source: String, platform: impl Platform + 'static) -> Option<Language> {
        let mut bundle = FluentBundle::new(vec![tag.parse().ok()?]);
        // No language on offer is written from right to left.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(Language::spoken().platform.number(number.value)),
            _ => None,
        }));
        bundle.add_function("FORM", in_form).ok()?;
        bundle.add_resource(FluentResource::try_new(source).ok()?).ok()?;
        bundle.has_message("by-itself").then(|| Language { bundle, platform: Box::new(platform) })
    }

    /// From now on, on this thread, all words are in this language.
    pub fn speak(self) {
        SPOKEN.set(Some(Rc::new(self)));
    }

    pub(super) fn spoken() -> Rc<Language> {
        #[cfg(not(target_family = "wasm"))]
        if SPOKEN.with_borrow(Option::is_none) {
            Language::for_tests("en").speak();
        }
        SPOKEN.with_borrow(Option::clone).expect("the page starts by choosing a language")
    }

    pub(super) fn format(&self, id: &str, values: &[(&'static str, Value)], form: &str) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            self.platform.report(&format!("there is no message {id}"));
            return id.into();
        };
        let mut arguments: FluentArgs = values.iter().map(|(name, value)| (*name, argument(value))).collect();
        arguments.set("form", form);
        let mut faults = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut faults).into_owned();
        for fault in faults {
            self.platform.report(&format!("{id}: {fault}"));
        }
        text
    }
}

fn argument(value: &Value) -> FluentValue<'_> {
    match value {
        Value::Number(number) => number.into(),
        Value::Text(text) => text.into(),
        Value::Phrase(id, values) => FluentValue::Custom(Box::new(Phrase { id, values: values.clone() })),
    }
}

/// `FORM($card, "accusative")`. A value that is no phrase has only one form.
fn in_form<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Custom(value), FluentValue::String(form)] => {
            value.as_ref().as_any().downcast_ref().map_or(FluentValue::Error, |it: &Phrase| it.in_form(form).into())
        }
        [value, FluentValue::String(_)] => value.clone(),
        _ => FluentValue::Error,
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Phrase {
    id: &'static str,
    values: Vec<(&'static str, Value)>,
}

impl Phrase {
    fn in_form(&self, form: &str) -> String {
        Language::spoken().format(self.id, &self.values, form)
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.in_form("").into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.in_form("").into()
    }
}
