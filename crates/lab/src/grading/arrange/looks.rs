//! Whether the columns look dealt.

use std::ops::RangeInclusive;

use patience_solver::board::cards::{self, KING};
use patience_solver::board::rulebook::Rulebook;
use patience_solver::board::{Board, COLUMNS};

/// The cards of each rank in the columns. A shuffle has about six. Left alone, the swaps put all high cards in the stock.
const OF_A_RANK: RangeInclusive<usize> = 2..=10;
/// The cards that lie on their parents.
const MOST_BUILT: usize = 10;

/// Counts what would catch the eye: too few or too many of a rank, too many cards on their parents, and runs of three.
pub fn flaws(board: &Board, rulebook: &Rulebook) -> usize {
    let (mut ranks, mut built, mut runs) = ([0; KING], 0usize, 0);
    for column in (0..COLUMNS).map(|column| board.pile(column)) {
        column.iter().for_each(|&card| ranks[cards::rank(card) - 1] += 1);
        built += column.array_windows().filter(|&&[under, card]| rulebook.builds(card, under)).count();
        runs += column.array_windows().filter(|&&[a, b, c]| rulebook.builds(b, a) && rulebook.builds(c, b)).count();
    }
    let amiss = |count: usize| count.abs_diff(count.clamp(*OF_A_RANK.start(), *OF_A_RANK.end()));
    ranks.into_iter().map(amiss).sum::<usize>() + built.saturating_sub(MOST_BUILT) + runs
}
