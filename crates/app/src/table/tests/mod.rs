mod advice;
mod studies;

use patience_core::{Column, Move, Pile, Refusal, Spot, parse_moves};
use patience_protocol::{Answer, Finding, Task};

use super::{Action, Table, Target};
use crate::advice::Wish;
use crate::guide::Tip;
use crate::link::Link;
use crate::notice::Notice;
use crate::settings::Switch;
use crate::time::Now;
use crate::{App, Batch, Command, Effect, Event};

const DRAW: Event = Event::Act(Action::Tap(Target::Pile(Pile::Stock)));
const HINT: Event = Event::Act(Action::Ask(Wish::Hint));

fn moves(text: &str) -> Vec<Move> {
    parse_moves(text).map(|(_, read)| read.unwrap()).collect()
}

/// A page, and what its worker was last asked.
struct Page {
    app: App,
    asked: (u32, Task),
    known_win: String,
}

impl Page {
    /// Column tops: TH AH JC 4H 7H QS QC 7C 3S QH.
    fn first_deal() -> Page {
        Page::open("?seed=1", &Batch::default())
    }

    fn open(address: &str, stored: &Batch) -> Page {
        let mut page = Page { app: App::start(address, None, 1).0, asked: (0, Task::Rest), known_win: String::new() };
        for deal in [None, Link::read(address).deal().unwrap()] {
            page.send(Event::Loaded(deal, Ok(stored.clone())));
        }
        page
    }

    fn reloaded(&self) -> Page {
        Page::open(&self.table().address(), &self.app.unsaved())
    }

    fn send(&mut self, event: Event) {
        for effect in self.app.update(event, Now::default()) {
            if let Effect::Ask(question) = effect {
                (self.asked, self.known_win) = ((question.ticket, question.task), question.known_win);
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
