//! One player's games as formats 2 and 3 really stored them: in the database, with a journal left over, and exported.
//! The figures are those that the page showed.

use std::collections::BTreeMap;

use patience_app::Batch;
use patience_app::input::Action;
use patience_app::records::Records;
use patience_app::records::progress::Progress;
use patience_app::settings::{Felt, Switch};
use patience_coach::Theme;
use patience_core::Game;
use patience_store::journal::{self, Recovery};
use patience_store::{List, Store, VERSION};
use pollster::block_on;
use serde::Deserialize;
use serde_json::Value;

use crate::browser::Device;
use crate::{ONE_DECK, moves};

const SAMPLES: [(&str, &str); 2] = [
    (
        include_str!("../../../../tests/fixtures/storage-v3-varied.json"),
        include_str!("../../../../tests/fixtures/export-v3-varied.json"),
    ),
    (
        include_str!("../../../../tests/fixtures/storage-v2-varied.json"),
        include_str!("../../../../tests/fixtures/export-v2-varied.json"),
    ),
];
/// 2027-01-12, the last of three days on which the player won.
const LAST_DAY: u32 = 20_830;

#[derive(Deserialize)]
struct Storage {
    games: BTreeMap<String, Value>,
    singles: BTreeMap<String, Value>,
    journals: BTreeMap<String, String>,
}

fn stored(sample: &str) -> (Device, Vec<String>) {
    let (device, Storage { games, singles, journals }) = (Device::new(1), serde_json::from_str(sample).unwrap());
    for (store, rows) in [(Store::Games, games), (Store::Singles, singles)] {
        device.memory.rows.borrow_mut().extend(rows.into_iter().map(|(key, row)| ((store, key), row)));
    }
    (device, journals.into_values().collect())
}

fn assert_same_records(device: &Device) {
    let records = device.records(ONE_DECK);
    assert_eq!((records.played, records.helped.count, records.streak, records.best_streak), (2, 2, 2, 2));
    assert_eq!((records.helped.fewest_moves, records.levels.map(|level| level.won)), (Some(93), [1, 0, 0, 1]));
    assert_eq!([Game::TRIANGLE, Game::DARWIN].map(|game| device.figures(game)), [[1, 0, 0], [2, 0, 0]]);
    let ledger = device.ledger();
    assert_eq!(Records::of(ledger.standings().filter(|it| it.open_stock)).played, 1);
    assert_eq!((ledger.standings().filter(|it| it.reset.is_some()).count(), ledger.solved_puzzles().count()), (2, 2));
    assert_eq!(device.dailies().streak(LAST_DAY), 3);
    let unfinished: Vec<_> = device.listed(List::Unfinished).iter().map(ToString::to_string).collect();
    assert_eq!(unfinished, ["triangle/1", "triangle/5", "darwin/a1", "triangle-one-deck/1"]);
}

fn assert_same_table(device: &Device, played: &str, large_print: bool) {
    device.online.set(false);
    let tab = device.open("");
    let settings = tab.app.settings();
    assert_eq!(
        (settings.get::<Felt>(), settings.has(Switch::Sound), settings.has(Switch::LargePrint)),
        (Felt::Wine, true, large_print)
    );
    assert_eq!((tab.played(), tab.app.alerts()), (&moves(played)[..], &[][..]));
    let mut restarted = device.open("?game=darwin&seed=a1");
    assert!(restarted.played().is_empty() && restarted.table().can_redo());
    restarted.act(Action::Undo);
    assert_eq!(restarted.played().len(), 3);
    assert_eq!(device.open("?game=triangle-one-deck&seed=11").table().to_beat().unwrap().to_string(), "90-16");
}

#[test]
fn a_database_opens_whole_and_its_first_write_upgrades_it() {
    for (storage, _) in SAMPLES {
        let (device, _) = stored(storage);
        assert_same_records(&device);
        block_on(patience_store::save(&device.memory, Batch::default())).unwrap();
        assert!(device.memory.rows.borrow().values().all(|row| row["version"] == VERSION));
        assert_same_records(&device);
        assert_same_table(&device, "d 2-f", true);
    }
}

#[test]
fn a_journal_that_was_left_behind_is_merged() {
    for (storage, _) in SAMPLES {
        let (device, journals) = stored(storage);
        for left in [&journals, &journals].into_iter().flatten() {
            assert!(matches!(block_on(journal::recover(&device.memory, left)), Recovery::Merged));
        }
        assert_same_records(&device);
        assert_same_table(&device, "d 2-f d", false);
    }
}

#[test]
fn an_export_opens_whole_in_a_new_browser() {
    for (_, export) in SAMPLES {
        let device = Device::new(1);
        device.import(export).unwrap();
        assert_same_records(&device);
        assert_same_table(&device, "d 2-f", true);
    }
}

#[test]
fn reviews_drills_and_the_rating_of_three_days_open_as_they_were() {
    /// 2027-03-03
    const THIRD_DAY: u32 = 20_880;
    let device = Device::new(1);
    device.import(include_str!("../../../../tests/fixtures/export-v3-coached.json")).unwrap();
    let ledger = device.ledger();
    let (progress, drills) = (Progress::of(ONE_DECK, ledger.coached()), ledger.drills(THIRD_DAY));
    assert_eq!((progress.games.len(), progress.running_means().last().map(|mean| mean.round())), (3, Some(55.0)));
    assert_eq!(progress.weaknesses.iter().map(|it| (it.theme, it.count)).collect::<Vec<_>>(), [(Theme::Rivals, 3)]);
    assert_eq!((drills.due, drills.waiting, drills.next_in), (0, 3, Some(1)));
    assert_eq!((ledger.puzzles().rating().map(|it| it.value), ledger.puzzles().rated_tries()), (Some(2174), 7));
    assert_eq!(device.dailies().streak(THIRD_DAY), 3);
}
