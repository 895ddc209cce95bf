//! What a key stands for, whatever the keyboard's layout.

/// The letter or digit on the key, or else the one in its place on a US keyboard; other keys by name. In lower case.
///
/// `key` and `code` are those of the browser's event.
pub fn name(key: &str, code: &str) -> String {
    let is_own = key == "?" || key.len() == 1 && key.bytes().all(|byte| byte.is_ascii_alphanumeric());
    // Latin layouts move punctuation onto letters' places, and have those letters elsewhere.
    let in_its_place = code.strip_prefix("Digit").or(code.strip_prefix("Key").filter(|_| !key.is_ascii()));
    in_its_place.filter(|_| !is_own).unwrap_or(key).to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    #[test]
    fn keys_work_in_any_layout() {
        for (layout, key, code, name) in [
            ("US", "D", "KeyD", "d"),
            ("US", "ArrowLeft", "ArrowLeft", "arrowleft"),
            ("number pad", "8", "Numpad8", "8"),
            ("Russian", "в", "KeyD", "d"),
            ("Russian", "Я", "KeyZ", "z"),
            ("Russian", "?", "Digit7", "?"),
            ("French", "_", "Digit8", "8"),
            ("French", "à", "Digit0", "0"),
            ("French", "z", "KeyW", "z"),
            ("German", "y", "KeyZ", "y"),
            ("Dvorak", ";", "KeyZ", ";"),
        ] {
            assert_eq!(super::name(key, code), name, "{layout}");
        }
    }
}
