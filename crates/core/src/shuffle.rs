//! The shuffle behind PySolFC's game numbers. Frozen: a change here breaks every link and save.

use rand_mt::Mt;

use crate::{Face, Seed};

/// PySolFC numbers below this use Microsoft's FreeCell generator.
const FIRST_TWISTER_SEED: u128 = 32_000;

pub(crate) fn shuffled(decks: usize, seed: Seed) -> Vec<Face> {
    let cards = (0..decks).flat_map(|_| Face::deck()).collect();
    let seed = seed.number();
    if seed < FIRST_TWISTER_SEED {
        let mut state = seed as u32;
        shuffle(cards, |bound| {
            state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
            (state >> 16 & 0x7fff) as usize % bound
        })
    } else {
        let words = (0..=seed.ilog2() / 32).map(|word| (seed >> (32 * word)) as u32);
        let mut twister = Mt::new_with_key(words);
        shuffle(cards, |bound| (unit_fraction(&mut twister) * bound as f64) as usize)
    }
}

fn shuffle(mut cards: Vec<Face>, mut pick_below: impl FnMut(usize) -> usize) -> Vec<Face> {
    for last in (1..cards.len()).rev() {
        cards.swap(last, pick_below(last + 1));
    }
    cards
}

/// 53 random bits in `0.0..1.0`, made as Python's `random()` makes them.
fn unit_fraction(twister: &mut Mt) -> f64 {
    let high = u64::from(twister.next_u32() >> 5);
    let low = u64::from(twister.next_u32() >> 6);
    (high << 26 | low) as f64 / (1u64 << 53) as f64
}
