use patience_catalogue::{Difficulty, puzzles};
use patience_core::{Game, Pile};
use patience_lab::grading::puzzle::{examine, trap};
use patience_solver::{Solver, Verdict};

#[test]
fn every_puzzle_has_no_stock_a_win_a_tempting_move_that_loses_and_its_grade() {
    let all: Vec<_> = Game::all().flat_map(puzzles::entries).collect();
    assert!(all.len() >= 300);
    for puzzle in all {
        let ending = puzzle.deal.position().after(&puzzle.moves().unwrap()).unwrap();
        assert!(ending.pile(Pile::Stock).is_empty() && ending.finishing_moves().is_none());
        assert!(matches!(Solver::new(&ending).run(100_000), Verdict::Won(_)));
        assert_eq!(Solver::new(&ending.after(&[trap(&ending).unwrap()]).unwrap()).run(100_000), Verdict::Lost);
        assert_eq!(examine(&ending, &Difficulty::ALL), Some(puzzle.difficulty));
    }
}
