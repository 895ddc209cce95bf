//! The truth that the coach is measured against: whole games of the fair player, on fresh orders of the stock. It
//! shares neither its shuffles nor its short cuts with the review.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use patience_coach::{Effort, Model, Player};
use patience_core::{Move, Position};
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use crate::packs::fresh_order;

/// The fair player's time for a game at full effort.
pub const FULL_MS: u64 = 100;

/// Play-outs are costly, so it keeps them all.
pub struct Referee {
    model: Model,
    player: Player,
    fingerprint: u64,
    /// By a hash of the model, the effort and the position to draw from: whether each order of the stock was won.
    known: BTreeMap<u64, Vec<bool>>,
}

impl Referee {
    /// It goes on from a [`checkpoint`](Referee::checkpoint), if that is sound.
    pub fn new(model: Model, checkpoint: &[u8]) -> Referee {
        let known = postcard::from_bytes(checkpoint).unwrap_or_default();
        Referee { fingerprint: FxBuildHasher.hash_one(model.to_bytes()), player: Player::new(&model), model, known }
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        postcard::to_allocvec(&self.known).expect("plain data")
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The share of `count` orders that the fair player wins once the gesture is made, with `ms` for a game. The
    /// orders are the same for any gesture. The stock must have cards.
    pub fn share_won(&mut self, position: &Position, gesture: &[Move], ms: u64, count: usize) -> f32 {
        let effort = Effort::for_game_ms(ms);
        let (view, model) = (self.before_the_draw(position, gesture).view(), &self.model);
        let key = FxBuildHasher.hash_one((self.fingerprint, ms, view.stand_in().to_string(), 1_usize));
        let known = self.known.entry(key).or_default();
        let play = |player: &mut Player, order: usize| {
            player.play(&fresh_order(&view, order).after(&[Move::Draw]).expect("the stock has cards"), || effort).won
        };
        known.par_extend((known.len()..count).into_par_iter().map_init(|| Player::new(model), play));
        known[..count].iter().filter(|&&won| won).count() as f32 / count as f32
    }

    /// The rest of a turn is the same on every order, so gestures that lead to one draw share their play-outs.
    fn before_the_draw(&mut self, position: &Position, gesture: &[Move]) -> Position {
        if gesture == [Move::Draw] {
            return position.clone();
        }
        let after = position.after(gesture).expect("the gesture is legal");
        let turn = self.player.plan(&after.view(), Effort::FULL).moves;
        after.after(turn.strip_suffix(&[Move::Draw]).expect("the stock has cards")).expect("plans are legal")
    }
}
