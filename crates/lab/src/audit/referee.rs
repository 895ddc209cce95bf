//! The truth that the coach is measured against: whole games of the fair player, on fresh orders of the stock. It
//! shares neither its shuffles nor its short cuts with the review.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use fastrand::Rng;
use patience_coach::{Effort, Model, Player};
use patience_core::{Move, Position};
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

/// Play-outs are costly, so it keeps them all.
pub struct Referee {
    model: Model,
    fingerprint: u64,
    /// By a hash of the model, the effort, the position and the gesture: whether each order of the stock was won.
    known: BTreeMap<u64, Vec<bool>>,
}

impl Referee {
    /// It goes on from a [`checkpoint`](Referee::checkpoint), if that is sound.
    pub fn new(model: Model, checkpoint: &[u8]) -> Referee {
        let known = postcard::from_bytes(checkpoint).unwrap_or_default();
        Referee { fingerprint: FxBuildHasher.hash_one(model.to_bytes()), model, known }
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        postcard::to_allocvec(&self.known).expect("plain data")
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Whether the fair player, with `ms` for a game, wins on each of `count` orders once the gesture is made. The
    /// orders are the same for any gesture.
    pub fn wins(&mut self, position: &Position, gesture: &[Move], ms: u64, count: usize) -> Vec<bool> {
        let (settled, forced) = match gesture {
            [Move::Draw] => (position.clone(), gesture),
            _ => (position.after(gesture).expect("the gesture is legal"), &[][..]),
        };
        let (view, model) = (settled.view(), &self.model);
        let key = FxBuildHasher.hash_one((self.fingerprint, ms, view.stand_in().to_string(), forced.len()));
        let known = self.known.entry(key).or_default();
        let play = |player: &mut Player, order: usize| {
            let world = view.imagine(|stock| Rng::with_seed(!(order as u64)).shuffle(stock));
            player.play(&world.after(forced).expect("the stock has cards"), || Effort::for_game_ms(ms)).won
        };
        known.par_extend((known.len()..count).into_par_iter().map_init(|| Player::new(model), play));
        known[..count].to_vec()
    }
}
