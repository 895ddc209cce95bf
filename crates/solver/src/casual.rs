//! A weak player, to measure how forgiving a position is.

use patience_core::Position;

use crate::context::Context;
use crate::pass::{Outcome, Pass};
use crate::plan::Plan;

/// How many of `tries` games are won by a search that misjudges positions at random, and after each draw gives up
/// on improving its position once `width` others have looked no better. The same arguments give the same count.
pub fn casual_wins(position: &Position, width: u16, tries: u32) -> u32 {
    let mut context = Context::new(position);
    let wins = (1..=tries).filter(|&attempt| {
        let mut pass = Pass::new(Plan::casual(width.into(), attempt, &context), &context);
        matches!(pass.run(&mut context, u64::MAX), Some(Outcome::Won))
    });
    wins.count() as u32
}
