//! Turns Fluent messages into the patterns of `static/words.d.ts`, so that the page needs no parser.

use std::collections::BTreeMap;

use fluent_syntax::ast::{CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::{parser, unicode::unescape_unicode_to_string};
use serde_json::{Map, Value, json};

/// References are written out in place, so a circle of them would never end.
const DEEPEST: usize = 20;

pub type Messages = BTreeMap<String, Value>;

pub fn compile(source: &str) -> Result<Messages, String> {
    if let Some(line) = source.lines().find(|line| has_broken_escape(line)) {
        return Err(format!("a Unicode escape has too few digits in “{line}”"));
    }
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let line = source[errors[0].slice.clone().unwrap_or_default()].lines().next().unwrap_or_default();
        format!("{} in “{line}”", errors[0])
    })?;
    let mut patterns = Patterns::default();
    for entry in &resource.body {
        match entry {
            Entry::Message(message) => patterns.0.extend(message.value.iter().map(|it| (message.id.name.into(), it))),
            Entry::Term(term) => patterns.0.extend([(format!("-{}", term.id.name), &term.value)]),
            _ => {}
        }
    }
    let messages = patterns.0.keys().filter(|id| !id.starts_with('-'));
    messages.map(|id| Ok((id.clone(), patterns.named(id, 0).map_err(|cause| format!("{id}: {cause}"))?))).collect()
}

/// The parser panics where a character outside ASCII cuts an escape short.
fn has_broken_escape(line: &str) -> bool {
    [("\\u", 4), ("\\U", 6)].into_iter().any(|(escape, digits)| {
        let cut_by = |rest: &str| rest.chars().take(digits).find(|digit| !digit.is_ascii_hexdigit());
        line.split(escape).skip(1).filter_map(cut_by).any(|character| !character.is_ascii())
    })
}

/// By id; a term's starts with a hyphen.
#[derive(Default)]
struct Patterns<'a>(BTreeMap<String, &'a Pattern<&'a str>>);

impl Patterns<'_> {
    fn named(&self, id: &str, depth: usize) -> Result<Value, String> {
        match self.0.get(id) {
            None => Err(format!("there is no {id}")),
            Some(_) if depth > DEEPEST => Err(format!("{id} refers to itself")),
            Some(pattern) => self.pattern(pattern, depth + 1),
        }
    }

    fn pattern(&self, pattern: &Pattern<&str>, depth: usize) -> Result<Value, String> {
        let parts = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => Ok(json!(value)),
            PatternElement::Placeable { expression } => self.expression(expression, depth),
        });
        let mut parts = parts.collect::<Result<Vec<_>, _>>()?;
        Ok(if parts.len() == 1 { parts.remove(0) } else { parts.into() })
    }

    fn expression(&self, expression: &Expression<&str>, depth: usize) -> Result<Value, String> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline, depth),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let (mut cases, mut default) = (Map::new(), None);
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
            cases.insert(key.into(), self.pattern(&variant.value, depth)?);
            if variant.default {
                default = Some(key);
            }
        }
        // The parser takes a stray `*` for one.
        let default = default.ok_or("a selector has no default variant")?;
        Ok(json!({ "select": self.inline(selector, depth)?, "of": cases, "else": default }))
    }

    fn inline(&self, inline: &InlineExpression<&str>, depth: usize) -> Result<Value, String> {
        use InlineExpression::*;
        match inline {
            StringLiteral { value } => Ok(json!(unescape_unicode_to_string(value))),
            NumberLiteral { value } => value.parse().or(Err(format!("{value} is not a number"))),
            VariableReference { id } => Ok(json!({ "$": id.name })),
            Placeable { expression } => self.expression(expression, depth),
            MessageReference { id, attribute: None } => self.named(id.name, depth),
            TermReference { id, attribute: None, arguments } => {
                let named = arguments.iter().flat_map(|arguments| &arguments.named);
                let values = named.map(|it| Ok((it.name.name.into(), self.inline(&it.value, depth)?)));
                let values = values.collect::<Result<Map<_, _>, String>>()?;
                Ok(json!({ "term": self.named(&format!("-{}", id.name), depth)?, "with": values }))
            }
            MessageReference { .. } | TermReference { .. } => Err("attributes are not supported".into()),
            FunctionReference { id, arguments: CallArguments { positional, .. } } => match (id.name, &positional[..]) {
                ("FORM", [VariableReference { id }, StringLiteral { value }]) => {
                    Ok(json!({ "$": id.name, "form": value }))
                }
                _ => Err("the only function is FORM($phrase, \"form\")".into()),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_are_written_out_and_forms_kept() {
        let source =
            "-it = { $case ->\n [to] ihm\n *[other] er\n }\nsay = { -it(case: \"to\") } { FORM($card, \"to\") }";
        let term = json!({ "select": { "$": "case" }, "of": { "to": "ihm", "other": "er" }, "else": "other" });
        let say = json!([{ "term": term, "with": { "case": "to" } }, " ", { "$": "card", "form": "to" }]);
        assert_eq!(compile(source), Ok(Messages::from([("say".into(), say)])));
    }

    #[test]
    fn a_fault_names_its_message() {
        for source in ["bad = { $", "bad = { bad }", "bad = { -missing }", "bad = { DATETIME($day) }"] {
            assert!(compile(source).unwrap_err().contains("bad"), "{source}");
        }
    }

    #[test]
    fn an_escape_needs_all_its_digits() {
        for source in [r#"bad = { "\uя" }"#, r#"bad = { "\u00aé" }"#, r#"bad = { "\U0000aé" }"#, r#"bad = { "\u0" }"#]
        {
            assert!(compile(source).unwrap_err().contains("bad"), "{source}");
        }
        assert_eq!(compile(r#"good = { "\u00a0é" }"#).unwrap()["good"], "\u{a0}é");
    }
}
