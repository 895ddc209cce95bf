use patience_catalogue::Difficulty;
use patience_core::Game;
use rand::{SeedableRng, rngs::SmallRng};

use super::{Command, Session};
use crate::model::settings::{Level, Switch};
use crate::model::state::{Action, Control};
use crate::model::tests::{DRAW, by_hand, winnable};
use crate::model::{Now, link};
use crate::store::tests::Memory;

const NOW: Now = Now { ms: 1000, today: 20_000 };

fn visit(memory: &Memory, address: &str) -> Session {
    // Each visit has its own chance, as in a browser.
    let chance = crate::store::tests::fingerprint(&format!("{:?}", memory.contents()));
    Session::new(memory.library(), SmallRng::seed_from_u64(chance), address, None, NOW)
}

fn win(session: &mut Session) {
    if session.state.settings.has(Switch::Autoplay) {
        session.act(Action::Flip(Switch::Autoplay), NOW);
    }
    for &next in &winnable().1[session.state.history().played().len()..] {
        session.act(by_hand(&session.state, next), NOW);
    }
    assert!(session.state.play.is_won());
}

fn tally(memory: &Memory) -> (usize, usize) {
    let records = memory.library().records();
    (records.len(), records.iter().filter(|record| record.win.is_some()).count())
}

#[test]
fn reopening_continues_with_undo_redo_and_time() {
    let memory = Memory::default();
    let mut first = visit(&memory, "?game=darwin");
    [DRAW, DRAW, Action::Undo].into_iter().for_each(|action| first.act(action, NOW));
    first.run(Command::Visible(false), Now { ms: 8000, ..NOW });
    for address in ["?game=darwin", "?resume", &first.address()] {
        let again = visit(&memory, address);
        assert_eq!((again.state.history(), again.state.play.clock.read(NOW.ms)), (first.state.history(), 7000));
    }
    assert_eq!(visit(&memory, "").deal().game, Game::TRIANGLE);
}

#[test]
fn nothing_destroys_a_game_in_progress() {
    let friend = || Command::Navigate { address: "?seed=1#moves=2-f".into(), save: None };
    for command in
        [Command::NewDeal, Command::Restart, Command::Enter("77".into()), Command::Daily(Game::TRIANGLE, 5), friend()]
    {
        let memory = Memory::default();
        let mut session = visit(&memory, "?seed=1");
        session.act(DRAW, NOW);
        let before = session.state.play.clone();
        session.run(command, NOW);
        session.act(DRAW, NOW);
        assert_eq!(memory.library().load(before.id).unwrap().history, before.history);
        session.run(Command::PreviousGame, NOW);
        assert_eq!(session.state.history(), &before.history);
    }
}

#[test]
fn untouched_and_won_games_leave_no_saves_behind() {
    let memory = Memory::default();
    let mut session = visit(&memory, &link::to_deal(winnable().0));
    win(&mut session);
    (0..5).for_each(|_| session.run(Command::NewDeal, NOW));
    assert_eq!(memory.contents().keys().filter(|key| key.starts_with("patience.game.")).count(), 1);
    assert_eq!(tally(&memory), (1, 1));
}

#[test]
fn an_attempt_counts_once_from_its_first_move() {
    let (memory, address) = (Memory::default(), link::to_deal(winnable().0));
    let mut session = visit(&memory, &address);
    assert_eq!(tally(&memory), (0, 0));
    win(&mut session);
    session.act(Action::Undo, NOW);
    win(&mut session);
    session.run(Command::Restart, NOW);
    win(&mut visit(&memory, &address));
    assert_eq!(tally(&memory), (1, 1));
    assert!(!memory.library().records()[0].win.unwrap().helped);
}

#[test]
fn a_replay_or_a_finished_position_records_nothing() {
    let (deal, line) = winnable();
    for replay in [false, true] {
        let memory = Memory::default();
        let mut session = visit(&memory, &link::to_position(deal, &line, replay));
        assert_eq!(session.state.play.is_won(), !replay);
        line.iter().for_each(|_| session.act(Action::Playback(Control::Tick), NOW));
        session.act(Action::Undo, NOW);
        win(&mut session);
        assert_eq!(tally(&memory), (0, 0));
        assert_eq!(
            visit(&memory, &link::to_deal(deal)).state.history().played(),
            [],
            "the deal's own link starts afresh"
        );
    }
}

#[test]
fn two_tabs_that_part_ways_keep_both_games() {
    let memory = Memory::default();
    let mut one = visit(&memory, "?seed=1");
    one.act(DRAW, NOW);
    let mut other = visit(&memory, "?seed=1");
    one.act(DRAW, NOW);
    other.act(Action::Undo, NOW);
    for tab in [&one, &other] {
        assert_eq!(&memory.library().load(tab.state.play.id).unwrap().history, tab.state.history());
    }
    assert_eq!(tally(&memory), (1, 0));
}

#[test]
fn a_tab_that_comes_back_catches_up() {
    let memory = Memory::default();
    let mut idle = visit(&memory, "?seed=1");
    idle.act(DRAW, NOW);
    let mut busy = visit(&memory, "?seed=1");
    busy.act(DRAW, NOW);
    idle.run(Command::Visible(true), NOW);
    assert_eq!(idle.state.history(), busy.state.history());
}

#[test]
fn new_deals_go_through_a_whole_grade_before_any_repeats() {
    let memory = Memory::default();
    let mut session = visit(&memory, "?game=darwin&seed=999999999999");
    session.act(Action::Choose(Level::Hard), NOW);
    let hard = patience_catalogue::entries(Game::DARWIN).filter(|entry| entry.difficulty == Difficulty::Hard);
    let hard: Vec<_> = hard.map(|entry| entry.seed).collect();
    let mut deal = |_| {
        session.run(Command::NewDeal, NOW);
        session.deal().seed
    };
    for _ in 0..2 {
        let mut round: Vec<_> = hard.iter().map(&mut deal).collect();
        round.sort();
        assert_eq!(round, hard);
    }
}

#[test]
fn a_bad_link_says_what_is_dealt_instead() {
    for (address, cause) in
        [("?game=spider&seed=1", "no game called"), ("?seed=0", "out of range"), ("#moves=d", "no seed")]
    {
        let session = visit(&Memory::default(), address);
        let said = &session.state.alerts[0].text;
        assert!(said.contains(cause) && said.ends_with(&format!("#{} instead.", session.deal().seed)), "{said}");
    }
}

#[test]
fn the_address_keeps_a_links_moves_only_while_they_are_true() {
    let mut session = visit(&Memory::default(), "?SEED=01#moves=D.2-F.");
    assert_eq!(session.address(), "?game=triangle&seed=1#moves=d.2-f");
    session.act(Action::Undo, NOW);
    assert_eq!(session.address(), "?game=triangle&seed=1");
}
