//! Positions from links, replays and the solution.

use patience_app::Command;
use patience_app::input::Action;
use patience_app::link;
use patience_app::notice::Notice;
use patience_app::study::Subject;
use patience_catalogue::fair;
use patience_core::DealId;

use crate::browser::{DRAW, Device, TODAY};
use crate::{ONE_DECK, deals, known_line, moves};

/// More than Finish would play.
const LEFT: usize = 45;

#[test]
fn help_and_time_follow_the_game_through_restart_take_over_and_back() {
    let (device, [deal]) = (Device::new(1), deals());
    let (mut tab, length) = (device.open_deal(deal), known_line(deal).len());
    tab.play_until(length - 2);
    tab.run(Command::Restart);
    tab.watch_until(LEFT);
    tab.act(Action::TakeOver);
    assert_eq!(tab.table().history().undone(), [], "the rest of the solution is not there to redo");
    tab.go(-1);
    let left = (length - tab.played().len()) as u64;
    tab.win();
    let win = tab.table().own_win().unwrap();
    assert_eq!((win.help.watched as usize, win.ms), (length - LEFT, 1000 + 1000 * left));
    assert_eq!(device.records(ONE_DECK).unaided.count, 0);
}

#[test]
fn finishing_a_watched_solution_or_a_friends_game_is_no_record() {
    let [deal] = deals();
    let line = known_line(deal);
    for (is_link, take_over) in [(false, false), (false, true), (true, false), (true, true)] {
        let device = Device::new(1);
        let mut tab = device.open_deal(deal);
        if is_link {
            tab.visit(&link::to_position(deal, &line[..line.len() - 3]));
        } else {
            tab.watch_until(0);
            tab.act(Action::Undo);
        }
        assert!(!tab.table().helps().take_over);
        if take_over {
            tab.act(Action::TakeOver);
        }
        tab.act(Action::Finish);
        assert!(tab.table().position().is_won());
        assert_eq!((device.figures(ONE_DECK), tab.table().own_win()), ([0; 3], None));
    }
}

#[test]
fn a_friends_review_or_replay_counts_only_after_a_word() {
    let [deal] = deals();
    let line = &known_line(deal)[..30];
    for (address, subject) in
        [(link::to_review(deal, line), Subject::Review), (link::to_replay(deal, line), Subject::Replay)]
    {
        let mut tab = Device::new(1).open_deal(deal);
        tab.act(DRAW);
        tab.visit(&address);
        assert_eq!(
            (tab.table().notice(), tab.table().own().play().help().any()),
            (Some(&Notice::Invited(subject)), false)
        );
        tab.act(Action::Accept);
        tab.step();
        assert!(tab.table().look().is_some_and(|look| !look.is_own) && tab.table().own().play().help().any());

        let mut stranger = Device::new(1).open(&address);
        stranger.step();
        stranger.run(Command::StopLooking);
        assert_eq!(stranger.table().notice(), Some(&Notice::SeenBefore));
    }
}

#[test]
fn a_friends_position_replaces_a_game_only_by_choice() {
    let device = Device::new(1);
    let deal = DealId { game: ONE_DECK, name: fair::daily(ONE_DECK, TODAY) };
    let mut tab = device.open_deal(deal);
    tab.act(DRAW);
    let (own, friends) = (device.stored(deal), link::to_position(deal, &moves("d d d")));
    tab.visit(&friends);
    tab.act(DRAW);
    assert_eq!((tab.played().len(), device.stored(deal)), (4, own));
    tab.run(Command::Daily(deal, TODAY));
    assert_eq!(tab.played(), moves("d"));

    tab.visit(&friends);
    tab.act(Action::TakeOver);
    tab.run(Command::Daily(deal, TODAY));
    assert_eq!((tab.played(), device.stored(deal).unwrap().help().borrowed), (&moves("d d d")[..], 2));
}

#[test]
fn with_no_game_of_ones_own_a_move_plays_on_from_a_link() {
    let (device, [deal]) = (Device::new(1), deals());
    let (mut tab, line) = (device.open_deal(deal), known_line(deal));
    tab.visit(&link::to_position(deal, &line[..20]).to_uppercase());
    tab.act(Action::Undo);
    assert_eq!((tab.address(), device.figures(ONE_DECK)), (&*link::to_position(deal, &line[..19]), [0, 0, 0]));
    tab.win();
    assert_eq!((tab.address(), device.figures(ONE_DECK)), (&*link::to_deal(deal), [1, 1, 1]));
    assert_eq!(device.records(ONE_DECK).helped.best_time, None);
}

#[test]
fn a_replay_survives_a_reload_and_like_a_finished_position_records_nothing() {
    let [deal] = deals();
    let line = known_line(deal);
    for (address, subject) in
        [(link::to_replay(deal, &line), Subject::Replay), (link::to_position(deal, &line), Subject::Position)]
    {
        let device = Device::new(1);
        let mut tab = device.open(&address);
        tab.step();
        tab.reload();
        assert_eq!(tab.table().look().map(|look| look.subject), Some(subject));
        line.iter().for_each(|_| tab.step());
        tab.act(Action::Undo);
        tab.win();
        assert_eq!((device.figures(ONE_DECK), device.open_deal(deal).played()), ([0, 0, 0], &[][..]));
    }
}
