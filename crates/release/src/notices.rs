//! The licence notices of the libraries that are compiled into the page and the worker.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, MetadataCommand, Package};

const WASM: &str = "wasm32-unknown-unknown";
const LICENCE_FILES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];
/// The byte order mark tells a browser the encoding where the host does not.
const INTRODUCTION: &str = "\u{feff}This site is built with Rust's standard library (MIT OR Apache-2.0, \
    https://github.com/rust-lang/rust) and the libraries below. Their licences and notices follow the list.\n\n";

pub fn text() -> Result<String> {
    let options = ["--filter-platform", WASM, "--locked"].map(String::from);
    let metadata = MetadataCommand::new().other_options(options).exec()?;
    let mut text = INTRODUCTION.to_owned();
    // Many have the very same text.
    let mut holders = BTreeMap::<String, BTreeSet<&str>>::new();
    for library in libraries(&metadata)? {
        let Package { name, version, authors, repository, .. } = library;
        let licence = library.license.as_ref().with_context(|| format!("{name} names no licence"))?;
        text += &format!("{name} {version}: {licence}\n");
        for detail in authors.iter().chain(repository) {
            text += &format!("    {detail}\n");
        }
        for file in library.manifest_path.with_file_name("").read_dir_utf8()? {
            let file = file?;
            if LICENCE_FILES.iter().any(|start| file.file_name().to_uppercase().starts_with(start))
                && file.path().is_file()
            {
                holders.entry(fs::read_to_string(file.path())?.trim().into()).or_default().insert(name);
            }
        }
    }
    for (notice, names) in holders {
        text += &format!("\n{}\n{}\n\n{notice}\n", "=".repeat(80), Vec::from_iter(names).join(", "));
    }
    Ok(text)
}

/// Without our own crates, and without macros and build scripts, which run only in the compiler.
fn libraries(metadata: &Metadata) -> Result<Vec<&Package>> {
    // Unlike the metadata's graph, the tree has only the features that these two programs turn on.
    let tree = Command::new("cargo")
        .args(["tree", "--locked", "--package", "patience-page", "--package", "patience-worker", "--target", WASM])
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none"])
        .output()?;
    ensure!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let tree = String::from_utf8(tree.stdout)?;
    // One of our own has its folder after its version, and a repeated one a star.
    let is_linked =
        |package: &&Package| tree.lines().any(|line| line == format!("{} v{}", package.name, package.version));
    Ok(metadata.packages.iter().filter(is_linked).collect())
}
