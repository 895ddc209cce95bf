//! In the browser, `static/words.js` has the player's language and formats it.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::Value;

#[wasm_bindgen(js_namespace = words)]
extern "C" {
    fn text(id: &str, values: &JsValue) -> String;
    fn list(items: &Array, kind: &str) -> String;
}

pub fn format(id: &str, values: &[(&'static str, Value)]) -> String {
    text(id, &object(values))
}

pub fn alternatives(items: &[String]) -> String {
    list(&items.iter().map(JsValue::from).collect(), "disjunction")
}

fn object(values: &[(&'static str, Value)]) -> JsValue {
    let all = Object::new().into();
    for (name, value) in values {
        let value = match value {
            Value::Number(number) => JsValue::from(*number),
            Value::Text(text) => text.into(),
            Value::Phrase(id, values) => Array::of2(&JsValue::from(*id), &object(values)).into(),
        };
        let _ = Reflect::set(&all, &JsValue::from(*name), &value);
    }
    all
}
