//! Gives a board its key and its score, from cached profiles of its piles.

use crate::board::{Board, COLUMNS, WASTE, pile_hash};
use crate::cards::{Card, scramble};
use crate::outlook;
use crate::profile::{Profile, Profiles, WasteProfile};
use crate::table::Table;
use crate::weights::Weights;

/// Small enough for both caches to stay in a processor's second level.
const CACHED_PILES: usize = 1 << 11;

#[derive(Clone, Copy, Default)]
struct Cached<T> {
    tag: u64,
    score: i32,
    profile: T,
}

/// The phase decides the weights and whether runs are fluid. No empty pile gets 0, which marks a free slot.
fn tag(hash: u64, phase: usize) -> u64 {
    hash ^ (phase as u64 + 1)
}

pub struct Judge {
    weights: Weights,
    columns: Vec<Cached<Profile>>,
    wastes: Vec<Cached<WasteProfile>>,
}

/// The piles of a board, summed up.
pub struct Survey {
    /// Equal for boards with the same stock that are as good as each other.
    pub key: u64,
    pub profiles: Profiles,
    score: i32,
}

impl Judge {
    pub fn new(weights: Weights) -> Judge {
        Judge { weights, columns: vec![Cached::default(); CACHED_PILES], wastes: vec![Cached::default(); CACHED_PILES] }
    }

    #[inline]
    pub fn survey(&mut self, board: &Board, table: &Table) -> Survey {
        let stage = table.stage(board.stock_left());
        let waste = self.waste(board.pile(WASTE), board.hash(WASTE), table, stage.phase);
        let (mut score, mut profiles) = (waste.score, Profiles { waste: waste.profile, ..Profiles::default() });
        // Fluid runs are not in the columns' keys, so the foundations do not follow from those.
        let mut key = board.home().iter().fold(board.hash(WASTE), |key, home| scramble(key ^ home));
        for column in 0..COLUMNS {
            let tag = tag(board.hash(column), stage.phase);
            let cached = &mut self.columns[tag as usize % CACHED_PILES];
            if cached.tag != tag {
                let mut scale = self.weights.scale(stage.phase);
                let profile = Profile::new(board.pile(column), table, stage, &mut scale);
                *cached = Cached { tag, score: scale.total, profile };
            }
            // A sum forgets the order of the columns; scrambling after each keeps it.
            key = key.wrapping_add(cached.profile.key);
            if stage.rows_to_come {
                key = scramble(key);
            }
            score += cached.score;
            profiles.add(column, &cached.profile);
        }
        Survey { key, profiles, score }
    }

    /// Higher is more promising.
    pub fn score(&self, board: &Board, table: &Table, survey: &Survey) -> i32 {
        let mut scale = self.weights.scale(table.stage(board.stock_left()).phase);
        outlook::describe(board, table, &survey.profiles, &mut scale);
        survey.score + scale.total
    }

    fn waste(&mut self, pile: &[Card], hash: u64, table: &Table, phase: usize) -> Cached<WasteProfile> {
        let Some((&top, rest)) = pile.split_last() else { return Cached::default() };
        let tag = tag(hash, phase);
        let slot = tag as usize % CACHED_PILES;
        if self.wastes[slot].tag != tag {
            let Cached { score, mut profile, .. } =
                self.waste(rest, hash ^ pile_hash(&[top], rest.len()), table, phase);
            let mut scale = self.weights.scale(phase);
            profile.push(rest, top, table, &mut scale);
            self.wastes[slot] = Cached { tag, score: score + scale.total, profile };
        }
        self.wastes[slot]
    }
}
