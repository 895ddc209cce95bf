use patience_core::{Column, Deal, Game, History, Move, Pile, Seed, Spot, parse_moves};
use patience_protocol::{Answer, Finding, Task};

use super::coach::{Outlook, Wish};
use super::guide::Tip;
use super::play::Play;
use super::settings::{Settings, Switch};
use super::state::{Action, Control, Pointer, State, Target};

pub fn moves(text: &str) -> Vec<Move> {
    parse_moves(text).map(|(_, read)| read.unwrap()).collect()
}

/// A deal of the one-deck game, and a line that wins it.
pub fn winnable() -> (Deal, Vec<Move>) {
    let lines = include_str!("../../crates/core/tests/data/winning-lines.txt");
    let line = lines.lines().find_map(|line| line.strip_prefix("triangle-one-deck 11 won ")).unwrap();
    (Deal { game: Game::TRIANGLE_ONE_DECK, seed: Seed::new(11).unwrap() }, moves(line))
}

/// The action that makes a move by hand.
pub fn by_hand(state: &State, chosen: Move) -> Action {
    super::words::ends(state.position(), chosen).map_or(DRAW, |(from, to)| Action::Drop(from, to))
}

pub const DRAW: Action = Action::Tap(Target::Pile(Pile::Stock));

fn opened(deal: Deal) -> State {
    let play = Play::new(1, History::new(deal));
    let mut state = State::new(play.clone(), Settings::default());
    state.begin(play, 0);
    state
}

/// Column tops: TH AH JC 4H 7H QS QC 7C 3S QH.
fn first_deal() -> State {
    opened(Deal { game: Game::TRIANGLE, seed: Seed::MIN })
}

fn tap_top(state: &mut State, number: usize) {
    let pile = Column::new(number - 1).unwrap().into();
    state.reduce(Action::Tap(Target::Card(Spot { pile, index: state.position().pile(pile).len() - 1 })), 0);
}

fn advise(state: &mut State, finding: Finding) {
    state.reduce(Action::Advised(Answer { ticket: state.task().0, finding }), 0);
}

fn remark(state: &State) -> &str {
    state.remark.as_ref().map_or("", |remark| &remark.text)
}

#[test]
fn a_move_and_its_safe_follow_ups_are_one_step() {
    let mut state = first_deal();
    assert_eq!(state.history().played(), [], "nothing moves before the player does");
    tap_top(&mut state, 9);
    assert_eq!(state.history().played(), moves("9-4 2-f"));
    state.reduce(Action::Undo, 0);
    assert_eq!(state.history().played(), []);

    state.reduce(Action::Flip(Switch::Autoplay), 0);
    tap_top(&mut state, 9);
    assert_eq!(state.history().played(), moves("9-4"));
}

#[test]
fn select_first_reselects_and_survives_a_near_miss() {
    let mut state = first_deal();
    state.reduce(Action::Flip(Switch::SelectFirst), 0);
    tap_top(&mut state, 1);
    assert_eq!(remark(&state), "The 10 of hearts can go to column 3.");
    tap_top(&mut state, 9);
    assert_eq!(remark(&state), "The 3 of spades can go to column 4.");
    tap_top(&mut state, 5);
    assert_eq!(remark(&state), "Only a black 6 goes on the 7 of hearts.");
    tap_top(&mut state, 4);
    assert_eq!(state.history().played(), moves("9-4 2-f"));
}

#[test]
fn an_answer_about_an_earlier_position_is_dropped() {
    let mut state = first_deal();
    let (ticket, task) = state.task();
    assert_eq!(task, Task::Outlook);
    state.reduce(DRAW, 0);
    state.reduce(Action::Advised(Answer { ticket, finding: Finding::Lost { dead_end: true, guess: None } }), 0);
    assert_eq!((&state.coach.outlook, state.ending), (&Outlook::Checking, None));
}

#[test]
fn the_worker_rests_when_hidden_answered_or_not_wanted() {
    let mut state = first_deal();
    state.reduce(Action::Visible(false), 0);
    assert_eq!(state.task().1, Task::Rest);
    state.reduce(Action::Visible(true), 0);
    state.reduce(Action::Flip(Switch::Indicator), 0);
    assert_eq!(state.task().1, Task::Rest);
    state.reduce(Action::Ask(Wish::Hint), 0);
    assert_eq!(state.task().1, Task::Outlook);
    advise(&mut state, Finding::Unsure { guess: Some(Move::Draw) });
    assert_eq!((remark(&state), state.task().1), ("No win is known. A guess: draw a card.", Task::Rest));
}

#[test]
fn hints_alone_follow_one_answer_to_the_win() {
    let (deal, line) = winnable();
    let mut state = opened(deal);
    advise(&mut state, Finding::Won { line: line.clone() });
    for _ in 0..2 * line.len() {
        state.reduce(Action::Ask(Wish::Hint), 5);
    }
    assert_eq!(state.history().played(), line);
    assert!(state.play.attempt.win.unwrap().helped);
}

#[test]
fn a_watched_solution_is_no_win_but_one_taken_over_is() {
    let (deal, line) = winnable();
    let watched = |ticks| {
        let mut state = opened(deal);
        advise(&mut state, Finding::Won { line: line.clone() });
        state.reduce(Action::Ask(Wish::Watch), 0);
        (0..ticks).for_each(|_| state.reduce(Action::Playback(Control::Tick), 0));
        state
    };
    let mut whole = watched(line.len());
    whole.reduce(Action::Undo, 0);
    whole.reduce(Action::Redo, 0);
    assert!(whole.play.is_won() && whole.play.record().is_none());

    let mut taken_over = watched(line.len() - 1);
    taken_over.reduce(by_hand(&taken_over, line[line.len() - 1]), 0);
    assert!(taken_over.play.record().unwrap().win.unwrap().helped);
}

#[test]
fn the_way_back_blames_a_move_only_when_that_is_proved() {
    for (mistake, words) in [(true, "was the mistake"), (false, "no win is known")] {
        let mut state = first_deal();
        (0..3).for_each(|_| state.reduce(DRAW, 0));
        state.reduce(Action::Ask(Wish::WayBack), 0);
        advise(&mut state, Finding::WayBack { played: 2, mistake, line: moves("9-4") });
        assert!(remark(&state).contains(words));
        assert_eq!((state.pointer, state.history().undone()), (Some(Pointer::Played(Move::Draw)), &moves("d d")[..]));
    }
}

#[test]
fn the_clock_runs_from_the_first_move_while_the_page_shows() {
    let mut state = first_deal();
    state.reduce(DRAW, 1000);
    state.reduce(Action::Visible(false), 4000);
    state.reduce(Action::Visible(true), 90_000);
    assert_eq!(state.play.clock.read(92_000), 5000);
    assert_eq!(state.play.clock.read(0), 3000, "the system's clock may be set back");
}

#[test]
fn skipping_the_guide_still_tells_once_that_the_solver_sees_the_stock() {
    let mut state = first_deal();
    state.reduce(DRAW, 0);
    assert_eq!(state.tip(), Some(Tip::Columns), "a draw does not show that building is understood");
    state.reduce(Action::SkipGuide, 0);
    assert_eq!(state.tip(), None);
    (0..4).for_each(|_| state.reduce(DRAW, 0));
    assert_eq!(state.tip(), Some(Tip::SolverSeesStock));
    state.reduce(Action::NextTip, 0);
    assert_eq!(state.tip(), None);
}
