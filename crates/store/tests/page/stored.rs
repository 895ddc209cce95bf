//! Formats, migration, export and import, and storage that fails.

use patience_app::input::Action;
use patience_app::notice::Alert;
use patience_app::play::Damage;
use patience_app::settings::{Back, Choice, Felt, Level, Switch};
use patience_app::{Batch, Command, Event, StorageFault};
use patience_core::{Deal, Game, Seed};
use patience_store::ImportFault;
use patience_store::Ledger;
use patience_store::migration::{Migration, migrate};
use patience_store::{List, Store};
use pollster::block_on;
use serde_json::{Value, json};

use crate::browser::{DRAW, Device};
use crate::{ONE_DECK, deals, moves};

/// Made by the page. Every later release must read them.
pub const EXPORT_1: &str = include_str!("../../../../tests/fixtures/export-v1.json");
const STORAGE_1: &str = include_str!("../../../../tests/fixtures/storage-v1.json");
const VARIED_STORAGE_1: &str = include_str!("../../../../tests/fixtures/storage-v1-varied.json");
pub const EXPORT_2: &str = include_str!("../../../../tests/fixtures/export-v2.json");

fn items(storage: &str) -> Vec<(String, String)> {
    serde_json::from_str::<std::collections::BTreeMap<_, _>>(storage).unwrap().into_iter().collect()
}

fn old_items() -> Vec<(String, String)> {
    items(STORAGE_1)
}

fn is_copied(device: &Device, items: &[(String, String)]) -> bool {
    matches!(block_on(migrate(&device.memory, items)), Migration::Copied { .. })
}

fn imported(file: &str) -> Device {
    let device = Device::new(1);
    device.import(file).unwrap();
    device
}

#[test]
fn format_1_opens_whole() {
    let migrated = Device::new(1);
    assert!(is_copied(&migrated, &old_items()));
    for device in [migrated, imported(EXPORT_1)] {
        let tab = device.open("");
        let settings = tab.app.settings();
        assert_eq!(
            (settings.get::<Level>(), settings.has(Switch::LeftHanded), settings.has(Switch::Sound)),
            (Level::Hard, true, false)
        );
        let (history, play) = (tab.table().history(), tab.table().own().play());
        assert_eq!(
            history.steps().map(|step| step.moves()).collect::<Vec<_>>(),
            [moves("9-4 2-f"), moves("d"), moves("d")]
        );
        assert_eq!(
            (history.undone(), play.given_up.value.is_some(), play.ms() >= 1952),
            (&moves("d")[..], false, true)
        );
        assert_eq!(device.open("?game=darwin").deal(), Deal { game: Game::DARWIN, seed: Seed::MAX }.into());
        let win = device.open("?game=triangle-one-deck").table().own_win().unwrap();
        assert_eq!((win.ms, win.moves, win.help.any()), (7310, 93, true));
        assert_eq!(
            [Game::TRIANGLE, ONE_DECK, Game::DARWIN].map(|game| device.figures(game)),
            [[1, 0, 0], [1, 1, 1], [1, 0, 0]]
        );
    }
}

/// Wins, a loss, a daily deal, a restart, a link's position and a replay. The figures are those that its page showed.
#[test]
fn format_1_keeps_its_records_and_every_line() {
    let device = Device::new(1);
    assert!(is_copied(&device, &items(VARIED_STORAGE_1)));
    let records = device.records(ONE_DECK);
    assert_eq!((records.played, records.helped.count, records.streak, records.best_streak), (4, 3, 2, 2));
    assert_eq!((records.helped.fewest_moves, device.dailies().streak(20_812)), (Some(88), 1));
    let mut restarted = device.open("?seed=1");
    (0..4).for_each(|_| restarted.act(Action::Undo));
    assert_eq!(restarted.played(), moves("9-4 2-f d"));
    assert_eq!(device.open("?game=darwin-classic").table().own().play().help().borrowed, 1);
    assert!(device.export().contains("spectacle") && device.records(Game::TRIANGLE_CLASSIC).played == 0);
}

#[test]
fn a_replay_in_an_export_of_format_1_is_set_aside_and_not_lost() {
    let mut old: Value = serde_json::from_str(EXPORT_1).unwrap();
    old["games"][0]["attempt"]["origin"] = "spectacle".into();
    let exported: Value = serde_json::from_str(&imported(&old.to_string()).export()).unwrap();
    assert!(exported["set_aside"].as_array().unwrap().contains(&old.to_string().into()));
    assert!(!imported(EXPORT_1).export().contains("attempt"));
}

#[test]
fn settings_are_exported_and_those_of_a_later_release_are_kept() {
    let device = Device::new(2);
    let mut tab = device.open("");
    for change in [Felt::Wine.chosen(), Back::Finch.chosen(), Switch::KeepAwake.set(true)] {
        tab.run(Command::Set(change));
    }
    let read = |device: &Device| {
        let settings = device.open("").app.settings().clone();
        (settings.get::<Felt>(), settings.get::<Back>(), settings.has(Switch::KeepAwake))
    };
    assert_eq!(read(&imported(&device.export())), (Felt::Wine, Back::Finch, true));
    let later = imported(&device.export().replace("wine", "tartan").replace("keep-awake", "juggling"));
    assert_eq!(read(&later), (Felt::Green, Back::Finch, false));
    later.open("").run(Command::Set(Switch::Sound.set(true)));
    assert!(later.export().contains("tartan") && later.export().contains("juggling"));
}

#[test]
fn format_2_opens_whole() {
    let old: Value = serde_json::from_str(EXPORT_2).unwrap();
    let device = imported(EXPORT_2);
    for game in old["games"].as_array().unwrap() {
        let deal = format!("{}/{}", game["deal"]["game"].as_str().unwrap(), game["deal"]["seed"].as_str().unwrap());
        let play = device.stored(deal.parse().unwrap()).unwrap();
        let lines = |game: &Value| -> Vec<_> {
            let fields = |line: &Value| ["steps", "played", "at", "restarted"].map(|name| line[name].clone());
            game["lines"].as_array().unwrap().iter().map(fields).collect()
        };
        assert_eq!(lines(&json!(play)), lines(game));
        let ms = game["sittings"].as_array().unwrap().iter().map(|it| it["ms"].as_u64().unwrap());
        assert_eq!((play.ms(), json!(play.given_up.value.is_some())), (ms.sum(), game["given_up"].clone()));
    }
    device.online.set(false);
    assert_eq!(device.open("?game=darwin&seed=a1").played()[0], moves("d")[0]);
    assert_eq!(device.figures(ONE_DECK), [1, 1, 1]);
}

#[test]
fn migration_may_stop_anywhere_and_be_repeated() {
    let (whole, items) = (Device::new(1), items(VARIED_STORAGE_1));
    assert!(is_copied(&whole, &items));
    let once = whole.memory.rows.borrow().clone();
    // The removal of the old keys is cut short after any number of them.
    for removed in 0..items.len() {
        assert!(is_copied(&whole, &items[removed..]));
        assert_eq!(*whole.memory.rows.borrow(), once, "{removed}");
    }
}

#[test]
fn migration_frees_nothing_that_it_cannot_read_back() {
    let device = Device::new(1);
    device.memory.forgetful.set(true);
    assert!(!is_copied(&device, &old_items()));
    device.memory.forgetful.set(false);
    device.memory.fault.set(Some(StorageFault::Full));
    let Migration::NotCopied(batch) = block_on(migrate(&device.memory, &old_items())) else { panic!() };
    assert_eq!((batch.plays.len(), device.memory.rows.borrow().len()), (3, 0));
}

#[test]
fn what_an_old_tab_writes_later_is_picked_up_beside_newer_moves() {
    let (device, mut items) = (Device::new(1), old_items());
    assert!(is_copied(&device, &items));
    items.retain(|(_, value)| value.contains("9-4+2-f d d"));
    let mut write = |from: &str, to: &str| {
        items[0].1 = items[0]
            .1
            .replace(from, to)
            .replace("\"saved\":18", "\"saved\":19")
            .replace("\"saved\":17", "\"saved\":18");
        assert!(is_copied(&device, &items));
    };
    write("d d\",\"played\":3", "d d d\",\"played\":5");
    let mut tab = device.open("?seed=1");
    assert_eq!((tab.played(), tab.table().own().play().lines.len()), (&moves("9-4 2-f d d d")[..], 1));
    tab.act(tab.by_hand(moves("1-3")[0]));
    write("d d d\",\"played\":5", "d d d d\",\"played\":6");
    assert_eq!((device.stored(tab.deal()).unwrap().lines.len(), device.figures(Game::TRIANGLE)[0]), (2, 1));
}

#[test]
fn what_cannot_be_read_is_set_aside_and_exported() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut items = old_items();
    items.iter_mut().for_each(|(_, value)| *value = value.replace("9-4+", "9-5+"));
    items.push(("patience.game.7".into(), "{oops".into()));
    assert!(matches!(block_on(migrate(&device.memory, &items)), Migration::Copied { set_aside: true }));
    let row = json!({ "version": 4, "unknown": true });
    device.memory.rows.borrow_mut().insert((Store::Games, format!("{}/{}", deal.game, deal.name)), row.clone());
    device.open_deal(deal).act(DRAW);

    let kept: Value = serde_json::from_str(&imported(&device.export()).export()).unwrap();
    let kept: Vec<_> = kept["set_aside"].as_array().unwrap().iter().map(|value| value.as_str().unwrap()).collect();
    assert!(kept.len() == 3 && kept.contains(&"{oops") && kept.contains(&&*row.to_string()), "{kept:?}");
}

#[test]
fn a_line_that_does_not_replay_is_kept_and_spoils_no_export() {
    let (device, [deal]) = (Device::new(1), deals());
    device.open_deal(deal).act(DRAW);
    let key = (Store::Games, format!("{}/{}", deal.game, deal.name));
    device.memory.rows.borrow_mut().entry(key).and_modify(|row| {
        row["json"] = row["json"].as_str().unwrap().replace("\"steps\":\"d\"", "\"steps\":\"1-1\"").into();
    });
    let mut tab = device.open_deal(deal);
    tab.act(DRAW);
    assert_eq!(tab.app.alerts(), [Alert::SetAside]);
    let elsewhere = imported(&device.export());
    assert!(elsewhere.open_deal(deal).played() == moves("d") && elsewhere.export().contains("1-1"));
}

#[test]
fn an_import_continues_a_game_and_an_older_one_brings_nothing_back() {
    let (here, [deal]) = (Device::new(7), deals());
    let mut tab = here.open_deal(deal);
    tab.play_until(60);
    let early = here.export();
    let there = imported(&early);
    there.open_deal(deal).win();
    assert_eq!(here.import(&there.export()).unwrap().games_changed, 1);
    tab.run(Command::CatchUp);
    assert!(tab.table().own_win().is_some());
    let again = here.import(&early).unwrap();
    assert_eq!((again.games_changed, again.settings_changed), (0, 0));
    assert_eq!((here.listed(List::Unfinished), here.stored(deal).unwrap().lines.len()), (vec![], 1));
}

#[test]
fn a_file_saved_again_by_an_editor_imports_the_same() {
    for export in [EXPORT_1, EXPORT_2] {
        let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(export).unwrap()).unwrap();
        for variant in [
            pretty.replace('\n', "\r\n") + "\r\n\u{1a}",
            pretty.replace('\n', "\r").replace("  ", "\t"),
            pretty.replace('+', "\\u002B"),
        ] {
            assert_eq!(imported(&variant).export(), imported(export).export());
        }
    }
}

#[test]
fn a_bad_file_is_named_and_changes_nothing() {
    let device = Device::new(1);
    let fault = |file: &str| device.import(file).unwrap_err();
    assert_eq!(fault(" \n"), ImportFault::Empty);
    for foreign in ["name,score\nx,1", "{\"version\":1}", "[1", "{\"games\":[]}"] {
        assert_eq!(fault(foreign), ImportFault::Foreign, "{foreign}");
    }
    assert_eq!(fault(&"{\"a\":".repeat(100_000)), ImportFault::CutOff);
    assert_eq!(fault("{\"version\":4,\"games\":7}"), ImportFault::Newer);
    for whole in [EXPORT_1.trim_end(), EXPORT_2.trim_end()] {
        for (from, to) in [("\"games\"", "\"gamez\""), ("darwin", "spider"), ("\"ms\":", "\"ms\":999999999999999")] {
            assert!(matches!(fault(&whole.replace(from, to)), ImportFault::Damaged { line: 1, .. }), "{to}");
        }
        // Edited by hand, or passed through another program, it is still not called a stranger's file.
        for (value, column) in [("0", 12), ("2.0", 14), ("NaN", 12), ("\"2\"", 14), ("2,", 14)] {
            let edited = format!("\n\n{{\"version\":{value}{}", &whole[whole.find(',').unwrap()..]);
            assert_eq!(fault(&edited), ImportFault::Damaged { line: 3, column }, "{value}");
        }
        assert!(matches!(fault(&whole.replace("9-4+", "9-5+")), ImportFault::DamagedGame(_, Damage::Illegal(_))));
        (1..whole.len()).for_each(|length| assert_eq!(fault(&whole[..length]), ImportFault::CutOff, "{length}"));
    }
    assert!(matches!(fault(&EXPORT_2.replace("AS ", "")), ImportFault::DamagedGame(_, Damage::Cards)));
    device.memory.fault.set(Some(StorageFault::Full));
    assert_eq!(fault(EXPORT_2), ImportFault::Storage(StorageFault::Full));
    assert!(device.memory.rows.borrow().is_empty());
}

#[test]
fn any_damage_to_a_file_is_refused_whole_or_leaves_a_page_that_starts() {
    for export in [EXPORT_1, EXPORT_2] {
        for (at, byte) in (0..export.len()).flat_map(|at| ["\"", "}", "9", "-"].map(|byte| (at, byte))) {
            let device = Device::new(1);
            let refused = device.import(&[&export[..at], byte, &export[at + 1..]].concat()).is_err();
            assert_eq!(refused, device.memory.rows.borrow().is_empty());
            assert!(refused || device.open("").app.table().is_some());
        }
    }
}

#[test]
fn what_storage_refuses_is_played_exported_and_stored_when_it_can_be() {
    for fault in [StorageFault::Full, StorageFault::Denied] {
        let (device, [first, second]) = (Device::new(7), deals());
        device.memory.fault.set(Some(fault));
        let mut tab = device.open_deal(first);
        tab.win();
        tab.open(second);
        tab.tell(Event::Dismiss(Alert::Storage(fault)));
        tab.act(DRAW);
        tab.go(-1);
        assert!(tab.table().own_win().is_some());
        assert_eq!((tab.app.alerts(), tab.app.storage_fault()), (&[][..], Some(fault)));
        let export = block_on(patience_store::export(&device.memory, tab.app.unsaved(), |_| {}));
        assert_eq!(imported(&export.parts.concat()).figures(ONE_DECK), [2, 1, 1]);

        device.memory.fault.set(None);
        tab.run(Command::NewDeal);
        assert_eq!((tab.app.storage_fault(), device.figures(ONE_DECK)), (None, [2, 1, 1]));
    }
}

#[test]
fn a_page_that_closes_before_the_database_answers_loses_nothing() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tab = device.open_deal(deal);
    (0..3).for_each(|_| tab.send(Event::Act(DRAW)));
    drop(tab);
    assert_eq!(device.open("").played(), moves("d d d"));
}

#[test]
fn nothing_but_an_export_reads_more_rows_as_games_add_up() {
    let rows_read = |games: u32| {
        let device = Device::new(1);
        let mut tab = device.open("?seed=1");
        for seed in 2..games {
            tab.act(DRAW);
            tab.run(Command::Open(seed.to_string()));
        }
        device.records(Game::TRIANGLE);
        device.memory.rows_read.set(0);
        device.open("").act(DRAW);
        assert_eq!(block_on(patience_store::list(&device.memory, List::Unfinished, 10, &Batch::default())).len(), 10);
        let mut ledger = Ledger::default();
        block_on(ledger.update(&device.memory, &Batch::default()));
        assert_eq!(ledger.standings().count(), games as usize - 2);
        device.memory.rows_read.get()
    };
    assert_eq!(rows_read(1000), rows_read(60));
}
