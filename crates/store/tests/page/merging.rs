//! An import loses and hides nothing, and nothing in a file stops later changes.

use patience_app::Command;
use patience_app::notice::Notice;
use patience_app::settings::{Level, Switch};
use patience_store::List;
use patience_store::migration::is_old_key;
use serde_json::Value;

use crate::browser::{DRAW, Device};
use crate::stored::{EXPORT_1, EXPORT_2};
use crate::{ONE_DECK, deals, moves};

#[test]
fn a_reset_covers_only_the_games_that_it_was_made_on() {
    let ([a, b], [ours, shared, theirs, later]) = ([1, 2].map(Device::new), deals());
    a.open_deal(shared).win();
    b.import(&a.export()).unwrap();
    [(&a, ours), (&b, theirs)].into_iter().for_each(|(device, deal)| device.open_deal(deal).win());
    b.wait(1_000_000);
    let mut tab = b.open("");
    tab.reset(ONE_DECK);
    tab.run(Command::SetRemoved(shared, true));
    a.import(&b.export()).unwrap();
    assert_eq!((a.figures(ONE_DECK), a.listed(List::Won).len()), ([2, 2, 2], 3));

    a.open_deal(later).win();
    b.import(&a.export()).unwrap();
    assert_eq!(b.figures(ONE_DECK), [2, 2, 2], "its reset stands, and the games that it never saw count");
    let restored = Device::new(3);
    restored.import(&b.export()).unwrap();
    assert_eq!(restored.records(ONE_DECK), b.records(ONE_DECK));
}

#[test]
fn settings_merge_one_by_one_and_the_imported_game_is_offered() {
    let theirs = imported_game();
    for file in [EXPORT_1, EXPORT_2, &theirs] {
        let device = Device::new(1);
        let mut tab = device.open("");
        tab.run(Command::Choose(Level::Medium));
        assert_eq!(device.import(file).unwrap().settings_changed, 1);
        tab.run(Command::Imported);
        let settings = tab.app.settings();
        assert_eq!((settings.get::<Level>(), settings.has(Switch::LeftHanded)), (Level::Medium, true));
        assert_eq!(tab.table().notice(), Some(&Notice::Unfinished("triangle/1".parse().unwrap())));
    }
}

fn imported_game() -> String {
    let device = Device::new(2);
    device.import(EXPORT_2).unwrap();
    device.export()
}

fn raise_stamps(value: &mut Value, to: u64) {
    match value {
        Value::Number(number) if (1_000_000_000_000..2_000_000_000_000).contains(&number.as_u64().unwrap()) => {
            *value = to.into()
        }
        Value::Array(items) => items.iter_mut().for_each(|item| raise_stamps(item, to)),
        Value::Object(fields) => fields.values_mut().for_each(|field| raise_stamps(field, to)),
        _ => {}
    }
}

#[test]
fn no_stamp_in_a_file_stops_later_changes() {
    let latest = imported_game();
    for (file, stamp) in [(EXPORT_2, 100_000_000_000_000), (&latest, 1 << 53), (&latest, u64::MAX)] {
        let (device, [won]) = (Device::new(1), deals());
        let mut file: Value = serde_json::from_str(file).unwrap();
        raise_stamps(&mut file, stamp);
        device.import(&file.to_string()).unwrap();
        let mut tab = device.open("?seed=1");
        for on in [false, true, false] {
            tab.run(Command::Set(Switch::LeftHanded.set(on)));
        }
        tab.run(Command::Restart);
        tab.act(DRAW);
        let reopened = device.open("");
        assert_eq!((reopened.app.settings().has(Switch::LeftHanded), reopened.played()), (false, &moves("d 2-f")[..]));
        device.open_deal(won).win();
        assert_eq!(device.records(ONE_DECK).latest.last().unwrap().deal, won);
        Device::new(2).import(&device.export()).unwrap();
    }
}

#[test]
fn a_win_from_format_1_is_listed_though_its_moves_are_gone() {
    let device = Device::new(1);
    let mut file: Value = serde_json::from_str(EXPORT_1).unwrap();
    file["games"] = Value::Array(Vec::new());
    device.import(&file.to_string()).unwrap();
    let [won] = device.listed(List::Won)[..] else { panic!() };
    assert!(!device.stored(won).unwrap().has_moves());
}

#[test]
fn only_our_own_keys_are_taken_for_old_saves() {
    let ours =
        ["patience.settings", "patience.game.7", "patience.record.12", "patience.shelf.darwin", "patience.aside.1"];
    assert!(ours.into_iter().all(is_old_key));
    let others =
        ["patience.highscores", "patience.game", "patience.game.state", "patience.settings.v2", "patience-look"];
    assert!(!others.into_iter().any(is_old_key));
}
