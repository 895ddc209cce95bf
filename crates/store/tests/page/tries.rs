//! Restart, and what each try keeps: its line, its time and its result.

use patience_app::advice::Wish;
use patience_app::input::Action;
use patience_app::link;
use patience_app::notice::Notice;
use patience_app::play::{FirstChoice, Score};
use patience_app::settings::{Level, Switch};
use patience_app::{Command, Dialog, Event, Shareable};
use patience_core::{Game, Move};
use patience_store::List;

use crate::browser::{DRAW, Device, Tab};
use crate::{ONE_DECK, deals, known_line};

fn repeat(tab: &mut Tab, times: usize, action: Action) {
    (0..times).for_each(|_| tab.act(action));
}

#[test]
fn a_game_opens_with_the_line_that_was_on_the_table() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tab = device.open_deal(deal);
    repeat(&mut tab, 3, DRAW);
    tab.run(Command::Restart);
    tab.go(-1);
    assert_eq!((tab.played().len(), device.open("").played().len()), (3, 3));

    tab.run(Command::Restart);
    tab.act(DRAW);
    let other = device.stored(deal).unwrap().lines.into_iter().find(|line| line.played == 3).unwrap();
    tab.run(Command::Resume(deal, Some(other.id)));
    assert_eq!(device.open("").played().len(), 3);
}

#[test]
fn redo_reverses_any_undo() {
    for (moves, reloads) in [(6, false), (6, true), (0, false), (0, true)] {
        let (device, [deal]) = (Device::new(1), deals());
        let mut tab = device.open_deal(deal);
        repeat(&mut tab, 3, DRAW);
        tab.run(Command::Restart);
        repeat(&mut tab, moves, DRAW);
        let mut seen = Vec::new();
        while tab.table().can_undo() {
            seen.push(tab.played().to_vec());
            tab.act(Action::Undo);
        }
        assert_eq!(seen.len(), moves + 4);
        while let Some(later) = seen.pop() {
            reloads.then(|| tab.reload());
            assert!(tab.table().can_redo());
            tab.act(Action::Redo);
            assert_eq!(tab.played(), later);
        }
        assert!(!tab.table().can_redo());
    }
}

#[test]
fn a_try_that_was_undone_to_the_deal_opens_from_the_list_at_its_end() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tab = device.open_deal(deal);
    repeat(&mut tab, 3, DRAW);
    tab.run(Command::Restart);
    repeat(&mut tab, 6, DRAW);
    repeat(&mut tab, 7, Action::Undo);
    let later = device.stored(deal).unwrap().lines.into_iter().find(|line| line.steps.move_count() == 6).unwrap();
    tab.run(Command::Resume(deal, Some(later.id)));
    assert_eq!(tab.played().len(), 6);
}

#[test]
fn one_game_in_two_windows_has_one_clock() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tabs = [device.open_deal(deal), device.open_deal(deal)];
    tabs[0].act(DRAW);
    for (used, event) in
        [(1, Event::Run(Command::CatchUp)), (0, Event::Act(DRAW)), (1, Event::Heartbeat), (0, Event::Visible(false))]
    {
        tabs[used].tell(event);
        while tabs[0].listen() | tabs[1].listen() {}
        device.wait(5000);
    }
    tabs[1].reload();
    assert_eq!(tabs[1].table().clock().counted, 20_000);
}

#[test]
fn a_rematch_has_its_own_figures_and_the_friends_score_stays() {
    let (device, [deal]) = (Device::new(1), deals());
    let (friends, length) =
        (Score { moves: 90, seconds: Some(16), helped: false, rematch: false }, known_line(deal).len());
    let mut tab = device.open_deal(deal);
    tab.visit(&link::to_result(deal, friends));
    tab.act(Action::Ask(Wish::Hint));
    tab.win();
    let first = tab.table().own_win().unwrap();
    tab.run(Command::Restart);
    assert_eq!((tab.table().clock().counted, tab.table().to_beat()), (0, Some(friends)));
    device.wait(9000);
    tab.win();
    let second = tab.table().own_win().unwrap();
    assert_eq!((second.ms, second.rematch, second.help.any()), (9000 + 1000 * length as u64, true, false));

    tab.run(Command::Share(Shareable::Result));
    let own_link = tab.shared.take().unwrap();
    assert!(own_link.ends_with(&format!("beat={length}-{}-r", 9 + length)));
    tab.visit(&own_link);
    let play = device.stored(deal).unwrap();
    assert_eq!((tab.table().own_win(), play.to_beat.value), (Some(second), Some(friends)));
    assert_eq!((play.win(), play.line_of(first).map(|line| line.played)), (Some(first), Some(length)));
}

#[test]
fn new_deal_from_a_review_gives_up_and_back_reopens() {
    let (device, [won, lost]) = (Device::new(1), deals());
    device.open_deal(won).win();
    let mut tab = device.open_deal(lost);
    for reviews in [true, false] {
        tab.act(DRAW);
        reviews.then(|| tab.run(Command::Review));
        tab.run(Command::NewDeal);
        assert_eq!(device.figures(ONE_DECK), [2, 1, 0]);
        tab.go(-1);
        assert_eq!((tab.deal(), device.figures(ONE_DECK)), (lost, [2, 1, 1]));
        tab.run(Command::StopLooking);
    }
    tab.run(Command::NewDeal);
    tab.act(DRAW);
    tab.go(-1);
    assert_eq!(device.figures(ONE_DECK), [3, 1, 0], "after another game has begun, Back only looks");
}

#[test]
fn an_ended_game_does_not_change_with_a_setting() {
    let (device, [first, lost, last]) = (Device::new(1), deals());
    device.open_deal(first).win();
    let mut tab = device.open_deal(lost);
    tab.act(DRAW);
    tab.run(Command::NewDeal);
    tab.open(last);
    tab.win();
    let records = device.records(ONE_DECK);
    tab.run(Command::Set(Switch::OpenStock.set(true)));
    [first, last, lost].into_iter().for_each(|deal| tab.open(deal));
    assert_eq!((records.streak, device.records(ONE_DECK)), (1, records));

    tab.run(Command::Set(Switch::OpenStock.set(false)));
    tab.run(Command::Restart);
    tab.win();
    assert!(tab.table().own_win().unwrap().open_stock, "its stock has been seen all the same");
}

#[test]
fn a_win_is_listed_as_won_whatever_came_after() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tab = device.open_deal(deal);
    tab.win();
    tab.run(Command::Restart);
    repeat(&mut tab, 2, DRAW);
    let play = device.stored(deal).unwrap();
    assert_eq!(device.listed(List::Won), [deal]);
    assert_eq!(play.line_of(play.win().unwrap()).unwrap().played, known_line(deal).len());
}

#[test]
fn a_line_remembers_first_choices_and_hints() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tab = device.open_deal(deal);
    repeat(&mut tab, 2, Action::Ask(Wish::Hint));
    let other = tab.table().position().legal_moves().into_iter().find(|&it| it != Move::Draw).unwrap();
    for action in [tab.by_hand(other), Action::Undo, DRAW, DRAW, Action::Undo, DRAW] {
        tab.act(action);
    }
    tab.reload();
    assert_eq!(
        *tab.table().own().first_choices(),
        [(0, FirstChoice::Aided), (1, FirstChoice::Undone(vec![other]))].into()
    );
}

#[test]
fn back_undoes_a_visit_to_the_picker_in_one_step() {
    for closes_by_back in [false, true] {
        let mut tab = Device::new(1).open("");
        let first = tab.deal();
        tab.run(Command::Show(Some(Dialog::Games)));
        for pick in [Command::Switch(Game::DARWIN), Command::Choose(Level::Hard), Command::Switch(Game::TRIANGLE)] {
            tab.run(pick);
            assert_eq!(tab.address(), link::to_deal(tab.deal()));
        }
        if closes_by_back {
            assert!(tab.go(-1))
        } else {
            tab.run(Command::Show(None))
        }
        assert_eq!((tab.deal().game, tab.app.dialog(), tab.history.len()), (Game::TRIANGLE, None, 2));
        tab.go(-1);
        assert_eq!(tab.deal(), first);
    }
}

#[test]
fn a_game_too_long_for_a_link_is_not_shared_as_one() {
    let mut tab = Device::new(1).open("?game=triangle-classic&seed=1");
    tab.run(Command::Set(Switch::Autoplay.set(false)));
    let start = tab.table().position().clone();
    let mut position = start.clone();
    let mut line = Vec::new();
    let there_and_back = loop {
        let returns = |there: Move| {
            let away = position.after(&[there]).ok()?;
            let back =
                away.legal_moves().into_iter().find(|&back| away.after(&[back]).is_ok_and(|it| it == position))?;
            Some([there, back])
        };
        if let Some(pair) = position.legal_moves().into_iter().find_map(returns) {
            break pair;
        }
        line.push(position.legal_moves()[0]);
        position = start.after(&line).unwrap();
    };
    line.extend(there_and_back.iter().cycle().take(link::MOST_MOVES + 1 - line.len()));
    let last = line.pop().unwrap();
    tab.visit(&link::to_position(tab.deal(), &line));
    tab.run(Command::Share(Shareable::Position));
    assert_eq!(tab.shared.take(), Some(link::to_position(tab.deal(), &line)));
    tab.act(tab.by_hand(last));
    tab.run(Command::Share(Shareable::Position));
    assert_eq!((&tab.shared, tab.table().notice()), (&None, Some(&Notice::TooManyMoves)));
}
