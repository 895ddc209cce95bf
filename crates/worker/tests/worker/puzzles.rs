//! Puzzles and lessons, played on the page with a real worker.

use patience_app::advice::Wish;
use patience_app::input::Action;
use patience_app::layout::Target;
use patience_app::play::TryOutcome;
use patience_app::settings::Switch;
use patience_app::study::{Control, PuzzleStage, Remark};
use patience_app::{Command, Event, link};
use patience_catalogue::lessons::Lesson;
use patience_catalogue::puzzles::{self, Kind, Puzzle, Verdicts};
use patience_coach::Act;
use patience_core::{Family, Game, Move, Pile, Spot};
use patience_solver::{Solver, Verdict};

use crate::desk::file;
use crate::page::Page;

const UNDO: Event = Event::Act(Action::Undo);

fn verdicts(puzzle: &Puzzle) -> Verdicts {
    puzzle.read(&file(&puzzle.file())).unwrap().verdicts.unwrap()
}

fn of_kind(game: Game, kind: Kind) -> impl Iterator<Item = Puzzle> {
    puzzles::entries(game).filter(move |puzzle| puzzle.kind == kind)
}

impl Page {
    fn posing(puzzle: &Puzzle) -> Page {
        let mut page = Page::open(&link::to_puzzle(puzzle.deal.into()));
        page.ask(Event::Downloaded(puzzle.deal.into(), Some(file(&puzzle.file()))));
        page
    }

    fn stage(&self) -> PuzzleStage {
        let Remark::Puzzle(posing) = self.study().remark else { panic!("{:?}", self.study().remark) };
        posing.stage
    }

    fn outcome(&self) -> Option<TryOutcome> {
        self.table().own().play().puzzle.first_try.map(|first| first.outcome)
    }

    fn gesture(&self, moves: &[Move]) -> Event {
        let drop = |act: Act| Action::Drop(Spot { pile: act.from, index: act.left.len() }, act.to);
        Event::Act(Act::of(self.table().position(), moves).map_or(Action::Tap(Target::Pile(Pile::Stock)), drop))
    }

    /// With no worker to ask.
    fn solve_by_hints(&mut self) {
        for _ in 0..40 {
            if matches!(self.stage(), PuzzleStage::Solved { .. }) {
                return;
            }
            self.send(Event::Act(Action::Ask(Wish::Hint)));
            assert!(self.table().hint().is_some(), "{}", self.table().address());
            self.send(Event::Act(Action::Ask(Wish::Hint)));
        }
        panic!("{}: {:?}", self.table().address(), self.stage());
    }

    /// Says whether the plan was played on until it stalled.
    fn watch_it_fail(&mut self) -> bool {
        self.press(Control::Explain);
        assert!(self.says().starts_with("You ") && !self.table().pointers().arrows.is_empty(), "{}", self.says());
        while self.study().playback.is_playing {
            self.press(Control::Tick);
        }
        self.says().starts_with("The plan stops here") && !self.table().pointers().named.is_empty()
    }
}

#[test]
fn every_trap_is_wrong_at_once_and_every_plan_solves_its_puzzle_or_lesson() {
    let steps = Family::ALL.into_iter().flat_map(Lesson::all).flat_map(Lesson::steps);
    for puzzle in Game::all().flat_map(|game| of_kind(game, Kind::MiddleGame)).chain(steps) {
        let (mut page, verdicts) = (Page::posing(&puzzle), verdicts(&puzzle));
        page.send(page.gesture(&verdicts.wrong[0].gesture));
        let PuzzleStage::Wrong(fault) = page.stage() else { panic!("{}: {:?}", page.table().address(), page.stage()) };
        assert!(fault.can_be_shown(), "{}", page.table().address());
        assert_eq!(page.outcome(), (!puzzle.is_lesson()).then_some(TryOutcome::Failed));
        page.watch_it_fail();
        page.solve_by_hints();
        assert!(page.table().own().play().puzzle.solved.is_some());
        assert_ne!(page.outcome(), Some(TryOutcome::Solved));
    }
}

/// Plays the turn by hand, in the order given, and draws.
fn play_turn(puzzle: &Puzzle, turn: &[Move]) -> Page {
    let mut page = Page::posing(puzzle);
    page.send(Event::Run(Command::Set(Switch::Autoplay.set(false))));
    turn.iter().chain(&[Move::Draw]).for_each(|&next| page.play(next));
    page
}

#[test]
fn the_best_turn_is_accepted_in_another_order_without_a_worker() {
    let reordered = |puzzle: Puzzle| {
        let problem = puzzle.read(&file(&puzzle.file())).unwrap();
        let (start, turn) = (puzzle.deal.position().after(&problem.setup).unwrap(), verdicts(&puzzle).turn().to_vec());
        let other = [&[*turn.get(1)?, turn[0]], &turn[2..]].concat();
        (other != turn && start.after(&other).ok()? == start.after(&turn).unwrap()).then_some((puzzle, other))
    };
    let found: Vec<_> = of_kind(Game::TRIANGLE_ONE_DECK, Kind::MiddleGame).filter_map(reordered).collect();
    assert!(found.len() >= 5);
    for (puzzle, turn) in found {
        let page = play_turn(&puzzle, &turn);
        assert_eq!(page.outcome(), Some(TryOutcome::Solved), "{}", page.table().address());
        assert!(page.says().starts_with("Solved! Theme: "));
    }
}

#[test]
fn a_move_off_the_plan_waits_for_play_outs_and_is_wrong_only_if_they_fault_it() {
    let (mut accepted, mut faulted) = (0, 0);
    for puzzle in of_kind(Game::TRIANGLE_ONE_DECK, Kind::MiddleGame).take(8) {
        let start = Page::posing(&puzzle).table().position().clone();
        for other in start.legal_moves() {
            let mut page = Page::posing(&puzzle);
            page.play(other);
            if page.stage() != PuzzleStage::Judging {
                continue;
            }
            assert_eq!(page.outcome(), None);
            page.ask(Event::Heartbeat);
            let trial = patience_coach::try_out(&start, &[other], page.player()).unwrap();
            assert_eq!(matches!(page.stage(), PuzzleStage::Wrong(_)), !trial.is_as_good);
            assert_eq!(page.outcome(), (!trial.is_as_good).then_some(TryOutcome::Failed));
            *if trial.is_as_good { &mut accepted } else { &mut faulted } += 1;
        }
    }
    assert!(accepted > 0 && faulted > 0, "{accepted} {faulted}");
}

#[test]
fn a_losing_move_in_an_ending_is_shown_failing_and_a_clean_solution_is_not() {
    for puzzle in Game::all().flat_map(|game| of_kind(game, Kind::Ending).take(2)) {
        let mut page = Page::posing(&puzzle);
        let start = page.table().position().clone();
        let loses = |&made: &Move| Solver::new(&start.after(&[made]).unwrap()).run(10_000) == Verdict::Lost;
        let trap = [start.legal_moves().into_iter().find(loses).unwrap()];
        page.ask(page.gesture(&trap));
        assert!(page.says().starts_with("This can no longer be won."), "{}", page.says());
        assert!(page.watch_it_fail(), "{}: {}", page.table().address(), page.says());
        page.press(Control::Retry);
        assert_eq!((page.table().position(), page.outcome()), (&start, Some(TryOutcome::Failed)));

        let mut hasty = Page::posing(&puzzle);
        hasty.send(hasty.gesture(&trap));
        let is_plain = hasty.table().position().legal_moves().is_empty();
        hasty.ask(UNDO);
        assert_eq!(hasty.outcome(), Some(if is_plain { TryOutcome::Failed } else { TryOutcome::Void }));

        let (mut page, Verdict::Won(line)) = (Page::posing(&puzzle), Solver::new(&start).run(10_000)) else { panic!() };
        page.send(Event::Run(Command::Set(Switch::Autoplay.set(false))));
        page.ask(page.gesture(&line[..1]));
        page.ask(UNDO);
        line.into_iter().for_each(|next| page.play(next));
        assert_eq!(page.outcome(), Some(TryOutcome::Solved));
    }
}

#[test]
fn a_hint_fails_the_first_try() {
    for kind in [Kind::Ending, Kind::MiddleGame] {
        let mut page = Page::posing(&of_kind(Game::TRIANGLE_ONE_DECK, kind).next().unwrap());
        page.wish(Wish::Hint);
        assert_eq!(page.outcome(), Some(TryOutcome::Failed));
    }
}
