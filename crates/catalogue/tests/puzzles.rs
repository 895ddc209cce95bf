use std::collections::HashSet;

use patience_catalogue::{fair, puzzles};
use patience_core::{DealId, Game};

#[test]
fn a_deal_names_its_puzzle_and_is_never_offered_as_a_game() {
    for puzzle in Game::all().flat_map(puzzles::entries) {
        assert_eq!((puzzles::find(puzzle.deal.into()), fair::difficulty(puzzle.deal.into())), (Some(puzzle), None));
    }
}

#[test]
fn daily_puzzles_are_pinned_and_none_comes_twice_in_195_days() {
    let deal = |day| DealId::from(puzzles::daily(day).unwrap().deal);
    let named = |day| format!("{}/{}", deal(day).game, deal(day).name);
    assert_eq!((20_800..20_995).map(named).collect::<HashSet<_>>().len(), 195);
    assert_eq!(
        [0, 20_813, 20_814, u32::MAX].map(named),
        ["triangle/11", "triangle-classic/157", "darwin-classic/250", "triangle/244"]
    );
}
