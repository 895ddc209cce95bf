//! Writes two files for each folder of `locales/`: what the first move may need, and the rest.

use std::collections::BTreeMap;
use std::path::Path;
use std::{error::Error, fs};

use serde_json::json;

use patience_release::fluent::{self, Messages};

/// In the page itself for every language, since they are said when the language's file does not come.
const LAST_RESORT: [&str; 2] = ["boot-not-loaded", "boot-reload"];

/// How the ids begin that only the second part of the page's program says. It waits for the rest of the language.
const LATER: [&str; 12] = [
    "advice-",
    "back-",
    "coach-lost",
    "coach-no-",
    "friend-",
    "harm-",
    "hint-",
    "link-",
    "looking-",
    "notation-",
    "reason-",
    "subject-",
];

/// Returns the `Languages` of `static/words.d.ts`, as JSON.
pub fn pack(locales: &Path, site: &Path) -> Result<String, Box<dyn Error>> {
    let languages = read(locales)?;
    let english = languages.get("en").ok_or("there is no locales/en")?;
    // An id is always written out in the source, so a program can say only those that are among its bytes.
    let mut early = String::new();
    for file in crate::files(site)? {
        if file == "index.html" || file.starts_with("patience-page") && file.ends_with(".wasm") {
            early += &String::from_utf8_lossy(&fs::read(site.join(file))?);
        }
    }
    let is_first = |id: &&str| early.contains(id) && !LATER.iter().any(|start| id.starts_with(start));
    let (first, rest): (Vec<_>, Vec<_>) = english.keys().map(String::as_str).partition(is_first);

    fs::create_dir(site.join("languages"))?;
    let mut last_resorts = BTreeMap::new();
    for (language, own) in &languages {
        // English stands in while a translation is being written; a test lists what is missing.
        let pick = |ids: &[&str]| -> Messages {
            ids.iter().filter_map(|&id| Some((id.into(), own.get(id).or(english.get(id))?.clone()))).collect()
        };
        for (part, ids) in [("first", &first), ("rest", &rest)] {
            let contents = json!({ "language": language, "messages": pick(ids) }).to_string();
            fs::write(site.join(format!("languages/{language}.{part}.json")), contents)?;
        }
        last_resorts.insert(language, pick(&LAST_RESORT));
    }
    Ok(json!({ "folder": crate::name_after_contents(site, "languages")?, "languages": last_resorts }).to_string())
}

fn read(locales: &Path) -> Result<BTreeMap<String, Messages>, Box<dyn Error>> {
    let mut sources = BTreeMap::<String, String>::new();
    for file in crate::files(locales)?.iter().filter(|file| file.ends_with(".ftl")) {
        let (language, _) = file.split_once('/').ok_or(format!("locales/{file} is in no language's folder"))?;
        *sources.entry(language.into()).or_default() += &(fs::read_to_string(locales.join(file))? + "\n");
    }
    let compiled = sources.into_iter().map(|(language, source)| {
        let messages = fluent::compile(&source).map_err(|cause| format!("locales/{language}: {cause}"))?;
        Ok((language, messages))
    });
    compiled.collect()
}
