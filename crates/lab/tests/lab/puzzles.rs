use patience_catalogue::lessons::Lesson;
use patience_catalogue::puzzles::{self, Kind, Puzzle, Verdicts};
use patience_catalogue::{Difficulty, fair};
use patience_coach::{Act, Model, Theme};
use patience_core::{Family, Game, Move, Pile, Position};
use patience_lab::puzzles::ending::{examine, traps};
use patience_lab::puzzles::play_outs::{Care, PlayOuts, Players};
use patience_lab::puzzles::{choice, maxim};
use patience_solver::{Solver, Verdict};

fn posed(puzzle: &Puzzle) -> (Position, Option<Verdicts>) {
    let problem = puzzle.built_in().unwrap();
    (puzzle.deal.position().after(&problem.setup).unwrap(), problem.verdicts)
}

fn of_kind(kind: Kind) -> impl Iterator<Item = Puzzle> {
    Game::all().flat_map(puzzles::entries).filter(move |puzzle| puzzle.kind == kind)
}

/// By the cards alone, apart from the coach's own reasons.
fn fits(theme: usize, position: &Position, trap: &[Move]) -> bool {
    let Some(act) = Act::of(position, trap) else { return Theme::ALL[theme] == Theme::Drawing };
    // A card may come back from a foundation for a place in the columns.
    let piles = position.piles().filter(|pile| !(act.goes_home() && matches!(pile, Pile::Foundation(_))));
    let mut others = piles.flat_map(|pile| position.pile(pile)).filter(|&&card| card != act.head());
    match (Theme::ALL[theme], act.parent) {
        (Theme::Drawing, _) => false,
        (Theme::HoldingBack, _) => act.goes_home(),
        (Theme::EmptyColumns, _) => act.fills_space(),
        (Theme::Rivals, _) if act.goes_home() => others.any(|card| card.face() == act.head().face()),
        (Theme::Rivals, Some(parent)) => others.any(|card| position.rules().builds(card.face(), parent.face())),
        (Theme::Burying | Theme::Planning, Some(_)) => !act.goes_home(),
        (_, None) => false,
    }
}

#[test]
fn every_ending_has_no_stock_a_win_and_a_tempting_move_of_its_theme_that_loses() {
    for (puzzle, nth) in of_kind(Kind::Ending).zip(0..) {
        let (ending, _) = posed(&puzzle);
        assert!(ending.pile(Pile::Stock).is_empty() && ending.finishing_moves().is_none());
        assert!(matches!(Solver::new(&ending).run(100_000), Verdict::Won(_)));
        let has_several = Theme::ALL[puzzle.theme] == Theme::Planning && traps(&ending).count() > 1;
        assert!(has_several || traps(&ending).any(|trap| fits(puzzle.theme, &ending, &[trap])), "{puzzle:?}");
        // The panel takes longer than the proofs.
        if nth % 5 == 0 {
            assert_eq!(examine(&ending, &Difficulty::ALL), Some(puzzle.difficulty));
        }
    }
}

#[test]
fn every_middle_game_has_a_stock_and_a_trap_of_its_theme() {
    for puzzle in of_kind(Kind::MiddleGame) {
        let (position, Some(verdicts)) = posed(&puzzle) else { panic!("{puzzle:?}") };
        assert!(position.pile(Pile::Stock).len() >= 4 && position.safe_move().is_none());
        assert!(fits(puzzle.theme, &position, &verdicts.wrong[0].gesture), "{puzzle:?}");
        assert!(verdicts.wrong.iter().all(|wrong| wrong.percent + 15 <= verdicts.percent), "{puzzle:?}");
        assert_eq!(verdicts.turn().is_empty(), verdicts.fault(&[Move::Draw]).is_none(), "{puzzle:?}");
    }
}

#[test]
fn every_theme_has_puzzles_to_practise() {
    for (place, theme) in Theme::ALL.into_iter().enumerate() {
        let count = Game::all().flat_map(puzzles::entries).filter(|it| it.theme == place).count();
        assert!(count >= 20, "{count} of {theme:?}");
    }
}

#[test]
fn verdicts_do_not_depend_on_the_order_of_the_stock() {
    let puzzle = of_kind(Kind::MiddleGame).find(|it| it.deal.game == Game::TRIANGLE_ONE_DECK).unwrap();
    let (position, mut play_outs) = (posed(&puzzle).0, PlayOuts::new(&Model::built_in(puzzle.deal.game).unwrap()));
    let [real, reversed] = [position.clone(), position.view().imagine(<[_]>::reverse)].map(|position| {
        let mut best = play_outs.outset(&position, &[], Care::Usual);
        play_outs.play(&position, &mut best, 12, Players::Fair);
        (best.intention(), best.percent())
    });
    assert_eq!(real, reversed);
}

#[test]
fn each_step_of_a_lesson_is_won_by_its_maxim_and_lost_by_breaking_it() {
    for family in Family::ALL {
        assert!((5..=6).contains(&Lesson::all(family).count()));
        for lesson in Lesson::all(family) {
            assert_eq!(lesson.steps().count(), Lesson::STEPS, "{lesson:?}");
            for step in lesson.steps() {
                let (position, Some(verdicts)) = posed(&step) else { panic!("{step:?}") };
                let dilemma = maxim::dilemma(lesson.maxim, &position).unwrap();
                assert!(
                    choice::gestures(&position).contains(&dilemma.advised)
                        && fair::difficulty(step.deal.into()).is_none()
                );
                assert!(verdicts.plan.starts_with(&dilemma.advised) && verdicts.wrong[0].gesture == dilemma.tempting);
                assert!(verdicts.wrong[0].percent + 10 <= verdicts.percent, "{step:?}");
            }
        }
    }
}
