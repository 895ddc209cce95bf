//! A result that comes by link.

use patience_app::link;
use patience_app::notice::Notice;
use patience_app::play::Score;

use crate::browser::Device;
use crate::deals;

const SCORE: Score = Score { moves: 93, seconds: Some(251), helped: false, rematch: false };

#[test]
fn the_score_to_beat_stays_with_the_game() {
    let (device, [deal, other]) = (Device::new(1), deals());
    let mut tab = device.open(&link::to_result(deal, SCORE));
    tab.reload();
    assert_eq!((tab.table().notice(), tab.address()), (Some(&Notice::ToBeat(SCORE)), &*link::to_deal(deal)));
    tab.open(other);
    assert_eq!(tab.table().notice(), None);
    let mut tab = device.open_deal(deal);
    tab.win();
    tab.reload();
    assert_eq!((tab.table().notice(), tab.table().own().play().to_beat.value), (None, Some(SCORE)));

    let elsewhere = Device::new(2);
    elsewhere.import(&device.export()).unwrap();
    assert_eq!(elsewhere.stored(deal).unwrap().to_beat.value, Some(SCORE));
}

#[test]
fn neither_a_damaged_score_nor_ones_own_replaces_a_friends() {
    let (device, [deal]) = (Device::new(1), deals());
    device.open(&link::to_result(deal, SCORE));
    let tab = device.open(&(link::to_deal(deal) + "&beat=<b>"));
    assert_eq!((tab.deal(), tab.table().notice()), (deal, Some(&Notice::DamagedScore)));
    let mut tab = device.open_deal(deal);
    tab.win();
    tab.visit(&link::to_result(deal, Score::of(tab.table().own_win().unwrap())));
    assert_eq!(device.stored(deal).unwrap().to_beat.value, Some(SCORE));
}
