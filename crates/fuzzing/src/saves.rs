//! Exports of any format, the old `localStorage`, rows of the database, and the journal. The first byte says which.

use patience_app::records::Records;
use patience_app::{Batch, link};
use patience_core::Game;
use patience_store::journal::{self, Recovery};
use patience_store::migration::{Migration, migrate};
use patience_store::{ImportFault, Ledger, List, Memory, Saved, Store, export, list};
use pollster::block_on;
use serde_json::Value;

const FILE: u8 = b'f';
/// A line for each item.
const OLD_ITEMS: u8 = b'o';
/// A line for each row: its key, a space and its JSON.
const ROWS: u8 = b'r';
const JOURNAL: u8 = b'j';

pub fn check(input: &[u8]) -> bool {
    let [kind, bytes @ ..] = input else { return false };
    let (database, text) = (Memory::default(), String::from_utf8_lossy(bytes));
    let accepted = match *kind {
        FILE => check_file(&database, &text),
        OLD_ITEMS => check_old_items(&database, &text),
        ROWS => put_rows(&database, &text),
        JOURNAL => matches!(block_on(journal::recover(&database, &text)), Recovery::Merged),
        _ => false,
    };
    if accepted {
        use_all(&database);
    }
    accepted
}

fn exported(database: &Memory) -> String {
    block_on(export(database, Batch::default(), |_| {})).parts.concat()
}

fn import(database: &Memory, text: &str) -> Result<Saved, ImportFault> {
    block_on(patience_store::import(database, text, |_| {}, async || {}))
}

fn check_file(database: &Memory, text: &str) -> bool {
    if import(database, text).is_err() {
        assert!(database.rows.borrow().is_empty(), "a refused file changed the database");
        return false;
    }
    let (file, elsewhere) = (exported(database), Memory::default());
    import(&elsewhere, &file).unwrap();
    assert_eq!(exported(&elsewhere), file, "an export restores all that there is");
    import(database, text).unwrap();
    assert_eq!(exported(database), file, "a second import changes nothing");
    true
}

fn check_old_items(database: &Memory, text: &str) -> bool {
    let items: Vec<_> = text.lines().zip(0..).map(|(value, key)| (format!("patience.{key}"), value.into())).collect();
    let Migration::Copied { set_aside } = block_on(migrate(database, &items)) else {
        panic!("a working database did not take the old items");
    };
    let file = exported(database);
    block_on(migrate(database, &items));
    assert_eq!(exported(database), file, "a second migration changes nothing");
    !set_aside
}

fn put_rows(database: &Memory, text: &str) -> bool {
    let rows = text.lines().filter_map(|line| {
        let (key, json) = line.split_once(' ')?;
        let store = if key.contains('/') { Store::Games } else { Store::Singles };
        Some(((store, key.into()), serde_json::from_str(json).ok()?))
    });
    database.rows.borrow_mut().extend(rows);
    !database.rows.borrow().is_empty()
}

fn ledger_of(database: &Memory) -> Ledger {
    let mut ledger = Ledger::default();
    block_on(ledger.update(database, &Batch::default()));
    ledger
}

/// Whatever is stored, the records and the lists show, each game opens, and the export can be imported.
fn use_all(database: &Memory) {
    let ledger = ledger_of(database);
    for records in Game::all().map(|game| Records::of(ledger.standings().filter(|it| it.deal.game == game))) {
        assert!(records.streak <= records.best_streak && records.best_streak <= records.won());
        assert!(records.won() <= records.played);
    }
    for play in [List::Unfinished, List::Won].map(|kind| block_on(list(database, kind, 3, &Batch::default()))).concat()
    {
        crate::page::visit(database, &link::to_deal(play.deal));
    }
    crate::page::visit(database, "");
    import(&Memory::default(), &exported(database)).unwrap();
}

pub fn samples() -> Vec<Vec<u8>> {
    let fixture = |name| serde_json::from_slice::<Value>(&crate::read(&format!("tests/fixtures/{name}.json"))).unwrap();
    let mut samples = Vec::new();
    for file in ["export-v1", "export-v2"].map(|name| fixture(name).to_string()) {
        let database = Memory::default();
        import(&database, &file).unwrap();
        let rows: Vec<_> = database.rows.borrow().iter().map(|((_, key), row)| format!("{key} {row}")).collect();
        let games = ledger_of(&database).standings().map(|it| it.deal).collect::<Vec<_>>();
        samples.push((JOURNAL, journal::write(block_on(patience_store::load(&database, &games)).unwrap()).into()));
        samples.extend([(FILE, file.into_bytes()), (ROWS, rows.join("\n").into_bytes())]);
    }
    for items in ["storage-v1", "storage-v1-varied"].map(fixture) {
        let values: Vec<_> = items.as_object().unwrap().values().filter_map(Value::as_str).collect();
        samples.push((OLD_ITEMS, values.join("\n").into_bytes()));
    }
    samples.into_iter().map(|(kind, bytes)| [vec![kind], bytes].concat()).collect()
}
