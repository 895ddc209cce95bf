//! Joins each folder of `locales/` into one file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use fluent_syntax::ast::{Entry, PatternElement};
use serde_json::json;

use crate::site::{files, name_after_contents};

/// Returns the `Languages` of `static/boot.d.ts`, as JSON.
pub fn pack(locales: &Path, site: &Path) -> Result<String> {
    let mut sources = BTreeMap::<String, String>::new();
    for file in files(locales)?.iter().filter(|file| file.ends_with(".ftl")) {
        let (tag, _) = file.split_once('/').with_context(|| format!("locales/{file} is in no language's folder"))?;
        *sources.entry(tag.into()).or_default() += &(fs::read_to_string(locales.join(file))? + "\n");
    }
    fs::create_dir(site.join("languages"))?;
    let mut messages = BTreeMap::new();
    for (tag, source) in &sources {
        messages.insert(tag, boot_messages(source).with_context(|| format!("in locales/{tag}"))?);
        // Hosts know this ending, and compress such a file.
        fs::write(site.join(format!("languages/{tag}.txt")), source)?;
    }
    Ok(json!({ "folder": name_after_contents(site, "languages")?, "messages": messages }).to_string())
}

/// Those that are said before the program runs, or because it does not.
fn boot_messages(source: &str) -> Result<BTreeMap<&str, &str>> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = source[errors[0].slice.clone().unwrap_or_default()].lines().next().unwrap_or_default();
        anyhow!("{} in “{line}”", errors[0])
    })?;
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && message.id.name.starts_with("boot-")
        {
            let Some(&[PatternElement::TextElement { value }]) = message.value.as_ref().map(|it| &it.elements[..])
            else {
                bail!("{} must be one line of plain text", message.id.name);
            };
            messages.insert(message.id.name, value);
        }
    }
    Ok(messages)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_boot_messages_go_into_the_page() {
        let messages = boot_messages("boot-reload = Reload\nmoves = { $count } moves\n").unwrap();
        assert_eq!(messages, BTreeMap::from([("boot-reload", "Reload")]));
    }

    #[test]
    fn a_fault_names_its_message() {
        for source in ["bad = { $", "boot-bad = { $count } moves"] {
            assert!(boot_messages(source).unwrap_err().to_string().contains("bad"), "{source}");
        }
    }
}
