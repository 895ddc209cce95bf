//! Choosing seeds.

use patience_core::{Deal, Game, Seed};
use rand::RngExt;

use super::Session;
use crate::model::Id;

/// Nine digits are still easy to read out.
const LARGEST_RANDOM_SEED: u32 = 999_999_999;

impl Session {
    /// A catalogue deal at the chosen level that has not come up since the list was last used up, or any deal.
    pub(super) fn next_deal(&mut self, game: Game) -> Deal {
        let difficulty = self.state.settings.level.difficulty();
        let graded = patience_catalogue::entries(game).filter(|entry| Some(entry.difficulty) == difficulty);
        let graded: Vec<_> = graded.map(|entry| entry.seed.number()).collect();
        let number = if graded.is_empty() {
            self.rng.random_range(1..=LARGEST_RANDOM_SEED).into()
        } else {
            let mut dealt = self.library.dealt(game);
            let mut unseen: Vec<_> = graded.iter().copied().filter(|seed| !dealt.contains(seed)).collect();
            if unseen.is_empty() {
                dealt.retain(|seed| !graded.contains(seed));
                unseen = graded;
            }
            let number = unseen[self.rng.random_range(0..unseen.len() as u32) as usize];
            dealt.push(number);
            self.library.store_dealt(game, &dealt);
            number
        };
        Deal { game, seed: Seed::new(number).unwrap_or(Seed::MIN) }
    }

    /// 53 bits, which JavaScript and JSON tools keep exact.
    pub(super) fn new_id(&mut self) -> Id {
        self.rng.random::<u64>() >> 11
    }
}
