//! Which steps of a plan to make before the draw.
//!
//! A draw to the waste changes nothing for the other moves. So they can wait until a card of the waste needs them,
//! and by then a better use for the same cards may have turned up.

use patience_solver::board::rulebook::Rulebook;
use patience_solver::board::step::Step;
use patience_solver::board::{Board, WASTE};

/// Reorders the steps, of which the first only settles, so that as few as can be come before the draw, and returns
/// how many do. Only so many may wait, since each one makes every later search larger.
pub fn put_off(start: &Board, steps: &mut [Step], most_waiting: usize, rulebook: &Rulebook) -> usize {
    let (mut boards, least) = (vec![*start], steps.len().saturating_sub(most_waiting).max(1));
    for step in &*steps {
        let mut board = boards[boards.len() - 1];
        step.play(&mut board, rulebook, &[]);
        boards.push(board);
    }
    let waste = |board: &Board| board.pile(WASTE).len();
    let mut made = boards.iter().position(|board| waste(board) == waste(&boards[steps.len()])).unwrap_or(0);
    // From the last to the first, each step tries to go behind all those that are needed.
    let mut end = boards[made];
    for at in (1..made.saturating_sub(1)).rev() {
        if made <= least {
            break;
        }
        let without = steps[at + 1..made].iter().try_fold(boards[at], |board, step| step.tried(board, rulebook));
        let commutes = |without: &Board| {
            waste(without) == waste(&end) && steps[at].tried(*without, rulebook).is_some_and(|with| with.is_like(&end))
        };
        if let Some(without) = without.filter(commutes) {
            steps[at..made].rotate_left(1);
            (made, end) = (made - 1, without);
        }
    }
    made.max(least)
}
