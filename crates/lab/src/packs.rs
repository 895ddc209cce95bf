//! Shuffles that are not those of any seed, so that nothing is trained on a deal that it is measured on.

use std::ops::Range;

use fastrand::Rng;
use patience_core::{Face, Game, Position, View};

pub fn random_pack(game: Game, random: &mut Rng) -> Vec<Face> {
    let mut pack: Vec<_> = (0..game.rules().decks).flat_map(|_| Face::deck()).collect();
    random.shuffle(&mut pack);
    pack
}

/// For a pack from [`random_pack`], in any order.
pub fn deal(game: Game, pack: &[Face]) -> Position {
    Position::dealt(game, pack).expect("the pack is whole")
}

/// The position with its stock in the nth of some random orders.
pub fn fresh_order(view: &View, nth: usize) -> Position {
    view.imagine(|stock| Rng::with_seed(!(nth as u64)).shuffle(stock))
}

/// Simulated annealing of the face-up cards.
pub struct Swaps {
    pub count: usize,
    /// The places in the pack that a face-up card may change with.
    pub partners: Range<usize>,
    /// In units of the worth. It falls to nothing.
    pub first_temperature: f32,
}

impl Swaps {
    pub fn improve(&self, game: Game, pack: &mut [Face], random: &mut Rng, mut worth_of: impl FnMut(&Position) -> f32) {
        let mut worth = worth_of(&deal(game, pack));
        for left in (0..self.count).rev() {
            let (one, other) = (random.usize(face_up(game)), random.usize(self.partners.clone()));
            pack.swap(one, other);
            let tolerance = self.first_temperature * left as f32 / self.count as f32 * libm::logf(random.f32());
            match worth_of(&deal(game, pack)) {
                new if new > worth + tolerance => worth = new,
                _ => pack.swap(one, other),
            }
        }
    }
}

/// The places in a pack of the cards that are dealt to the columns.
pub fn face_up(game: Game) -> Range<usize> {
    game.rules().stock_size()..game.rules().card_count()
}
