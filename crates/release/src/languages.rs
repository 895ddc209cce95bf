//! Writes a file for each folder of `locales/`.

use std::collections::BTreeMap;
use std::path::Path;
use std::{error::Error, fs};

use serde_json::json;

use patience_release::fluent::{self, Messages};

/// In the page itself for every language, since they are said when the language's file does not come.
const LAST_RESORT: [&str; 2] = ["boot-not-loaded", "boot-reload"];

/// Returns the `Languages` of `static/words.d.ts`, as JSON.
pub fn pack(locales: &Path, site: &Path) -> Result<String, Box<dyn Error>> {
    let languages = read(locales)?;
    let english = languages.get("en").ok_or("there is no locales/en")?;
    let ids: Vec<_> = english.keys().map(String::as_str).collect();

    fs::create_dir(site.join("languages"))?;
    let mut last_resorts = BTreeMap::new();
    for (language, own) in &languages {
        // English stands in while a translation is being written; a test lists what is missing.
        let pick = |ids: &[&str]| -> Messages {
            ids.iter().filter_map(|&id| Some((id.into(), own.get(id).or(english.get(id))?.clone()))).collect()
        };
        let contents = json!({ "language": language, "messages": pick(&ids) }).to_string();
        fs::write(site.join(format!("languages/{language}.json")), contents)?;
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
