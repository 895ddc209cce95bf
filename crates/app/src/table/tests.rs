use patience_core::{Column, Deal, Game, Move, Pile, Refusal, Seed, Spot, parse_moves};
use patience_protocol::{Answer, Finding, Task};

use super::{Action, Table, Target};
use crate::advice::{Verdict, Wish};
use crate::guide::Tip;
use crate::notice::{Basis, Notice};
use crate::settings::Switch;
use crate::time::Now;
use crate::{App, Batch, Command, Effect, Event};

const DRAW: Event = Event::Act(Action::Tap(Target::Pile(Pile::Stock)));
const HINT: Event = Event::Act(Action::Ask(Wish::Hint));

fn moves(text: &str) -> Vec<Move> {
    parse_moves(text).map(|(_, read)| read.unwrap()).collect()
}

/// A page with nothing stored, and what its worker was last asked.
struct Page {
    app: App,
    asked: (u32, Task),
}

impl Page {
    /// Column tops: TH AH JC 4H 7H QS QC 7C 3S QH.
    fn first_deal() -> Page {
        let mut page = Page { app: App::start("?seed=1", None, 1).0, asked: (0, Task::Rest) };
        for deal in [None, Some(Deal { game: Game::TRIANGLE, seed: Seed::MIN }.into())] {
            page.send(Event::Loaded(deal, Ok(Batch::default())));
        }
        page
    }

    fn send(&mut self, event: Event) {
        for effect in self.app.update(event, Now::default()) {
            if let Effect::Ask(question) = effect {
                self.asked = (question.ticket, question.task);
            }
        }
    }

    fn flip(&mut self, switch: Switch) {
        self.send(Event::Run(Command::Flip(switch)));
    }

    fn table(&self) -> &Table {
        self.app.table().unwrap()
    }

    fn played(&self) -> &[Move] {
        self.table().history().played()
    }

    fn tap_top(&mut self, number: usize) {
        let pile = Column::new(number - 1).unwrap().into();
        let index = self.table().position().pile(pile).len() - 1;
        self.send(Event::Act(Action::Tap(Target::Card(Spot { pile, index }))));
    }

    fn advise(&mut self, finding: Finding) {
        self.send(Event::Advised(Answer { ticket: self.asked.0, finding }));
    }
}

#[test]
fn a_move_and_its_safe_follow_ups_are_one_step() {
    let mut page = Page::first_deal();
    assert_eq!(page.played(), [], "nothing moves before the player does");
    page.tap_top(9);
    assert_eq!(page.played(), moves("9-4 2-f"));
    page.send(Event::Act(Action::Undo));
    assert_eq!(page.played(), []);

    page.flip(Switch::Autoplay);
    page.tap_top(9);
    assert_eq!(page.played(), moves("9-4"));
}

#[test]
fn select_first_reselects_and_survives_a_near_miss() {
    let mut page = Page::first_deal();
    page.flip(Switch::SelectFirst);
    for (tapped, destination) in [(1, 2), (9, 3), (5, 3)] {
        page.tap_top(tapped);
        assert_eq!(page.table().selection().unwrap().destinations, [Column::new(destination).unwrap().into()]);
    }
    assert!(matches!(page.table().notice(), Some(Notice::Refused { refusal: Refusal::DoesNotBuild { .. }, .. })));
    page.tap_top(4);
    assert_eq!((page.played(), page.app.tip()), (&moves("9-4 2-f")[..], Some(Tip::Foundations)));
}

#[test]
fn an_answer_about_an_earlier_position_is_dropped() {
    let mut page = Page::first_deal();
    let (ticket, task) = page.asked;
    assert_eq!(task, Task::Outlook);
    page.send(DRAW);
    page.send(Event::Advised(Answer { ticket, finding: Finding::Lost { dead_end: true, guess: None } }));
    assert_eq!((page.table().verdict(), page.table().ending()), (&Verdict::Checking, None));
}

#[test]
fn the_worker_rests_when_hidden_answered_or_not_wanted() {
    let mut page = Page::first_deal();
    page.send(Event::Visible(false));
    assert_eq!(page.asked.1, Task::Rest);
    page.send(Event::Visible(true));
    page.flip(Switch::Indicator);
    assert_eq!(page.asked.1, Task::Rest);
    page.send(HINT);
    assert_eq!(page.asked.1, Task::Outlook);
    page.advise(Finding::Unsure { guess: Some(Move::Draw) });
    assert_eq!((page.table().hint(), page.asked.1), (Some(Move::Draw), Task::Rest));
}

#[test]
fn a_hint_follows_the_newest_answer_counts_once_and_plays_only_while_shown() {
    let mut page = Page::first_deal();
    page.advise(Finding::Unsure { guess: Some(Move::Draw) });
    page.send(HINT);
    page.advise(Finding::Won { line: moves("9-4 d") });
    let hint = Notice::Hint { hint: moves("9-4")[0], basis: Basis::KnownWin };
    assert_eq!((page.table().notice(), page.table().own().play().help().hints), (Some(&hint), 1));
    page.tap_top(5);
    page.send(HINT);
    assert_eq!((page.table().notice(), page.played()), (Some(&hint), &[][..]));
    page.send(HINT);
    assert_eq!((page.played(), page.table().verdict()), (&moves("9-4")[..], &Verdict::Winnable(moves("d"))));
}

#[test]
fn the_way_back_blames_a_move_only_when_that_is_proved() {
    for mistake in [true, false] {
        let mut page = Page::first_deal();
        (0..3).for_each(|_| page.send(DRAW));
        page.send(Event::Act(Action::Ask(Wish::WayBack)));
        page.advise(Finding::WayBack { played: 2, mistake, line: moves("9-4") });
        assert_eq!(page.table().notice(), Some(&Notice::WentBack { distance: 2, mistake, next: Move::Draw }));
        assert_eq!(
            (page.table().history().undone(), page.table().own().play().help().ways_back),
            (&moves("d d")[..], 1)
        );
    }
}

#[test]
fn skipping_the_guide_still_tells_once_that_the_solver_sees_the_stock() {
    let mut page = Page::first_deal();
    page.send(DRAW);
    assert_eq!(page.app.tip(), Some(Tip::Columns), "a draw does not show that building is understood");
    page.send(Event::SkipGuide);
    assert_eq!(page.app.tip(), None);
    (0..4).for_each(|_| page.send(DRAW));
    assert_eq!(page.app.tip(), Some(Tip::SolverSeesStock));
    page.send(Event::NextTip);
    assert_eq!(page.app.tip(), None);
}
