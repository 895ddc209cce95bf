use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use patience_core::{Deal, Game, History, Seed};

pub use super::vault::fingerprint;
use super::{Library, Storage, StorageFault};
use crate::model::play::{Play, Win};
use crate::model::settings::{Level, Switch};
use crate::model::tests::moves;

/// An export made by the page. Every later release must read it.
const VERSION_1: &str = include_str!("../../tests/fixtures/export-v1.json");

/// Clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    /// The most keys it holds.
    pub room: Rc<RefCell<Option<usize>>>,
}

impl Memory {
    pub fn library(&self) -> Library {
        Library::new(Box::new(self.clone()))
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageFault> {
        if self.get(key).is_none() && self.room.borrow().is_some_and(|room| self.items.borrow().len() >= room) {
            return Err(StorageFault::Full);
        }
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.items.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}

fn imported(file: &[u8]) -> Memory {
    let memory = Memory::default();
    memory.library().import(file).unwrap();
    memory
}

fn played(id: u64, steps: &[&str]) -> Play {
    let mut play = Play::new(id, History::new(Deal { game: Game::TRIANGLE, seed: Seed::MIN }));
    steps.iter().for_each(|step| play.history.play(&moves(step)).unwrap());
    play
}

#[test]
fn version_1_opens_whole() {
    let mut library = imported(VERSION_1.as_bytes()).library();
    let settings = library.settings();
    assert_eq!(
        (settings.level, settings.has(Switch::LeftHanded), settings.has(Switch::Sound)),
        (Level::Hard, true, false)
    );
    let triangle = library.current(Game::TRIANGLE).unwrap().history;
    assert_eq!(triangle.steps().collect::<Vec<_>>(), [moves("9-4 2-f"), moves("d"), moves("d")]);
    assert_eq!(triangle.undone(), moves("d"));
    assert_eq!(library.current(Game::DARWIN).unwrap().deal().seed, Seed::MAX);
    let wins: Vec<_> = library.records().iter().filter_map(|record| record.win).collect();
    assert!(matches!(wins[..], [Win { ms: Some(1..), moves: 1.., helped: true }]));
    assert_eq!(library.records().len(), 3);
    assert_eq!(library.export(), VERSION_1.trim_end());
}

#[test]
fn importing_twice_changes_nothing() {
    let memory = imported(VERSION_1.as_bytes());
    let before = memory.contents();
    assert_eq!(memory.library().import(VERSION_1.as_bytes()).unwrap(), "Everything in that file is already here.");
    assert_eq!(memory.contents(), before);
}

#[test]
fn a_file_saved_again_by_an_editor_imports_the_same() {
    let sorted_keys: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    let pretty = serde_json::to_string_pretty(&sorted_keys).unwrap();
    let utf16 = |to_bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{pretty}");
    for variant in [
        marked.replace('\n', "\r\n").into_bytes(),
        pretty.replace('\n', "\r").replace("  ", "\t").into_bytes(),
        pretty.replace('+', "\\u002B").into_bytes(),
        utf16(u16::to_le_bytes, &marked),
        utf16(u16::to_be_bytes, &marked),
        utf16(u16::to_le_bytes, &pretty),
    ] {
        assert_eq!(imported(&variant).contents(), imported(VERSION_1.as_bytes()).contents());
    }
}

#[test]
fn a_bad_file_is_named_and_changes_nothing() {
    let whole = VERSION_1.trim_end();
    let mut cases = vec![
        (String::new(), "empty"),
        ("name,score\nx,1".into(), "not an export"),
        ("{\"version\":1}".into(), "not an export"),
        ("{\"a\":".repeat(100_000), "not an export"),
        (" ".repeat(10_000_001), "over 10 MB"),
        (whole.replace("\"version\":1", "\"version\":2"), "newer version"),
        (whole.replace("darwin", "spider"), "damaged"),
        (whole.replace("9-4+", "9-5+"), "Move 1 (9-5) is illegal"),
    ];
    cases.extend((1..whole.len()).map(|length| (whole[..length].into(), "cut off")));
    let memory = Memory::default();
    for (file, cause) in cases {
        let message = memory.library().import(file.as_bytes()).unwrap_err();
        assert!(message.contains(cause), "{message} is not {cause}");
    }
    *memory.room.borrow_mut() = Some(4);
    assert!(memory.library().import(whole.as_bytes()).unwrap_err().contains("no room"));
    assert_eq!(memory.contents(), BTreeMap::new());
}

#[test]
fn any_damage_to_a_file_is_refused_whole_or_read() {
    for (at, byte) in (0..VERSION_1.len()).flat_map(|at| b"\"\\}9-\xff".map(|byte| (at, byte))) {
        let (memory, mut file) = (Memory::default(), VERSION_1.as_bytes().to_vec());
        file[at] = byte;
        assert_eq!(memory.library().import(&file).is_err(), memory.contents().is_empty());
    }
}

#[test]
fn import_keeps_the_longer_copy_of_a_game_or_both_if_they_parted() {
    let merged = |ours: &[&str], theirs: &[&str]| {
        let [mut here, mut there] = [Memory::default().library(), Memory::default().library()];
        here.store(&played(7, ours), ours.len() as u64);
        there.store(&played(7, theirs), theirs.len() as u64);
        (0..2).for_each(|_| drop(here.import(there.export().as_bytes()).unwrap()));
        here.recent().iter().map(|listing| listing.played).collect::<Vec<_>>()
    };
    assert_eq!(merged(&["d"], &["d", "d"]), [2]);
    assert_eq!(merged(&["d", "d"], &["d"]), [2]);
    assert_eq!(merged(&["2-f"], &["d", "d"]), [2, 1]);
}

#[test]
fn what_cannot_be_read_is_set_aside_once_and_exported() {
    let memory = Memory::default();
    memory.library().store(&played(7, &["d"]), 0);
    let newer = r#"{"version":2,"settings":"unknown"}"#;
    memory
        .items
        .borrow_mut()
        .extend([("patience.settings".into(), newer.into()), ("patience.game.7".into(), "{oops".into())]);

    let mut library = memory.library();
    assert_eq!(library.current(Game::TRIANGLE), None);
    let mut settings = library.settings();
    settings.flip(Switch::Sound);
    library.store_settings(&settings);
    assert_eq!(library.take_faults(), [StorageFault::Unreadable]);
    let elsewhere = imported(library.export().as_bytes());
    for kept in [&memory, &elsewhere].map(|memory| memory.contents().into_values().collect::<Vec<_>>()) {
        assert!(kept.contains(&newer.into()) && kept.contains(&"{oops".into()));
    }
    assert_eq!(library.take_faults(), []);
}

#[test]
fn what_does_not_fit_is_kept_in_memory_and_stored_when_there_is_room() {
    let memory = Memory { room: Rc::new(Some(0).into()), ..Memory::default() };
    let (mut library, play) = (memory.library(), played(7, &["d"]));
    library.store(&play, 0);
    assert_eq!((library.take_faults(), library.current(Game::TRIANGLE)), (vec![StorageFault::Full], Some(play)));
    *memory.room.borrow_mut() = None;
    library.store(&played(8, &["d", "d"]), 1);
    assert_eq!(memory.library().recent().len(), 2);
}
