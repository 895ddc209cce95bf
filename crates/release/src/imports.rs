//! wasm-bindgen gives each import a long name that ends in a hash, which gzip cannot shrink: 5 kB of the first download.
//! This puts a serial number of the same length in its place, in a program's wasm and in its script.

use std::collections::HashMap;
use std::path::Path;
use std::{error::Error, fs};

use regex::bytes::{Captures, Regex};

pub fn renumber(site: &Path, program: &str) -> Result<(), Box<dyn Error>> {
    let import = Regex::new("__wbg_[0-9A-Za-z_]+_[0-9a-f]{16}")?;
    let mut numbers = HashMap::new();
    for file in crate::files(site)?.iter().filter(|file| file.starts_with(program)) {
        let contents = fs::read(site.join(file))?;
        let renumbered = import.replace_all(&contents, |found: &Captures| {
            let next = numbers.len();
            let number = numbers.entry(found[0].to_vec()).or_insert(next);
            format!("{number:_>length$}", length = found[0].len()).into_bytes()
        });
        fs::write(site.join(file), renumbered)?;
    }
    Ok(())
}
