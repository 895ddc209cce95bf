//! Steps that are at least as good as any other, so that a proof need try nothing else.

use patience_core::{Build, Lift};

use super::cards::{self, Cards, KINGS};
use super::rulebook::Rulebook;
use super::step::Step;
use super::{Board, COLUMNS, PILES};

/// If the board can be won, it can be won after this step.
pub fn step(board: &Board, rulebook: &Rulebook) -> Option<Step> {
    let unneeded = unneeded(board.all_home(rulebook), rulebook.rules.build);
    let home = (0..PILES).find(|&pile| cards::has(unneeded, board.top(pile)));
    home.map(|from| Step::Home { from: from as u8 }).or_else(|| king_to_a_spare_column(board, rulebook))
}

/// The cards that can go home, and whose children and grandchildren are home or could go there too, every copy.
///
/// Where a winning line would put one of those on such a card, send it home instead. Each copy has its own foundation
/// waiting, and whatever lies on it or would be put on it is one of the same cards, or is home for good already.
fn unneeded(all_home: Cards, build: Build) -> Cards {
    let ready = cards::above(all_home) | all_home;
    let child_waits = cards::parents(build, !ready);
    ready & !all_home & !child_waits & !cards::parents(build, child_waits)
}

/// Where only Kings fill spaces, and there is a space for each King that may yet want one, none is lost by taking one.
/// The King's run carries what it would have carried, and the card under it is only bared sooner.
fn king_to_a_spare_column(board: &Board, rulebook: &Rulebook) -> Option<Step> {
    let (rules, spaces) = (rulebook.rules, board.spaces());
    if spaces == 0
        || rules.lift != Lift::OrderedRun
        || rules.take_back
        || !rulebook.stage(board.stock_left()).runs_are_fluid
    {
        return None;
    }
    let is_king = |card: &&u8| cards::has(KINGS, **card);
    let rooted = (0..COLUMNS).filter_map(|column| board.pile(column).first()).filter(is_king).count();
    let home: u32 = board.home().iter().map(|home| (home & KINGS).count_ones()).sum();
    if rooted + ((home + spaces.count_ones()) as usize) < rules.foundation_count() {
        return None;
    }
    (0..COLUMNS).find_map(|from| {
        let (pile, to) = (board.pile(from), spaces.trailing_zeros() as u8);
        let count = rulebook.run(pile);
        (count < pile.len() && cards::has(KINGS, pile[pile.len() - count])).then_some(Step::Shift {
            from: from as u8,
            to,
            count: count as u8,
        })
    })
}
