//! How games begin, pause, restart, fork and end, and what the records make of that.

use std::collections::HashSet;

use patience_app::advice::Wish;
use patience_app::input::Action;
use patience_app::link::{self, LinkFault};
use patience_app::notice::{Alert, Notice};
use patience_app::settings::Level;
use patience_app::time::Now;
use patience_app::{Command, Dialog, Download, Event};
use patience_catalogue::{Difficulty, fair};
use patience_core::{DealId, DealName, Game};
use patience_store::List;

use crate::browser::{DRAW, Device, Tab};
use crate::{ONE_DECK, deals, known_line};

fn take_back(tab: &mut Tab) {
    let Some(&Notice::NewDeal { left, .. }) = tab.table().notice() else { panic!("nothing to take back") };
    tab.tell(Event::TakeBack(left));
}

#[test]
fn back_after_a_win_shows_the_won_game_which_counts_once() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tab = device.open_deal(deal);
    tab.act(Action::Ask(Wish::Hint));
    tab.win();
    let score = tab.table().own_win().unwrap();
    tab.run(Command::NewDeal);
    tab.go(-1);
    assert_eq!((tab.deal(), tab.table().own_win(), score.help.hints), (deal, Some(score), 1));
    tab.act(Action::Undo);
    tab.win();
    assert_eq!((device.figures(ONE_DECK), device.records(ONE_DECK).helped.count), ([1, 1, 1], 1));
    assert_eq!(device.listed(List::Won), [deal]);
}

#[test]
fn a_second_win_shows_its_own_figures_and_the_first_stands() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tab = device.open_deal(deal);
    tab.win();
    let (first, records) = (tab.table().own_win().unwrap(), device.records(ONE_DECK));
    tab.run(Command::Restart);
    while !tab.table().position().is_won() {
        device.wait(10);
        tab.act(Action::Ask(Wish::Hint));
    }
    let second = tab.table().own_win().unwrap();
    assert!(!first.help.any() && second.help.hints == first.moves && second.ms == 10 * 2 * u64::from(first.moves));
    tab.run(Command::Restart);
    tab.watch_until(0);
    assert_eq!((tab.table().own_win(), device.records(ONE_DECK)), (None, records));
}

#[test]
fn a_won_game_keeps_its_moves_when_the_player_tries_another_way() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tab = device.open_deal(deal);
    tab.win();
    while tab.table().can_undo() {
        tab.act(Action::Undo);
    }
    let other = tab.table().position().legal_moves().into_iter().find(|&other| other != known_line(deal)[0]);
    tab.act(tab.by_hand(other.unwrap()));
    let lengths: Vec<_> = device.stored(deal).unwrap().lines.iter().map(|it| it.steps.move_count()).collect();
    assert_eq!(lengths, [known_line(deal).len(), 1]);
}

#[test]
fn an_open_game_is_not_a_loss_whatever_is_on_the_table() {
    let (device, [one, two, three, fourth]) = (Device::new(1), deals());
    [one, two, three].into_iter().for_each(|deal| device.open_deal(deal).win());
    let mut tab = device.open_deal(fourth);
    tab.act(DRAW);
    tab.run(Command::Switch(Game::DARWIN_CLASSIC));
    assert_eq!(device.figures(ONE_DECK), [4, 3, 3]);
}

#[test]
fn games_count_in_the_order_in_which_they_end() {
    let (device, [left, given_up, won]) = (Device::new(1), deals());
    let mut tab = device.open_deal(left);
    tab.play_until(50);
    tab.open(given_up);
    tab.act(DRAW);
    tab.run(Command::NewDeal);
    for deal in [won, left] {
        tab.open(deal);
        tab.win();
    }
    assert_eq!(device.figures(ONE_DECK), [3, 2, 2]);
}

#[test]
fn a_game_that_only_needs_finish_is_won() {
    let (device, [deal]) = (Device::new(1), deals());
    let (mut tab, line) = (device.open_deal(deal), known_line(deal));
    while tab.table().position().finishing_moves().is_none() {
        assert_eq!(device.records(ONE_DECK).won(), 0);
        tab.play_until(line.len() - tab.played().len() - 1);
    }
    tab.run(Command::NewDeal);
    assert_eq!(device.figures(ONE_DECK), [1, 1, 1]);
    take_back(&mut tab);
    device.wait(5000);
    tab.act(Action::Finish);
    assert_eq!(device.stored(deal).unwrap().wins, [tab.table().own_win().unwrap()].into());
}

#[test]
fn no_route_to_a_game_loses_its_time() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tab = device.open_deal(deal);
    device.wait(99_000);
    tab.act(DRAW);
    device.wait(4000);
    tab.run(Command::Resume(deal, None));
    device.wait(1000);
    tab.tell(Event::Visible(false));
    device.wait(99_000);
    let mut second = device.open_deal(deal);
    device.wait(30_000);
    second.tell(Event::Visible(false));
    tab.tell(Event::Visible(true));
    device.wait(2000);
    tab.reload();
    assert_eq!(tab.table().own().play().ms(), 37_000);
}

#[test]
fn setting_the_clock_back_changes_neither_time_nor_order() {
    let (device, [first, second, third]) = (Device::new(1), deals());
    let mut tab = device.open_deal(first);
    tab.act(DRAW);
    tab.run(Command::NewDeal);
    tab.open(second);
    tab.play_until(20);
    device.now.update(|now| Now { wall: now.wall - 3_600_000, ..now });
    tab.win();
    let records = device.records(ONE_DECK);
    assert_eq!((records.streak, records.unaided.best_time), (1, Some(1000 * (known_line(second).len() as u64 - 1))));
    device.open_deal(third).act(DRAW);
    assert_eq!((device.listed(List::Unfinished), device.open("").deal()), (vec![third, first], third));
}

#[test]
fn the_plain_address_opens_the_last_game_and_a_bookmark_offers_it() {
    let device = Device::new(1);
    let mut tab = device.open("");
    let (first, bookmark) = (tab.deal(), tab.address().to_owned());
    assert_eq!((first.game, fair::difficulty(first)), (ONE_DECK, Some(Difficulty::Easy)));
    assert_eq!(device.open("").deal(), first);
    tab.run(Command::Switch(Game::DARWIN));
    tab.act(DRAW);
    for _ in 0..2 {
        assert_eq!(device.open(&bookmark).table().notice(), Some(&Notice::Unfinished(tab.deal())));
        for address in ["", "?resume", "?game=darwin"] {
            assert_eq!(device.open(address).table().history(), tab.table().history());
        }
    }
}

#[test]
fn new_deal_and_restart_can_be_taken_back() {
    let device = Device::new(1);
    let mut tab = device.open("?game=darwin&seed=1");
    tab.act(DRAW);
    tab.run(Command::Switch(Game::TRIANGLE));
    let untouched = tab.deal();
    tab.run(Command::NewDeal);
    take_back(&mut tab);
    assert_eq!(tab.deal(), untouched);

    tab.act(DRAW);
    let before = (tab.table().history().clone(), device.records(Game::TRIANGLE));
    (0..2).for_each(|_| tab.run(Command::NewDeal));
    assert_ne!(device.records(Game::TRIANGLE), before.1);
    take_back(&mut tab);
    assert_eq!((tab.table().history().clone(), device.records(Game::TRIANGLE)), before);

    (0..2).for_each(|_| tab.run(Command::Restart));
    tab.reload();
    assert_eq!(tab.played(), []);
    tab.act(Action::Undo);
    assert_eq!(tab.table().history(), &before.0);
}

#[test]
fn removing_a_game_and_resetting_the_records_can_be_undone() {
    let (device, [won, open, later]) = (Device::new(1), deals());
    device.open_deal(won).win();
    device.open_deal(open).act(DRAW);
    let mut tab = device.open_deal(later);
    tab.run(Command::SetRemoved(open, true));
    assert_eq!((device.listed(List::Unfinished), device.figures(ONE_DECK)), (vec![], [2, 1, 1]));
    tab.run(Command::SetRemoved(open, false));
    assert_eq!(device.listed(List::Unfinished), [open]);

    tab.reset(ONE_DECK);
    assert_eq!(device.figures(ONE_DECK), [0, 0, 0]);
    tab.win();
    assert_eq!(device.figures(ONE_DECK), [1, 1, 1]);
    tab.run(Command::Reset(vec![(won, None), (open, None)]));
    assert_eq!(device.figures(ONE_DECK), [3, 2, 2]);
}

#[test]
fn two_tabs_that_part_ways_keep_both_lines_of_one_game() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut one = device.open_deal(deal);
    one.act(DRAW);
    let mut other = device.open_deal(deal);
    one.act(DRAW);
    other.act(Action::Undo);
    other
        .act(other.by_hand(*other.table().position().legal_moves().iter().find(|&&it| it != one.played()[0]).unwrap()));
    for tab in [&mut one, &mut other] {
        let before = tab.table().history().clone();
        tab.reload();
        assert_eq!(tab.table().history(), &before);
    }
    assert_eq!((device.figures(ONE_DECK), device.stored(deal).unwrap().lines.len()), ([1, 0, 0], 2));
}

#[test]
fn a_tab_that_comes_back_catches_up() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut idle = device.open_deal(deal);
    idle.act(DRAW);
    idle.tell(Event::Visible(false));
    let mut busy = device.open_deal(deal);
    busy.run(Command::Restart);
    busy.win();
    idle.tell(Event::Visible(true));
    assert_eq!(idle.table().own_win(), busy.table().own_win());
}

#[test]
fn back_closes_a_dialog_and_passes_over_one_that_was_closed() {
    let (device, [first, second]) = (Device::new(1), deals());
    let mut tab = device.open_deal(first);
    tab.run(Command::Show(Some(Dialog::Games)));
    tab.open(second);
    tab.run(Command::Show(Some(Dialog::Menu)));
    tab.run(Command::Show(Some(Dialog::Records)));
    tab.go(-1);
    assert_eq!((tab.deal(), tab.app.dialog()), (second, None));
    for dialog in [Some(Dialog::Rules), None, Some(Dialog::Keys), None] {
        tab.run(Command::Show(dialog));
    }
    tab.go(-1);
    assert_eq!((tab.deal(), tab.at), (first, 0));
}

#[test]
fn new_deals_go_through_a_whole_level_before_any_repeats() {
    let device = Device::new(1);
    let mut tab = device.open("?seed=999999999999");
    tab.run(Command::Choose(Level::Hard));
    let hard = fair::entries(Game::TRIANGLE).filter(|entry| entry.difficulty == Difficulty::Hard);
    let hard: HashSet<_> = hard.map(|entry| entry.name).collect();
    let mut deal = || {
        tab.run(Command::NewDeal);
        assert_eq!(tab.played(), []);
        tab.act(DRAW);
        tab.deal().name
    };
    let round: Vec<_> = hard.iter().map(|_| deal()).collect();
    assert_eq!(HashSet::from_iter(round.clone()), hard);
    assert_eq!([deal(), deal()], round[..2], "then come those left longest ago");
}

#[test]
fn a_bad_link_says_what_is_dealt_instead() {
    let named = |game, number| DealId { game, name: DealName::Arranged(number) };
    for (address, fault, game) in [
        ("?game=spider&seed=1", LinkFault::UnknownGame("spider".into()), Game::TRIANGLE),
        ("#moves=d", LinkFault::MovesWithoutSeed, Game::TRIANGLE),
        ("?game=darwin&seed=a60000", LinkFault::NotArranged(named(Game::DARWIN, 60_000)), Game::DARWIN),
        ("?game=triangle-one-deck&seed=a1", LinkFault::NotArranged(named(ONE_DECK, 1)), ONE_DECK),
    ] {
        let tab = Device::new(1).open(address);
        assert_eq!((tab.app.alerts(), tab.deal().game), (&[Alert::BadLink { fault, instead: tab.deal() }][..], game));
        assert_eq!(tab.address(), link::to_deal(tab.deal()));
    }
}

#[test]
fn an_arranged_deal_needs_the_network_only_once() {
    let (device, [own]) = (Device::new(1), deals());
    let deal = DealId { game: Game::DARWIN, name: DealName::Arranged(1) };
    let mut tab = device.open_deal(own);
    tab.act(DRAW);
    device.online.set(false);
    tab.open(deal);
    assert_eq!((tab.app.download(), tab.deal()), (Some(Download { deal, failed: true }), own));
    device.online.set(true);
    tab.tell(Event::RetryDownload);
    tab.act(DRAW);

    let elsewhere = Device::new(2);
    elsewhere.import(&device.export()).unwrap();
    for device in [device, elsewhere] {
        device.online.set(false);
        assert_eq!(device.open("?game=darwin&seed=A1").table().history(), tab.table().history());
    }
}
