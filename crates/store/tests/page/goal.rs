//! Darwin's true shuffles are played for cards home. The tests give the fair player's figure themselves.

use patience_app::advice::Wish;
use patience_app::input::Action;
use patience_app::notice::{Announcement, Notice};
use patience_app::play::{CardsHome, Goal, Help};
use patience_app::records::{HomeBest, HomeRecords};
use patience_app::settings::{Level, Switch};
use patience_app::{Command, Event, link};
use patience_catalogue::fair;
use patience_core::{DealId, Game};

use crate::browser::{DRAW, Device, Tab};
use crate::{deals, moves};

fn shuffle(seed: u32) -> DealId {
    format!("darwin/{}", 500_000_000 + seed).parse().unwrap()
}

fn open(device: &Device, deal: DealId, fair_player: u8) -> Tab {
    let mut tab = device.open_deal(deal);
    tab.tell(Event::Paced(deal, fair_player));
    tab
}

/// Sends home whatever can go, and else draws.
fn get_home(tab: &mut Tab, cards: usize) {
    while tab.table().position().cards_home() < cards {
        let position = tab.table().position();
        let gains = |next: &_| position.after(&[*next]).unwrap().cards_home() > position.cards_home();
        let (action, played) = (position.legal_moves().into_iter().find(gains), tab.played().len());
        tab.device.wait(1000);
        tab.act(action.map_or(DRAW, |next| tab.by_hand(next)));
        assert!(tab.played().len() > played, "the deal gives too few cards");
    }
}

fn figures(device: &Device, deal: DealId) -> [Option<u8>; 3] {
    let CardsHome { unaided, helped, fair_player } = device.stored(deal).unwrap().cards_home;
    [unaided, helped, fair_player]
}

fn best(device: &Device, deal: DealId) -> Option<(bool, u8, Option<u8>)> {
    let best = HomeBest::of(deal, &device.ledger().standings().collect::<Vec<_>>())?;
    Some((best.with_help, best.cards, best.beaten))
}

#[test]
fn only_a_darwin_that_is_not_offered_has_a_goal() {
    let device = Device::new(1);
    let mut offered = fair::entries(Game::DARWIN).map(|entry| DealId { game: Game::DARWIN, name: entry.name });
    let others = [offered.next(), offered.last(), "darwin-classic/500000001".parse().ok(), Some(deals::<1>()[0])];
    for deal in others.map(Option::unwrap) {
        let mut tab = device.open_deal(deal);
        tab.act(DRAW);
        assert_eq!((&tab.paced[..], tab.table().cards_home(), figures(&device, deal)), (&[][..], None, [None; 3]));
    }
    assert!(!device.export().contains("cards_home"));

    let mut tab = device.open_deal(shuffle(1));
    tab.run(Command::Choose(Level::Any));
    tab.run(Command::NewDeal);
    assert_eq!(tab.paced, [shuffle(1), tab.deal()]);
}

#[test]
fn no_goal_is_claimed_until_the_worker_answers_and_its_first_answer_stays() {
    let (device, deal) = (Device::new(1), shuffle(1));
    let mut tab = device.open_deal(deal);
    get_home(&mut tab, 2);
    tab.tell(Event::Paced(shuffle(2), 9));
    assert_eq!((tab.table().goal(), &tab.paced[..]), (None, &[deal][..]));
    tab.tell(Event::AdviceAvailable(true));
    assert_eq!(tab.paced, [deal; 2], "a new worker is asked again");

    tab.tell(Event::Paced(deal, 1));
    assert_eq!(tab.table().notice(), Some(&Notice::GoalPassed(1)));
    assert!(tab.table().announcements().1.contains(&Announcement::Notice(Notice::Goal(Goal::Cards(1)))));
    tab.reload();
    tab.tell(Event::Paced(deal, 0));
    assert_eq!((tab.table().goal(), tab.table().notice(), tab.paced.len()), (Some(Goal::Cards(1)), None, 0));
    assert_eq!(device.stored(deal).unwrap().help(), Help::default());
}

#[test]
fn matching_and_passing_are_each_said_once_and_the_most_survives_undo_and_restart() {
    let (device, deal) = (Device::new(1), shuffle(1));
    let mut tab = open(&device, deal, 2);
    let said = |tab: &mut Tab| {
        [1, 2, 3, 4].map(|cards| {
            get_home(tab, cards);
            tab.table().notice().cloned()
        })
    };
    assert_eq!(said(&mut tab), [None, Some(Notice::GoalMatched(2)), Some(Notice::GoalPassed(2)), None]);
    tab.act(Action::Undo);
    tab.run(Command::Restart);
    tab.reload();
    tab.act(DRAW);
    assert_eq!(figures(&device, deal), [Some(4), None, Some(2)]);
    assert_eq!(said(&mut tab), [None, None, None, None]);
}

#[test]
fn the_fair_player_may_get_none_home_or_all() {
    let device = Device::new(1);
    let mut tab = open(&device, shuffle(1), 0);
    tab.act(DRAW);
    assert_eq!((tab.table().goal(), tab.table().notice()), (Some(Goal::AnyCard), None));
    get_home(&mut tab, 1);
    assert_eq!(tab.table().notice(), Some(&Notice::GoalPassed(0)));
    assert_eq!(open(&device, shuffle(2), 156).table().goal(), Some(Goal::Win(156)));
}

#[test]
fn help_leaves_the_unaided_figure_and_borrowed_moves_set_none() {
    let (device, deal) = (Device::new(1), shuffle(1));
    let mut tab = open(&device, deal, 9);
    get_home(&mut tab, 2);
    tab.act(Action::Ask(Wish::Hint));
    get_home(&mut tab, 4);
    assert_eq!((figures(&device, deal), best(&device, deal)), ([Some(2), Some(4), Some(9)], Some((true, 4, None))));

    let friend = Device::new(2);
    let mut visitor = friend.open(&link::to_position(deal, &[tab.played(), &moves("d")].concat()));
    assert_eq!(visitor.table().cards_home(), None, "looking has no goal");
    visitor.act(DRAW);
    assert!(visitor.table().look().is_none() && visitor.table().position().cards_home() >= 4);
    assert_eq!((figures(&friend, deal), best(&friend, deal)), ([None; 3], None));
}

#[test]
fn two_tabs_and_an_import_keep_the_most() {
    let (device, elsewhere, deal) = (Device::new(1), Device::new(2), shuffle(1));
    let (mut first, mut second) = (open(&device, deal, 3), device.open_deal(deal));
    get_home(&mut first, 4);
    second.act(DRAW);
    assert_eq!(second.table().cards_home(), first.table().cards_home());
    get_home(&mut open(&elsewhere, deal, 5), 1);
    for (to, from) in [(&elsewhere, &device), (&device, &elsewhere)] {
        to.import(&from.export()).unwrap();
        assert_eq!(figures(to, deal), [Some(4), None, Some(3)]);
    }
}

#[test]
fn the_records_have_the_best_and_the_matches_apart_from_open_stocks_and_resets() {
    let device = Device::new(1);
    let play = |seed, cards, fair_player| {
        let mut tab = open(&device, shuffle(seed), fair_player);
        get_home(&mut tab, cards);
        tab
    };
    let records = || device.records(Game::DARWIN).cards_home;
    play(1, 2, 2);
    let mut tab = play(2, 3, 9);
    assert_eq!(records(), HomeRecords { unaided: Some(3), helped: None, matched: 1, settled: 1 });
    tab.run(Command::NewDeal);
    assert_eq!(records().settled, 2, "a game falls short only when it ends");
    assert_eq!([1, 2].map(|seed| best(&device, shuffle(seed))), [Some((false, 3, None)), Some((false, 3, Some(2)))]);
    let mut tab = play(3, 3, 9);
    assert_eq!(best(&device, shuffle(3)), Some((false, 3, None)), "a tie is no new best");

    tab.open(shuffle(4));
    tab.run(Command::Set(Switch::OpenStock.set(true)));
    get_home(&mut tab, 4);
    assert_eq!((records().unaided, best(&device, shuffle(4))), (Some(3), Some((false, 4, None))));
    tab.reset(Game::DARWIN);
    assert_eq!((records(), best(&device, shuffle(2))), (HomeRecords::default(), None));
}
