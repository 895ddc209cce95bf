//! Trunk's `post_build` hook. It does to the staged site what Trunk cannot: names files after their contents, and
//! writes the libraries' notices, the content security policy and the list of files for offline play.

mod languages;
mod notices;
mod site;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use site::{files, fingerprint, integrity, name_after_contents, short};

/// It governs what comes after it in the page, so the inline scripts above it need no hashes, which a host that
/// minifies HTML would break. Cards are placed by their style attributes.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; \
    base-uri 'none'; form-action 'none'; object-src 'none'";

/// Starts the worker's wasm. A failure is thrown again outside the promise, where the page can see it.
const WORKER_START: &str = "
const started = wasm_bindgen({ module_or_path: 'worker.wasm' });
started.catch((error) => setTimeout(() => { throw error; }));
";

fn main() -> Result<()> {
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR").context("run this through Trunk")?);
    let locales = PathBuf::from(env::var("TRUNK_SOURCE_DIR")?).join("locales");
    let mut page = rename_page_program(&site, &fs::read_to_string(site.join("index.html"))?)?;
    page = with_meta(&page, "<title>", "name=\"languages\"", &languages::pack(&locales, &site)?)?;
    page = with_meta(&page, "<title>", "name=\"solver\"", &format!("{}/worker.js", pack_worker(&site)?))?;
    // Link previews need a whole address, which only the host knows.
    if let Ok(url) = env::var("SITE_URL") {
        let image = format!("{}/app/preview.png", url.trim_end_matches('/'));
        page = with_meta(&page, "<title>", "property=\"og:image\"", &image)?;
    }
    fs::write(site.join("app/notices.txt"), notices::text()?)?;
    // While developing, both would get in the way of Trunk's reloading.
    if env::var("TRUNK_PROFILE")? == "release" {
        page = with_meta(&page, "</head>", "http-equiv=\"Content-Security-Policy\"", POLICY)?;
        fs::write(site.join("index.html"), &page)?;
        let release = fingerprint(&site)?;
        page = with_meta(&page, "<title>", "name=\"release\"", &release)?;
        write_service_worker(&site, &release)?;
    }
    Ok(fs::write(site.join("index.html"), page)?)
}

fn with_meta(page: &str, before_tag: &str, key: &str, content: &str) -> Result<String> {
    let (before, after) = page.split_once(before_tag).with_context(|| format!("index.html has no {before_tag}"))?;
    let content = html_escape::encode_double_quoted_attribute(content);
    Ok(format!("{before}<meta {key} content=\"{content}\">{before_tag}{after}"))
}

/// Trunk names the page's program before wasm-bindgen and wasm-opt have run, so one name could stand for different
/// bytes. This names it after those that ship, and gives their number to the progress bar.
fn rename_page_program(site: &Path, page: &str) -> Result<String> {
    const ENDINGS: [&str; 2] = [".js", "_bg.wasm"];
    let names = files(site)?;
    let old = names.iter().filter(|name| name.starts_with("patience-page")).find_map(|name| name.strip_suffix(".js"));
    let old = old.context("Trunk wrote no script for the page")?;
    let [script, wasm] = ENDINGS.map(|ending| fs::read(site.join(format!("{old}{ending}"))));
    let (script, wasm) = (script?, wasm?);
    let new = format!("patience-page-{}", short(Sha256::new().chain_update(script).chain_update(&wasm)));
    for ending in ENDINGS {
        fs::rename(site.join(format!("{old}{ending}")), site.join(format!("{new}{ending}")))?;
    }
    Ok(page.replace(old, &new).replacen("<progress", &format!("<progress max={}", wasm.len()), 1))
}

/// Moves the worker, the catalogue's lines and the models into one folder named after their contents.
fn pack_worker(site: &Path) -> Result<String> {
    let folder = site.join("solver");
    fs::create_dir(&folder)?;
    for (old, new) in [
        ("patience-worker.js", "worker.js"),
        ("patience-worker_bg.wasm", "worker.wasm"),
        ("catalogue", "catalogue"),
        ("models", "models"),
    ] {
        fs::rename(site.join(old), folder.join(new))?;
    }
    fs::write(folder.join("worker.js"), fs::read_to_string(folder.join("worker.js"))? + WORKER_START)?;
    // The indexes are built into the programs.
    for index in files(&folder)?.iter().filter(|file| file.ends_with(".index")) {
        fs::remove_file(folder.join(index))?;
    }
    name_after_contents(site, "solver")
}

fn write_service_worker(site: &Path, release: &str) -> Result<()> {
    let mut entries = String::new();
    for file in files(site)?.iter().filter(|file| !["index.html", "sw.js", "app/preview.png"].contains(&file.as_str()))
    {
        // Hosts may recompress the pictures and the manifest, and no harm comes of it.
        let hash = if file.starts_with("app/") { String::new() } else { integrity(&fs::read(site.join(file))?) };
        entries += &format!("  {file:?}: {hash:?},\n");
    }
    let script = fs::read_to_string(site.join("sw.js"))?;
    let constants = format!("const RELEASE = {release:?};\nconst FILES = {{\n{entries}}};\n\n");
    Ok(fs::write(site.join("sw.js"), constants + &script)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_program_is_named_after_the_bytes_that_ship() {
        let page_for = |script: &str, wasm: &str| {
            let site = tempfile::tempdir().unwrap();
            fs::write(site.path().join("patience-page-1.js"), script).unwrap();
            fs::write(site.path().join("patience-page-1_bg.wasm"), wasm).unwrap();
            let page = rename_page_program(site.path(), "patience-page-1.js patience-page-1_bg.wasm").unwrap();
            assert_eq!(page, files(site.path()).unwrap().join(" "));
            page
        };
        assert_eq!(page_for("script", "wasm"), page_for("script", "wasm"));
        assert_ne!(page_for("script", "wasm"), page_for("script", "optimised"));
        assert_ne!(page_for("script", "wasm"), page_for("another", "wasm"));
    }
}
