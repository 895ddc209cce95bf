//! Gives a board its key and its score, from cached profiles of its piles.

use crate::board::{Board, COLUMNS, WASTE};
use crate::cards::{Cards, scramble};
use crate::outlook;
use crate::profile::Profile;
use crate::table::{Stage, Table};
use crate::weights::Weights;

/// Small enough to stay in a processor's second-level cache.
const CACHED_PILES: usize = 1 << 12;

#[derive(Clone, Copy, Default)]
struct Cached {
    tag: u64,
    score: i32,
    profile: Profile,
}

pub struct Judge {
    weights: Weights,
    cache: Vec<Cached>,
}

/// The piles of a board, summed up.
pub struct Survey {
    /// Equal for boards with the same stock that are as good as each other.
    pub key: u64,
    score: i32,
    columns: Profile,
    waste: Profile,
}

/// Sets of cards that tell how alike two boards are: those home, in the waste, out of order and uncovered.
#[derive(Clone, Copy, Default)]
pub struct Likeness([Cards; 6]);

impl Likeness {
    pub fn distance(&self, other: &Likeness) -> i32 {
        self.0.iter().zip(other.0).map(|(ours, theirs)| (ours ^ theirs).count_ones() as i32).sum()
    }
}

impl Survey {
    pub fn likeness(&self, board: &Board) -> Likeness {
        let union = |sets: [Cards; 3]| sets.iter().fold(0, |all, cards| all | cards);
        let [first, second, third] = *board.home();
        Likeness([first, second, third, union(self.waste.reach), union(self.columns.heads), self.columns.reach[0]])
    }
}

impl Judge {
    pub const BYTES: usize = CACHED_PILES * size_of::<Cached>();

    pub fn new(weights: Weights) -> Judge {
        Judge { weights, cache: vec![Cached::default(); CACHED_PILES] }
    }

    pub fn survey(&mut self, board: &Board, table: &Table) -> Survey {
        let stage = table.stage(board.stock_left());
        let &Cached { mut score, profile: waste, .. } = self.pile(board, WASTE, table, stage);
        // Fluid runs are not in the piles' keys, so the foundations do not follow from those.
        let mut key = board.home().iter().fold(waste.key, |key, home| scramble(key ^ home));
        let mut columns = Profile::default();
        for column in 0..COLUMNS {
            let Cached { score: column_score, profile, .. } = self.pile(board, column, table, stage);
            // A sum forgets the order of the columns; an odd factor for each keeps it.
            let place = if stage.rows_to_come { scramble(column as u64) | 1 } else { 1 };
            key = key.wrapping_add(profile.key.wrapping_mul(place));
            score += column_score;
            columns.absorb(profile);
        }
        Survey { key, score, columns, waste }
    }

    /// Higher is more promising.
    pub fn score(&self, board: &Board, table: &Table, survey: &Survey) -> i32 {
        let mut scale = self.weights.scale(table.stage(board.stock_left()).phase);
        outlook::describe(board, table, &survey.columns, &survey.waste, &mut scale);
        survey.score + scale.total
    }

    #[inline]
    fn pile(&mut self, board: &Board, pile: usize, table: &Table, stage: &Stage) -> &Cached {
        // The phase decides the weights and whether runs are fluid. No tag of an empty pile is 0, like a free slot's.
        let kind = 1 + 2 * stage.phase + usize::from(pile == WASTE);
        let tag = board.hash(pile) ^ kind as u64;
        let cached = &mut self.cache[tag as usize % CACHED_PILES];
        if cached.tag != tag {
            let mut scale = self.weights.scale(stage.phase);
            let profile = Profile::of(board, pile, table, &mut scale);
            *cached = Cached { tag, score: scale.total, profile };
        }
        cached
    }
}
