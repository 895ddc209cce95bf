//! The solver's strength, pinned. Budgets are in nodes, so the results are the same on every machine.

use patience_core::{Deal, Game, Seed};
use patience_solver::{Solver, Verdict};

/// The wins and the nodes used on `count` deals that nothing was tuned on.
fn run(game: Game, count: u128, nodes: u64) -> (usize, u64) {
    let solve = |number| {
        let mut solver = Solver::new(&Deal { game, seed: Seed::new(number).unwrap() }.position());
        (matches!(solver.run(nodes), Verdict::Won(_)), solver.nodes())
    };
    (25_001..25_001 + count).map(solve).fold((0, 0), |(wins, sum), (won, nodes)| (wins + usize::from(won), sum + nodes))
}

/// Any change to the search, its moves or its weights changes these. One that is meant to must pin them anew.
#[test]
fn the_node_signature_is_unchanged() {
    let signature: Vec<_> = Game::all().map(|game| run(game, 20, 20_000).1).collect();
    assert_eq!(signature, [168793, 78423, 397704, 191465, 162313]);
}

/// These may only ever rise.
#[test]
fn wins_stay_above_their_floors() {
    for (game, count, nodes, floor) in [
        (Game::TRIANGLE, 100, 20_000, 72),
        (Game::TRIANGLE_ONE_DECK, 100, 20_000, 35),
        (Game::DARWIN, 200, 50_000, 2),
        (Game::TRIANGLE_CLASSIC, 100, 20_000, 74),
        (Game::DARWIN_CLASSIC, 100, 20_000, 83),
    ] {
        let (wins, _) = run(game, count, nodes);
        assert!(wins >= floor, "{game}: {wins} of {count}");
    }
}
