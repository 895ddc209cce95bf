//! Every language has exactly the messages that the source asks for, with the variables of the English.
#![cfg(not(target_family = "wasm"))]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use patience_words::{phrase, text, text_with};
use regex_lite::Regex;

type Names = BTreeSet<String>;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn children(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

/// The text of the Rust and JavaScript below a folder, without the tests.
fn source(folder: &str) -> String {
    fn read(path: &Path) -> String {
        let is_code = path.extension().is_some_and(|it| it == "rs" || it == "js") && !path.ends_with("tests.rs");
        match is_code {
            true => fs::read_to_string(path).unwrap(),
            false => children(path).iter().map(|child| read(child)).collect(),
        }
    }
    read(&root().join(folder))
}

#[derive(Default)]
struct Uses {
    variables: Names,
    messages: Names,
    /// The words that select a variant, such as `hearts`. The default needs none.
    keys: Names,
    /// Those asked for with `FORM`.
    forms: Names,
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                for variant in variants {
                    self.pattern(&variant.value);
                    if let VariantKey::Identifier { name } = variant.key
                        && !variant.default
                        && !PLURALS.contains(&name)
                    {
                        self.keys.insert(name.into());
                    }
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            // Any phrase may be asked for in a form.
            InlineExpression::VariableReference { id } if id.name != "form" => self.variables.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name.into()]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.inline(argument));
                if let [_, InlineExpression::StringLiteral { value }] = arguments.positional[..] {
                    self.forms.insert(value.into());
                }
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}

struct Language(BTreeMap<String, Uses>);

impl Language {
    fn read(folder: &Path) -> Language {
        let mut messages = BTreeMap::new();
        for file in children(folder) {
            let source = fs::read_to_string(&file).unwrap();
            let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
                panic!("{}: {} in\n{}", file.display(), errors[0], &source[errors[0].slice.clone().unwrap_or_default()])
            });
            for entry in resource.body {
                let Entry::Message(message) = entry else { continue };
                let mut uses = Uses::default();
                uses.pattern(&message.value.unwrap());
                let earlier = messages.insert(message.id.name.into(), uses);
                assert!(earlier.is_none(), "{}: {} is there twice", file.display(), message.id.name);
            }
        }
        Language(messages)
    }

    /// With those of the messages that it refers to.
    fn all(&self, id: &str, part: fn(&Uses) -> &Names) -> Names {
        let uses = self.0.get(id).unwrap_or_else(|| panic!("{id} is referred to, but missing"));
        uses.messages.iter().flat_map(|inner| self.all(inner, part)).chain(part(uses).clone()).collect()
    }
}

fn frame() -> String {
    fs::read_to_string(root().join("index.html")).unwrap()
}

fn english() -> Language {
    Language::read(&root().join("locales/en"))
}

#[test]
fn every_english_message_is_used() {
    let (english, code) = (english(), ["src", "static", "crates/words/src"].map(source).concat() + &frame());
    let is_used =
        |id: &String| code.contains(&format!("\"{id}\"")) || english.0.values().any(|it| it.messages.contains(id));
    assert_eq!(english.0.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_message_that_is_asked_for_is_in_english() {
    // This crate has no hyphenated literals but ids. Elsewhere there are class names too, so only calls count.
    let literal = Regex::new(r#""([a-z][a-z0-9]*(?:-[a-z0-9]+)+)""#).unwrap();
    let call = Regex::new(r"\b(?:text|text_with|phrase|fail)\([^,()]*").unwrap();
    let elsewhere = source("src") + &source("static");
    let calls: String = call.find_iter(&elsewhere).map(|found| found.as_str()).collect();
    let (english, code) = (english(), source("crates/words/src") + &calls);
    let asked: Names = literal.captures_iter(&code).map(|found| found[1].into()).collect();
    assert!(asked.len() > 100);
    assert_eq!(asked.iter().filter(|id| !english.0.contains_key(*id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_language_has_the_english_messages_with_their_variables() {
    let (english, mut faults) = (english(), Vec::new());
    for folder in children(&root().join("locales")) {
        let (name, language) = (folder.file_name().unwrap().display(), Language::read(&folder));
        for id in english.0.keys().chain(language.0.keys()).collect::<BTreeSet<_>>() {
            match [&english, &language].map(|it| it.0.contains_key(id).then(|| it.all(id, |uses| &uses.variables))) {
                [_, None] => faults.push(format!("{name}: {id} is missing")),
                [None, _] => faults.push(format!("{name}: {id} is not in the English")),
                [Some(wanted), Some(found)] if wanted != found => {
                    faults.push(format!("{name}: {id} has the variables {found:?}, not {wanted:?}"));
                }
                _ => {
                    let [wanted, found] = [&english, &language].map(|it| it.all(id, |uses| &uses.keys));
                    faults.extend(wanted.difference(&found).map(|key| format!("{name}: {id} has no variant [{key}]")));
                }
            }
        }
        let source: String = children(&folder).iter().map(|file| fs::read_to_string(file).unwrap()).collect();
        for (id, form) in language.0.iter().flat_map(|(id, uses)| uses.forms.iter().map(move |form| (id, form))) {
            if !source.contains(&format!("[{form}]")) {
                faults.push(format!("{name}: {id} asks for the form {form}, which no phrase has"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_frame_is_written_with_the_english_messages() {
    let frame = frame();
    let elements: Vec<_> = Regex::new(r#"data-message="([^"]+)">([^<]+)<"#).unwrap().captures_iter(&frame).collect();
    assert_eq!(elements.len(), frame.matches("data-message").count());
    for element in elements {
        assert_eq!(element[2], text(&element[1]));
    }
}

#[test]
fn plurals_follow_the_language() {
    let moves = |tag, counts: &[u32]| {
        patience_words::Language::for_tests(tag).speak();
        counts.iter().map(|&count| text_with("count-moves", &[("count", count.into())])).collect::<Vec<_>>()
    };
    assert_eq!(moves("ru", &[1, 2, 5, 11, 21]), ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход"]);
    assert_eq!(moves("fr", &[0, 1, 2]), ["0 coup", "1 coup", "2 coups"]);
    assert_eq!(moves("pt-BR", &[1, 2]), ["1 jogada", "2 jogadas"]);
    assert_eq!(moves("en", &[0, 1]), ["0 moves", "1 move"]);
}

#[test]
fn a_sentence_gets_a_phrase_in_the_form_that_it_asks_for() {
    patience_words::Language::for_tests("de").speak();
    let jack = phrase("card", &[("rank", 11u8.into()), ("suit", "hearts".into())]);
    assert_eq!(jack.clone().text(), "Herz-Bube");
    assert_eq!(text_with("card-definite", &[("card", jack)]), "der Herz-Bube");
}

#[test]
fn no_component_has_words_of_its_own() {
    // Labels and sentences start with a capital, and class names do not.
    let words = Regex::new(r#"\{ "[A-Z][^"]*" \}|\b(?:label|name|detail|title|placeholder)="[A-Z][^"]*""#).unwrap();
    let code = source("src");
    assert_eq!(words.find_iter(&code).map(|found| found.as_str()).collect::<Vec<_>>(), [""; 0]);
}
