//! What must hold for any input to each of the parsers. `scripts/fuzz` runs these checks under libFuzzer, and
//! `tests/quick.rs` on seeded changes to their samples.

mod data_files;
mod links;
mod page;
mod positions;
mod saves;

use std::fs;
use std::path::Path;

use patience_core::Game;

pub struct Target {
    pub name: &'static str,
    /// Panics if the product misbehaves, and says whether it accepted the input.
    pub check: fn(&[u8]) -> bool,
    /// Real inputs, to start from.
    pub samples: fn() -> Vec<Vec<u8>>,
}

pub const LINKS: Target = Target { name: "links", check: links::check, samples: links::samples };
pub const POSITIONS: Target = Target { name: "positions", check: positions::check, samples: positions::samples };
pub const SAVES: Target = Target { name: "saves", check: saves::check, samples: saves::samples };
pub const DATA_FILES: Target = Target { name: "data_files", check: data_files::check, samples: data_files::samples };
pub const ALL: [Target; 4] = [LINKS, POSITIONS, SAVES, DATA_FILES];

fn in_repository(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn read(path: &str) -> Vec<u8> {
    fs::read(in_repository(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn read_text(path: &str) -> String {
    String::from_utf8(read(path)).unwrap()
}

/// The rule set that a byte of the input stands for.
fn game(byte: u8) -> Game {
    Game::all().cycle().nth(byte.into()).unwrap()
}
