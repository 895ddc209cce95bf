mod advice;
mod studies;

use patience_core::{Column, Game, Move, Pile, Rank, Refusal, Spot, parse_moves};

use super::Table;
use crate::advice::Wish;
use crate::guide::{self, Tip};
use crate::input::Action;
use crate::layout::ArrowKind;
use crate::layout::Target;
use crate::link::Link;
use crate::notice::Notice;
use crate::protocol::{Answer, Finding, ReviewQuestion, Task};
use crate::settings::Switch;
use crate::time::Now;
use crate::{App, Batch, Command, Dialog, Effect, Event};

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
    reviewing: Option<ReviewQuestion>,
}

impl Page {
    /// Column tops: TH AH JC 4H 7H QS QC 7C 3S QH.
    fn first_deal() -> Page {
        Page::open("?seed=1", &Batch::default())
    }

    fn open(address: &str, stored: &Batch) -> Page {
        let mut page = Page {
            app: App::start(address, None, 1).0,
            asked: (0, Task::Rest),
            known_win: String::new(),
            reviewing: None,
        };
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
            match effect {
                Effect::Ask(question) => {
                    (self.asked, self.known_win) = ((question.ticket, question.task), question.known_win)
                }
                Effect::Review(question) => self.reviewing = question,
                Effect::Download { deal, file } => {
                    self.send(Event::Downloaded(deal, patience_catalogue::built_in_file(&file).map(Vec::from)));
                }
                _ => {}
            }
        }
    }

    fn flip(&mut self, switch: Switch) {
        self.send(Event::Run(Command::Set(switch.set(!self.app.settings().has(switch)))));
    }

    fn table(&self) -> &Table {
        self.app.table().unwrap()
    }

    fn played(&self) -> &[Move] {
        self.table().history().played()
    }

    fn arrows(&self) -> Vec<ArrowKind> {
        self.table().pointers().arrows.iter().map(|arrow| arrow.kind).collect()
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

#[test]
fn a_double_tap_plays_one_card_but_draws_two() {
    let mut page = Page::open("?seed=636", &Batch::default());
    page.flip(Switch::Autoplay);
    page.tap_top(3);
    let uncovered = Target::Card(Spot { pile: Column::new(2).unwrap().into(), index: 1 });
    page.send(Event::Act(Action::TapAgain(uncovered)));
    assert_eq!(page.played(), moves("3-2"));
    page.send(Event::Act(Action::Tap(uncovered)));
    page.send(DRAW);
    page.send(Event::Act(Action::TapAgain(Target::Pile(Pile::Stock))));
    assert_eq!(page.played(), moves("3-2 3-8 d d"));
}

#[test]
fn a_safe_move_home_takes_one_tap_though_the_card_also_fits_a_column() {
    let fits_both = |page: &Page, number: usize| {
        let (position, pile) = (page.table().position(), Column::new(number - 1).unwrap().into());
        let places = position.destinations(Spot { pile, index: 7 }).unwrap_or_default();
        position.top(pile).is_some_and(|top| top.rank == Rank::ACE) && places.len() > 1
    };
    let mut pages = (1..).map(|seed| Page::open(&format!("?game=darwin&seed={seed}"), &Batch::default()));
    let (mut page, number) = pages.find_map(|page| (1..=10).find(|&n| fits_both(&page, n)).map(|n| (page, n))).unwrap();
    page.tap_top(number);
    assert_eq!(page.played()[..1], moves(&format!("{number}-f")));
}

#[test]
fn the_first_tip_shows_a_move_that_one_tap_makes() {
    let mut shown = 0;
    for (game, seed) in Game::all().flat_map(|game| (150..170).map(move |seed| (game, seed))) {
        let mut page = Page::open(&format!("?game={game}&seed={seed}"), &Batch::default());
        page.flip(Switch::Autoplay);
        let before = page.table().position().clone();
        let Some((from, to)) = guide::example(&before) else {
            assert_eq!(before.legal_moves(), [Move::Draw], "{game} {seed}");
            continue;
        };
        page.send(Event::Act(Action::Tap(Target::Card(from))));
        if page.table().selection().is_none() {
            shown += 1;
        } else {
            page.send(Event::Act(Action::Tap(Target::Pile(to))));
        }
        assert!(page.table().position().pile(to).contains(&before.card(from).unwrap()), "{game} {seed}");
    }
    assert!(shown > 80, "{shown}");
}

#[test]
fn each_rule_set_has_one_tip_which_waits_for_the_basics() {
    let mut page = Page::first_deal();
    for tip in [Tip::Columns, Tip::Foundations, Tip::Stock, Tip::RuleSet, Tip::Hints] {
        assert_eq!(page.app.tip(), Some(tip));
        page.send(Event::NextTip);
    }
    let mut darwin = Page::open("?game=darwin&seed=1", &page.app.unsaved());
    assert_eq!(darwin.app.tip(), Some(Tip::RuleSet));
    darwin.send(DRAW);
    assert_eq!(darwin.reloaded().app.tip(), Some(Tip::Games));
}

#[test]
fn the_clock_stops_while_a_dialog_is_open() {
    let mut page = Page::first_deal();
    let show = |dialog| Event::Run(Command::Show(dialog));
    for (monotonic, event) in [(0, DRAW), (1000, show(Some(Dialog::Paused))), (9000, show(None)), (9500, DRAW)] {
        page.app.update(event, Now { monotonic, ..Now::default() });
    }
    assert_eq!(page.table().own().play().ms(), 1500);
}
