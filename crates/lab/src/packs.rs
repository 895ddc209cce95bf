//! Shuffles that are not those of any seed, so that nothing is trained on a deal that it is measured on.

use fastrand::Rng;
use patience_core::{Face, Game, Position};

pub fn random_pack(game: Game, random: &mut Rng) -> Vec<Face> {
    let mut pack: Vec<_> = (0..game.rules().decks).flat_map(|_| Face::deck()).collect();
    random.shuffle(&mut pack);
    pack
}

/// For a pack from [`random_pack`], in any order.
pub fn deal(game: Game, pack: &[Face]) -> Position {
    Position::dealt(game, pack).expect("the pack is whole")
}
