//! The staged files, and their hashes.

use std::fs;
use std::path::Path;

use anyhow::Result;
use base64::prelude::*;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// Every file below a folder, as sorted relative URLs.
pub fn files(folder: &Path) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            found.push(entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(found)
}

/// Renames a folder of the site, and gives the new name.
pub fn name_after_contents(site: &Path, folder: &str) -> Result<String> {
    let name = format!("{folder}-{}", fingerprint(&site.join(folder))?);
    fs::rename(site.join(folder), site.join(&name))?;
    Ok(name)
}

pub fn fingerprint(folder: &Path) -> Result<String> {
    let mut hash = Sha256::new();
    for file in files(folder)? {
        hash.update(&file);
        hash.update(fs::read(folder.join(file))?);
    }
    Ok(short(hash))
}

pub fn short(hash: Sha256) -> String {
    hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// As `fetch` checks it.
pub fn integrity(contents: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(contents)))
}
