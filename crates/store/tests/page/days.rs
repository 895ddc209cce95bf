//! A daily deal or puzzle wins its own day, and the day stays won.

use patience_app::input::Action;
use patience_app::link;
use patience_app::records::dailies::{Daily, Progress};
use patience_app::time::Day;
use patience_app::{Command, Shareable};
use patience_catalogue::{fair, puzzles};
use patience_core::DealId;

use crate::browser::{DRAW, Device, HOUR, TODAY, Tab};
use crate::{ONE_DECK, catalogue_file};

fn puzzle(day: Day) -> DealId {
    puzzles::daily(day).unwrap().deal.into()
}

fn solve_from_today(device: &Device) {
    let mut tab = device.open("");
    tab.run(Command::Puzzle(puzzle(device.today()), Some(device.today())));
    tab.solve();
}

fn days_won(device: &Device) -> Vec<Day> {
    device.dailies().days_won().collect()
}

fn daily(day: Day) -> DealId {
    DealId { game: ONE_DECK, name: fair::daily(ONE_DECK, day) }
}

fn win(tab: &mut Tab) {
    let file = catalogue_file(&fair::line_file(tab.deal()).unwrap());
    for next in fair::read_line(tab.deal(), tab.table().position(), &file).unwrap() {
        tab.act(tab.by_hand(next));
    }
}

#[test]
fn a_streak_survives_a_flight() {
    let device = Device::new(1);
    device.zone.set(-5);
    for day in [TODAY - 1, TODAY] {
        device.set_clock(day, 20 * HOUR);
        solve_from_today(&device);
    }
    device.zone.set(1);
    assert_eq!((device.today(), device.dailies().streak(device.today())), (TODAY + 1, 2));
}

#[test]
fn a_puzzle_that_was_solved_before_starts_again_on_its_day_and_wins_it() {
    let (device, address, its_day) = (Device::new(1), "?game=triangle&seed=256&puzzle=1", 20_895);
    device.set_clock(its_day - 60, 0);
    device.open(address).solve();
    assert!(device.open(address).table().position().is_won() && days_won(&device).is_empty());
    device.set_clock(its_day, 9 * HOUR);
    let mut tab = device.open(address);
    assert_eq!(tab.table().moves_made(), 0);
    tab.solve();
    assert_eq!(days_won(&device), [its_day]);
}

#[test]
fn a_puzzle_wins_its_own_day_across_midnight_and_later() {
    let device = Device::new(1);
    device.set_clock(TODAY, 24 * HOUR - 120_000);
    let mut tab = device.open(&link::to_puzzle(puzzle(TODAY)));
    device.wait(240_000);
    tab.solve();
    tab.visit(&link::to_puzzle(puzzle(TODAY - 40)));
    tab.solve();
    tab.run(Command::Puzzle(puzzle(TODAY - 900), Some(TODAY - 900)));
    tab.reload();
    tab.solve();
    assert!([TODAY - 900, TODAY - 40, TODAY].iter().all(|day| days_won(&device).contains(day)));
    assert_eq!(device.dailies().day(TODAY + 1), Progress::Untouched);
}

#[test]
fn a_clock_that_was_wrong_once_costs_no_day() {
    let device = Device::new(1);
    device.set_clock(TODAY + 365, 0);
    device.open("?seed=1").act(DRAW);
    device.set_clock(TODAY, 9 * HOUR);
    solve_from_today(&device);
    assert_eq!((days_won(&device), device.dailies().streak(TODAY)), (vec![TODAY], 1));
}

#[test]
fn a_daily_deal_wins_its_day_by_link_as_by_the_calendar() {
    let (device, second_of_march) = (Device::new(1), 20_879);
    device.set_clock(second_of_march + 1, 9 * HOUR);
    let mut tab = device.open_deal("triangle-one-deck/116172".parse().unwrap());
    win(&mut tab);
    assert_eq!((days_won(&device), device.dailies().streak(device.today())), (vec![second_of_march], 1));
    for day in [second_of_march - 40, second_of_march + 2] {
        tab.open(daily(day));
        win(&mut tab);
        assert!(days_won(&device).contains(&day), "{day}");
    }
    tab.run(Command::Daily(daily(20_000), 20_000));
    tab.act(DRAW);
    assert_eq!(device.dailies().progress(Daily::Deal(ONE_DECK), 20_000), Progress::Played);
}

#[test]
fn each_day_is_found_from_its_deal_and_its_puzzle() {
    for day in (fair::FIRST_DAILY - 1..TODAY + 900).step_by(13) {
        assert_eq!(
            (fair::last_daily(daily(day), day + 90), puzzles::last_daily(puzzle(day), day + 90)),
            (Some(day), Some(day))
        );
    }
}

#[test]
fn a_puzzle_keeps_its_moves_and_is_shared_as_a_puzzle() {
    let mut tab = Device::new(1).open("");
    tab.run(Command::Puzzle(puzzle(TODAY), None));
    for _ in 0..2 {
        tab.act(tab.by_hand(tab.table().position().legal_moves()[0]));
    }
    tab.act(Action::Undo);
    let left = tab.table().history().clone();
    tab.reload();
    assert!(*tab.table().history() == left && tab.table().moves_made() > 0 && tab.table().can_redo());
    assert!(tab.go(-1) && !tab.table().is_puzzle() && tab.go(1));
    assert_eq!(*tab.table().history(), left);
    for what in [Shareable::Deal, Shareable::Position] {
        tab.run(Command::Share(what));
        assert_eq!(tab.shared.take(), Some(link::to_puzzle(puzzle(TODAY))));
    }
}
