//! Fluent files, as translators write them, and what they are compiled to.

use std::fs;

use patience_release::fluent::compile;
use serde_json::Value;

pub fn check(input: &[u8]) -> bool {
    let Ok(messages) = compile(&String::from_utf8_lossy(input)) else { return false };
    for (id, pattern) in messages {
        assert!(is_pattern(&pattern), "{id}: {pattern}");
    }
    true
}

/// Whether `static/words.js` can format it: the `Pattern` of `static/words.d.ts`, with a default among its cases.
fn is_pattern(value: &Value) -> bool {
    let all = |values: &Value, test: fn(&Value) -> bool| values.as_object().is_some_and(|it| it.values().all(test));
    let is_plain = |value: &Value| value.is_string() || value.is_number();
    match value {
        Value::Array(parts) => parts.iter().all(is_pattern),
        Value::Object(keys) if keys.contains_key("term") => is_pattern(&value["term"]) && all(&value["with"], is_plain),
        Value::Object(keys) if keys.contains_key("select") => {
            let has_default = value["else"].as_str().is_some_and(|key| value["of"].get(key).is_some());
            has_default && is_pattern(&value["select"]) && all(&value["of"], is_pattern)
        }
        Value::Object(_) => value["$"].is_string(),
        other => is_plain(other),
    }
}

pub fn samples() -> Vec<Vec<u8>> {
    let forms =
        "-it = { $case ->\n [to] ihm\n *[other] er\n }\nsay = { -it(case: \"to\") } { FORM($card, \"to\") } { 1.5 }";
    let english = fs::read_dir(crate::in_repository("locales/en")).unwrap();
    let mut samples: Vec<_> = english.map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    samples.push(forms.into());
    samples.sort();
    samples
}
