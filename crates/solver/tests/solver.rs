//! What the solver promises, on real deals.

use std::collections::HashSet;

use patience_core::{Deal, Game, Move, Position, Seed, parse_moves};
use patience_solver::internals::quick_game;
use patience_solver::{Solver, Verdict, promising_moves};

const NODES: u64 = 100_000;

fn deal(game: Game, number: u128) -> Position {
    Deal { game, seed: Seed::new(number).unwrap() }.position()
}

/// The first deals that the solver wins.
fn wins(game: Game) -> impl Iterator<Item = (Position, Vec<Move>)> {
    let promising = (1..5000).map(move |number| deal(game, number)).filter(|start| quick_game(start, 4) >= 50);
    promising.filter_map(|start| match Solver::new(&start).run(NODES) {
        Verdict::Won(line) => Some((start, line)),
        _ => None,
    })
}

#[test]
fn lines_win_without_circles_and_are_short() {
    for game in Game::all() {
        let mut lengths = Vec::new();
        for (mut position, line) in wins(game).take(7) {
            let mut met = HashSet::from([position.key()]);
            for &next in &line {
                position.play(next).unwrap();
                assert!(met.insert(position.key()), "{game}: a position comes twice");
            }
            assert!(position.is_won());
            lengths.push(line.len());
        }
        lengths.sort_unstable();
        assert!(lengths[3] <= if game.rules().decks == 3 { 380 } else { 260 }, "{game}: {lengths:?}");
        assert!(lengths[6] <= 600, "{game}: {lengths:?}");
    }
}

#[test]
fn slices_change_neither_the_verdict_nor_the_work() {
    for start in Game::all().flat_map(|game| (1..=3).map(move |number| deal(game, number))) {
        let mut whole = Solver::new(&start);
        let verdict = whole.run(30_000);
        for slice in [1, 750] {
            let mut sliced = Solver::new(&start);
            let last = (0..30_000 / slice).map(|_| sliced.run(slice)).reduce(|_, later| later);
            assert_eq!((last.as_ref(), sliced.nodes()), (Some(&verdict), whole.nodes()));
        }
    }
}

#[test]
fn running_out_of_nodes_or_memory_is_unknown_never_lost() {
    for (start, _) in Game::all().flat_map(|game| wins(game).take(3)) {
        let mut solver = Solver::new(&start);
        assert_eq!(solver.run(20), Verdict::Unknown);
        assert!(!solver.is_spent() && solver.nodes() < 200);
        let mut cramped = Solver::with_memory(&start, 0);
        assert_ne!(cramped.run(u64::MAX), Verdict::Lost);
        assert!(cramped.is_spent());
    }
}

#[test]
fn a_won_position_needs_no_moves() {
    let won = Position::from_piles(Game::DARWIN, &[], &[], &[]).unwrap();
    assert_eq!(Solver::new(&won).run(10), Verdict::Won(Vec::new()));
    assert_eq!(promising_moves(&won), []);
}

#[test]
fn a_known_win_is_rejoined_with_little_work() {
    for (start, line) in Game::all().flat_map(|game| wins(game).take(2)) {
        let along = start.after(&line[..10]).unwrap();
        let mut solver = Solver::new(&along);
        solver.steer_by(&start, &line);
        let Verdict::Won(rest) = solver.run(NODES) else { panic!("the known_win wins from\n{along}") };
        assert!(along.after(&rest).unwrap().is_won());
        assert!(solver.nodes() < 20_000, "{}: {} nodes", start.game(), solver.nodes());
    }
}

#[test]
fn a_known_win_that_does_not_fit_changes_nothing() {
    let mut won = wins(Game::TRIANGLE);
    let ((start, line), (other_start, other_line)) = (won.next().unwrap(), won.next().unwrap());
    for (from, moves) in [(&start, &line[..50]), (&start, &other_line), (&other_start, &other_line)] {
        let mut solver = Solver::new(&start);
        solver.steer_by(from, moves);
        assert_eq!(solver.run(NODES), Verdict::Won(line.clone()));
    }
}

#[test]
fn advice_ranks_exactly_the_legal_moves() {
    let sorted = |moves: Vec<Move>| {
        let mut written: Vec<_> = moves.iter().map(Move::to_string).collect();
        written.sort();
        written
    };
    for (start, line) in Game::all().flat_map(|game| wins(game).take(1)) {
        for position in (0..line.len()).step_by(25).map(|played| start.after(&line[..played]).unwrap()) {
            assert_eq!(sorted(promising_moves(&position)), sorted(position.legal_moves()));
        }
    }
}

/// These lines come from another solver, so they pass through positions that this one would not choose.
fn independent_wins() -> impl Iterator<Item = (Position, Vec<Move>)> {
    include_str!("../../core/tests/data/winning-lines.txt").lines().map(|text| {
        let [game, seed, _, moves] = text.splitn(4, ' ').collect::<Vec<_>>()[..] else { panic!("{text}") };
        let line = parse_moves(moves).map(|(_, read)| read.unwrap()).collect();
        (deal(game.parse().unwrap(), seed.parse().unwrap()), line)
    })
}

#[test]
fn no_position_on_an_independent_winning_line_is_called_lost() {
    for (start, line) in independent_wins() {
        for played in (0..line.len()).step_by(line.len() / 20) {
            let position = start.after(&line[..played]).unwrap();
            assert_ne!(Solver::new(&position).run(NODES), Verdict::Lost, "{position}");
        }
    }
}

#[test]
fn a_win_is_found_where_purposeful_steps_alone_find_none() {
    let (start, line) = independent_wins().find(|(start, _)| *start == deal(Game::DARWIN, 571)).unwrap();
    assert!(matches!(Solver::new(&start.after(&line[..120]).unwrap()).run(4 * NODES), Verdict::Won(_)));
}
