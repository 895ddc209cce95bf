//! How much of an offered deal's win is owed to its layout, and how much to the order of its stock.

use patience_coach::{Effort, Player, Review};
use patience_core::Position;

use crate::packs::fresh_order;

/// The share of the orders that the fair player has to win on an arranged layout.
pub const PROMISED: f32 = 0.6;
/// Wald's sequential test sets that against this share,
const AMPLE: f32 = 0.8;
/// and is sure at these odds. So a layout below the promise gets through once in 40 times at most.
const ODDS: f32 = 40.0;

/// The fair player's games on fresh orders of one stock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Record {
    pub won: usize,
    pub played: usize,
}

impl Record {
    /// Plays until it is `enough`.
    pub fn of(start: &Position, player: &mut Player, enough: impl Fn(Record) -> bool) -> Record {
        let (view, mut record) = (start.view(), Record::default());
        while !enough(record) {
            record.won += usize::from(player.play(&fresh_order(&view, record.played), || Effort::FULL).won);
            record.played += 1;
        }
        record
    }

    pub fn share(self) -> f32 {
        self.won as f32 / self.played as f32
    }

    fn odds(self) -> f32 {
        let (won, lost) = (self.won as f32, (self.played - self.won) as f32);
        libm::expf(won * libm::logf(AMPLE / PROMISED) + lost * libm::logf((1.0 - AMPLE) / (1.0 - PROMISED)))
    }

    pub fn surely_keeps_promise(self) -> bool {
        self.odds() >= ODDS
    }

    /// It may keep the promise all the same, but that would take long to show.
    pub fn is_doubtful(self) -> bool {
        self.odds() <= 1.0 / ODDS.sqrt()
    }
}

/// As a review gives it.
pub fn opening_chance(start: &Position, player: &mut Player) -> f32 {
    Review::new(start, Vec::new()).expect("no move is illegal").finish(player).opening
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    #[test]
    fn a_layout_at_the_promise_is_seldom_taken_for_sure_and_a_good_one_nearly_always() {
        let mut random = Rng::with_seed(1);
        let mut passes = |share: f32| {
            let mut record = Record::default();
            (0..200).any(|_| {
                record = Record { won: record.won + usize::from(random.f32() < share), played: record.played + 1 };
                record.surely_keeps_promise()
            })
        };
        let [poor, good] = [PROMISED, 0.85].map(|share| (0..1000).filter(|_| passes(share)).count());
        assert!(poor <= 30 && good >= 990, "{poor}, {good}");
    }
}
