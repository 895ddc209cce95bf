//! Trunk's `post_build` hook. It does to the staged site what Trunk cannot:
//! compiles the languages, names the programs after their contents, writes the content security policy, and lists the
//! files for offline play.

mod languages;

use std::path::{Path, PathBuf};
use std::{env, error::Error, fs, io};

use base64::prelude::*;
use sha2::{Digest, Sha256};

/// Starts the worker's wasm. A failure is thrown again outside the promise, where the page can see it.
const WORKER_START: &str = "
const started = wasm_bindgen({ module_or_path: 'worker.wasm' });
started.catch((error) => setTimeout(() => { throw error; }));
";

fn main() -> Result<(), Box<dyn Error>> {
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR").or(Err("run this through Trunk"))?);
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    let mut page = rename_page_program(&site, &fs::read_to_string(site.join("index.html"))?)?;
    let languages = languages::pack(&PathBuf::from(env::var("TRUNK_SOURCE_DIR")?).join("locales"), &site)?;
    let languages = languages.replace('&', "&amp;").replace('\'', "&#39;").replace('<', "&lt;");
    page = with_in_head(&page, &format!("<meta name=\"languages\" content='{languages}'>"))?;
    page = with_in_head(&page, &format!("<meta name=\"solver\" content=\"{}/worker.js\">", pack_solver(&site)?))?;
    // Link previews need a whole address, which only the host knows.
    if let Ok(url) = env::var("SITE_URL") {
        let image = format!("{}/app/preview.png", url.trim_end_matches('/').replace('"', "%22"));
        page = with_in_head(&page, &format!("<meta property=\"og:image\" content=\"{image}\">"))?;
    }
    // While developing, both would get in the way of Trunk's reloading.
    if is_release {
        let policy = security_policy(&page);
        page = with_in_head(&page, &format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">"))?;
        fs::write(site.join("index.html"), &page)?;
        let release = fingerprint(&site)?;
        page = with_in_head(&page, &format!("<meta name=\"release\" content=\"{release}\">"))?;
        write_service_worker(&site, &release)?;
    }
    Ok(fs::write(site.join("index.html"), page)?)
}

fn with_in_head(page: &str, tag: &str) -> Result<String, &'static str> {
    let (before, after) = page.split_once("<title>").ok_or("index.html has no title")?;
    Ok([before, tag, "<title>", after].concat())
}

/// Trunk names the page's program before wasm-bindgen and wasm-opt have run, so one name could stand for different
/// bytes. This names it after those that ship, and gives their number to the progress bar.
fn rename_page_program(site: &Path, page: &str) -> Result<String, Box<dyn Error>> {
    const ENDINGS: [&str; 2] = [".js", "_bg.wasm"];
    let names = files(site)?;
    let old = names.iter().filter(|name| name.starts_with("patience-page")).find_map(|name| name.strip_suffix(".js"));
    let old = old.ok_or("Trunk wrote no script for the page")?;
    let [script, wasm] = ENDINGS.map(|ending| fs::read(site.join(format!("{old}{ending}"))));
    let (script, wasm) = (script?, wasm?);
    let new = format!("patience-page-{}", short(Sha256::new().chain_update(script).chain_update(&wasm)));
    for ending in ENDINGS {
        fs::rename(site.join(format!("{old}{ending}")), site.join(format!("{new}{ending}")))?;
    }
    Ok(page.replace(old, &new).replacen("<progress", &format!("<progress max={}", wasm.len()), 1))
}

/// Moves the worker, the catalogue's lines and the models into one folder named after their contents.
fn pack_solver(site: &Path) -> io::Result<String> {
    let folder = site.join("solver");
    fs::create_dir(&folder)?;
    fs::write(folder.join("worker.js"), take(&site.join("patience-worker.js"))? + WORKER_START)?;
    fs::rename(site.join("patience-worker_bg.wasm"), folder.join("worker.wasm"))?;
    for data in ["catalogue", "models"] {
        fs::rename(site.join(data), folder.join(data))?;
    }
    // The indexes are built into the programs.
    for index in files(&folder)?.iter().filter(|file| file.ends_with(".index")) {
        fs::remove_file(folder.join(index))?;
    }
    name_after_contents(site, "solver")
}

/// Reads a file, and removes it.
fn take(file: &Path) -> io::Result<String> {
    let text = fs::read_to_string(file)?;
    fs::remove_file(file)?;
    Ok(text)
}

fn name_after_contents(site: &Path, folder: &str) -> io::Result<String> {
    let name = format!("{folder}-{}", fingerprint(&site.join(folder))?);
    fs::rename(site.join(folder), site.join(&name))?;
    Ok(name)
}

/// Every file below a folder, as sorted relative URLs.
fn files(folder: &Path) -> io::Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            found.extend(files(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            found.push(name);
        }
    }
    found.sort();
    Ok(found)
}

fn fingerprint(folder: &Path) -> io::Result<String> {
    let mut hash = Sha256::new();
    for file in files(folder)? {
        hash.update(&file);
        hash.update(fs::read(folder.join(file))?);
    }
    Ok(short(hash))
}

fn short(hash: Sha256) -> String {
    hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn integrity(contents: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(contents)))
}

fn security_policy(page: &str) -> String {
    let scripts =
        page.split("<script").skip(1).filter_map(|rest| Some(rest.split_once('>')?.1.split_once("</script>")?.0));
    let hashes: String = scripts.map(|script| format!(" '{}'", integrity(script.as_bytes()))).collect();
    // Cards are placed by their style attributes.
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{hashes}; style-src 'unsafe-inline'; \
         base-uri 'none'; form-action 'none'; object-src 'none'"
    )
}

fn write_service_worker(site: &Path, release: &str) -> Result<(), Box<dyn Error>> {
    let mut entries = String::new();
    for file in files(site)?.iter().filter(|file| !["index.html", "sw.js", "app/preview.png"].contains(&file.as_str()))
    {
        // Hosts may recompress the pictures and the manifest, and no harm comes of it.
        let hash = if file.starts_with("app/") { String::new() } else { integrity(&fs::read(site.join(file))?) };
        entries += &format!("  {file:?}: {hash:?},\n");
    }
    let script = fs::read_to_string(site.join("sw.js"))?;
    Ok(fs::write(
        site.join("sw.js"),
        format!("const RELEASE = {release:?};\nconst FILES = {{\n{entries}}};\n\n{script}"),
    )?)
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
