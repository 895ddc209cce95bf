//! How much of an offered deal's win is owed to its layout, and how much to the order of its stock.

use std::hash::BuildHasher;

use fastrand::Rng;
use patience_coach::{Effort, Player};
use patience_core::Position;
use rustc_hash::FxBuildHasher;

pub struct Worth {
    /// The share of fresh orders of the stock that the fair player wins.
    pub won: f32,
    /// What the network alone expects.
    pub chance: f32,
}

pub fn worth(start: &Position, orders: usize, player: &mut Player) -> Worth {
    let view = start.view();
    let mut random = Rng::with_seed(FxBuildHasher.hash_one(start.to_string()));
    let wins = |_: &usize| player.play(&view.imagine(|stock| random.shuffle(stock)), || Effort::FULL).won;
    let won = (0..orders).filter(wins).count() as f32 / orders as f32;
    Worth { won, chance: player.plan(&view, Effort::FULL).chance }
}
