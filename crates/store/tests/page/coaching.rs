//! Reviews in the background, what is kept of them, drills, and a daily deal's marks.

use std::sync::LazyLock;

use patience_app::advice::Wish;
use patience_app::input::Action;
use patience_app::records::agenda::Next;
use patience_app::records::dailies::Marks;
use patience_app::records::drills::{DrillId, Drills};
use patience_app::records::progress::Progress;
use patience_app::settings::Switch;
use patience_app::study::{Control, DrillStage};
use patience_app::{Accuracy, Command, Event};
use patience_catalogue::puzzles;
use patience_core::{DealId, Move};

use crate::browser::{DAY, DRAW, Device, TODAY, Tab};
use crate::{ONE_DECK, deals, moves};

/// Its tenth and twelfth moves are draws that miss the same move, and the second throws a win away.
const SPOILT: &str = "3-8 8-1x2 8-4 8-f 5-8 7-2 7-10 7-f d d w-4 d d w-f 6-f d w-4 d w-10 d";

fn spoilt_deal() -> DealId {
    DealId { game: ONE_DECK, name: "112385".parse().unwrap() }
}

fn play(tab: &mut Tab, line: &[Move]) {
    line.iter().for_each(|&next| tab.act(tab.by_hand(next)));
}

fn spoil(device: &Device) -> Tab {
    let mut tab = device.open_deal(spoilt_deal());
    play(&mut tab, &moves(SPOILT));
    tab
}

fn progress(device: &Device) -> Progress {
    Progress::of(ONE_DECK, device.ledger().coached())
}

fn drills(device: &Device) -> Drills {
    device.ledger().drills(device.today())
}

fn stage(tab: &Tab) -> DrillStage {
    tab.table().drill().unwrap().stage.clone()
}

/// A device on which that game was given up and reviewed, and its one drill.
fn with_a_drill() -> (Device, Tab, DrillId) {
    static REVIEWED: LazyLock<String> = LazyLock::new(|| {
        let mut tab = spoil(&Device::new(9));
        tab.run(Command::NewDeal);
        assert_eq!(tab.review_all(), 1, "being stuck and then giving up is one ending");
        tab.device.export()
    });
    let device = Device::new(1);
    device.import(&REVIEWED).unwrap();
    let (tab, round) = (device.open(""), drills(&device).round);
    assert!(matches!(round[..], [DrillId { after: 9 | 11, .. }]), "{round:?}");
    (device, tab, round[0])
}

fn answer_well(tab: &mut Tab) {
    let better = tab.table().drill().unwrap().better.gesture.clone();
    play(tab, &better);
}

#[test]
fn a_win_gets_the_accuracy_of_its_review_once() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tab = device.open_deal(deal);
    tab.play_until(30);
    assert_eq!(tab.review_all(), 0, "a game under way is left alone");
    tab.win();
    assert_eq!(tab.app.accuracy(), Some(Accuracy::Awaited));
    assert!(!tab.reviewing.as_ref().unwrap().is_in_background, "the panel waits for it");
    assert_eq!(tab.review_all(), 1);
    let Some(Accuracy::Known(accuracy, false)) = tab.app.accuracy() else { panic!("{:?}", tab.app.accuracy()) };
    assert_eq!(
        progress(&device).games.iter().map(|it| (it.accuracy, it.day)).collect::<Vec<_>>(),
        [(accuracy, Some(TODAY))]
    );

    tab.reload();
    tab.tell(Event::Heartbeat);
    assert_eq!((tab.review_all(), tab.app.accuracy()), (0, Some(Accuracy::Known(accuracy, false))));
    tab.run(Command::Review);
    tab.review_all();
    assert_eq!(tab.table().study().unwrap().chart.unwrap().accuracy, Some(accuracy));
    assert_eq!(progress(&device).games.len(), 1);
}

#[test]
fn a_review_that_a_page_left_undone_is_made_by_the_next_but_not_while_it_is_hidden() {
    let device = Device::new(1);
    let mut tab = spoil(&device);
    tab.run(Command::NewDeal);
    tab.reload();
    tab.tell(Event::Visible(false));
    tab.tell(Event::Heartbeat);
    assert_eq!(tab.review_all(), 0);
    tab.tell(Event::Visible(true));
    assert!(tab.reviewing.as_ref().unwrap().is_in_background, "another game is on the table");
    assert_eq!((tab.review_all(), progress(&device).games.len()), (1, 1));
    assert!(progress(&device).games[0].accuracy < 70);
}

#[test]
fn a_failed_review_is_not_awaited_and_is_tried_again_later() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tab = device.open_deal(deal);
    tab.win();
    tab.tell(Event::Reviewed(tab.reviewing.as_ref().unwrap().ticket, None));
    assert_eq!((tab.app.accuracy(), tab.app.awaited_reviews(), &tab.reviewing), (None, 0, &None));
    tab.tell(Event::AdviceAvailable(true));
    assert_eq!(tab.app.accuracy(), Some(Accuracy::Awaited));
}

#[test]
fn a_game_of_hints_or_with_the_stock_open_is_no_part_of_the_progress() {
    let (device, [deal]) = (Device::new(1), deals());
    let mut tab = device.open_deal(deal);
    while !tab.table().position().is_won() {
        tab.act(Action::Ask(Wish::Hint));
    }
    tab.review_all();
    assert_eq!(tab.app.accuracy(), Some(Accuracy::AllHinted));
    tab.run(Command::Set(Switch::OpenStock.set(true)));
    let mut tab = spoil(&device);
    tab.run(Command::NewDeal);
    tab.review_all();
    assert_eq!((progress(&device).games.len(), drills(&device)), (0, Drills::default()));
}

#[test]
fn a_mistake_that_was_undone_still_becomes_a_drill() {
    let (_, mut tab, id) = with_a_drill();
    tab.run(Command::Drills(vec![id]));
    let better = tab.table().drill().unwrap().better.gesture.clone();
    let device = Device::new(2);
    let mut tab = device.open_deal(id.deal);
    play(&mut tab, &moves(SPOILT)[..=id.after]);
    tab.act(Action::Undo);
    play(&mut tab, &better);
    tab.run(Command::NewDeal);
    tab.review_all();
    assert!(drills(&device).round.contains(&id));
}

#[test]
fn a_drill_takes_a_wrong_move_back_and_only_the_days_first_answer_counts() {
    let (device, mut tab, id) = with_a_drill();
    let (home, lines, due) = (tab.deal(), device.stored(id.deal).unwrap().lines, drills(&device).due);
    tab.run(Command::Drills(vec![id]));
    assert_eq!((tab.played(), stage(&tab)), (&moves(SPOILT)[..id.after], DrillStage::Asking));
    assert!(!tab.table().can_undo() && tab.table().pointers().arrows.is_empty());
    tab.act(DRAW);
    assert!(matches!(stage(&tab), DrillStage::Wrong { .. }) && tab.played().len() == id.after);
    assert!(!tab.table().pointers().arrows.is_empty());
    tab.reload();
    answer_well(&mut tab);
    assert_eq!(stage(&tab), DrillStage::Right { is_the_coachs: true, returns_in: Some(1) });
    tab.run(Command::StopLooking);
    assert_eq!((tab.deal(), device.stored(id.deal).unwrap().lines), (home, lines));
    assert_eq!((drills(&device).due, drills(&device).next_in), (due - 1, Some(1)));

    for (wait, returns_in) in [(1, Some(3)), (3, Some(7)), (7, Some(14)), (14, None)] {
        assert!(!drills(&device).round.contains(&id));
        device.wait(wait * DAY);
        assert_eq!(drills(&device).round[0], id);
        tab.run(Command::Drills(vec![id]));
        answer_well(&mut tab);
        assert_eq!(stage(&tab), DrillStage::Right { is_the_coachs: true, returns_in });
    }
    assert_eq!(drills(&device).learnt, 1);
}

#[test]
fn any_other_answer_is_judged_by_play_outs() {
    let (_, mut tab, id) = with_a_drill();
    tab.run(Command::Drills(vec![id]));
    let drill = tab.table().drill().unwrap().clone();
    let is_new = |&answer: &Move| [&drill.made, &drill.better.gesture].iter().all(|it| !drill.is_same(&[answer], it));
    let mut verdicts = Vec::new();
    for answer in drill.position.legal_moves().into_iter().filter(is_new) {
        tab.send(Event::Act(tab.by_hand(answer)));
        assert_eq!(stage(&tab), DrillStage::Judging);
        tab.settle();
        let is_as_good = patience_coach::try_out(&drill.position, &[answer], &mut crate::player()).unwrap().is_as_good;
        assert_eq!(matches!(stage(&tab), DrillStage::Right { is_the_coachs: false, .. }), is_as_good);
        verdicts.push(is_as_good);
        tab.run(Command::Control(Control::Retry));
    }
    assert!(verdicts.contains(&true), "{verdicts:?}");
}

#[test]
fn two_devices_that_exchange_their_files_count_each_game_and_answer_once() {
    let (first, mut tab, id) = with_a_drill();
    let second = Device::new(2);
    second.import(&first.export()).unwrap();
    tab.run(Command::Drills(vec![id]));
    answer_well(&mut tab);
    let mut other = second.open(tab.address());
    other.act(Action::Ask(Wish::Hint));
    assert_eq!(stage(&other), DrillStage::Better);
    let before = progress(&first);
    for (to, from) in [(&first, &second), (&second, &first), (&first, &second)] {
        to.import(&from.export()).unwrap();
    }
    for device in [&first, &second] {
        assert_eq!((progress(device), drills(device).done_today, drills(device).next_in), (before.clone(), 1, Some(1)));
    }
}

#[test]
fn a_drills_link_opens_the_deal_for_somebody_else_and_a_damaged_mistake_is_refused() {
    let (device, mut tab, id) = with_a_drill();
    tab.run(Command::Example(id));
    assert_eq!(stage(&tab), DrillStage::Example);
    let friend = Device::new(2).open(tab.address());
    assert!(friend.table().look().is_none() && friend.deal() == id.deal);
    let damaged = device.export().replace("\"made\":\"d\"", "\"made\":\"w-f+w-f+w-f\"");
    assert!(matches!(Device::new(3).import(&damaged), Err(patience_store::ImportFault::DamagedGame(..))));
}

#[test]
fn a_daily_deal_is_marked_for_what_its_first_win_did_without() {
    let marks = |before: fn(&mut Tab)| {
        let (device, [deal]) = (Device::new(1), deals());
        let mut tab = device.open_deal(deal);
        tab.run(Command::Daily(deal, TODAY));
        tab.play_until(40);
        before(&mut tab);
        assert_eq!(device.dailies().marks(ONE_DECK, TODAY), None);
        tab.reload();
        tab.win();
        tab.act(Action::Undo);
        let Marks { no_help, no_undo } = device.dailies().marks(ONE_DECK, TODAY).unwrap();
        [no_help, no_undo]
    };
    assert_eq!(marks(|_| {}), [true, true]);
    assert_eq!(marks(|tab| tab.act(Action::Undo)), [true, false]);
    assert_eq!(marks(|tab| tab.run(Command::Restart)), [true, false]);
    assert_eq!(marks(|tab| tab.act(Action::Ask(Wish::Hint))), [false, true]);
    assert_eq!(marks(|tab| tab.run(Command::Set(Switch::OpenStock.set(true)))), [false, true]);
}

#[test]
fn today_leads_with_the_deal_then_the_drills_then_the_puzzle() {
    let (device, mut tab, _) = with_a_drill();
    let next = || Next::of(ONE_DECK, TODAY, &device.dailies(), &drills(&device), &device.ledger().puzzles());
    let Next::DailyDeal(deal, false) = next() else { panic!("{:?}", next()) };
    tab.run(Command::Daily(deal, TODAY));
    tab.act(DRAW);
    assert_eq!(next(), Next::DailyDeal(deal, true));
    tab.run(Command::NewDeal);
    let Next::Drills(round) = next() else { panic!("{:?}", next()) };
    for id in round {
        tab.run(Command::Drills(vec![id]));
        tab.run(Command::Control(Control::Explain));
    }
    assert_eq!(next(), Next::DailyPuzzle);
    tab.run(Command::Puzzle(puzzles::daily(TODAY).unwrap().deal.into(), Some(TODAY)));
    tab.solve();
    let Next::Puzzle(Some(suited)) = next() else { panic!("{:?}", next()) };
    assert!(!device.ledger().puzzles().is_solved(&puzzles::find(suited).unwrap()));
}
