//! Keys, which are equal for boards with the same stock that are as good as each other.

use super::cards::{Card, scramble};
use super::rulebook::{Rulebook, Stage};
use super::{Board, COLUMNS, WASTE, pile_hash};

/// Where runs are fluid this leaves out the cards built on the top run's first card. The rest of the board
/// implies which cards those are, and it does not matter which parent carries which: a parent is covered for
/// good only while all of its rank and colour are, and as soon as one is free, runs can hop to bare any other.
pub fn of_column(pile: &[Card], rulebook: &Rulebook, stage: &Stage) -> u64 {
    let fixed = if stage.runs_are_fluid { pile.len() - rulebook.run(pile).saturating_sub(1) } else { pile.len() };
    scramble(pile_hash(&pile[..fixed], 0))
}

/// `column_key` is called for each column in turn, so that the caller may cache them.
#[inline]
pub fn of_board(board: &Board, stage: &Stage, mut column_key: impl FnMut(usize) -> u64) -> u64 {
    // Fluid runs are not in the columns' keys, so the foundations do not follow from those.
    let rest = board.home().iter().fold(board.hash(WASTE), |key, home| scramble(key ^ home));
    (0..COLUMNS).fold(rest, |key, column| {
        // A sum forgets the order of the columns; scrambling after each keeps it.
        let sum = key.wrapping_add(column_key(column));
        if stage.rows_to_come { scramble(sum) } else { sum }
    })
}

/// Keys of boards, from those of the columns that were met lately.
pub struct Cache(Vec<(u64, u64)>);

const CACHED_COLUMNS: usize = 1 << 11;

impl Default for Cache {
    fn default() -> Cache {
        Cache(vec![(0, 0); CACHED_COLUMNS])
    }
}

impl Cache {
    pub fn key(&mut self, board: &Board, rulebook: &Rulebook) -> u64 {
        let stage = rulebook.stage(board.stock_left());
        of_board(board, stage, |column| {
            // No empty column gets 0, which marks a free slot.
            let tag = board.hash(column) ^ (1 + u64::from(stage.runs_are_fluid));
            let slot = &mut self.0[tag as usize % CACHED_COLUMNS];
            if slot.0 != tag {
                *slot = (tag, of_column(board.pile(column), rulebook, stage));
            }
            slot.1
        })
    }
}
