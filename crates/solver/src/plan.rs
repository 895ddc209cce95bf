//! How a pass searches, and how much memory it gets.

use crate::choices::Breadth;
use crate::context::Context;
use crate::pass::Pass;
use crate::weights::UNIT;

/// The memory cap of a search, unless its caller sets another.
pub const DEFAULT_MEMORY: usize = 64_000_000;

#[derive(Clone, Copy)]
pub struct Plan {
    pub breadth: Breadth,
    /// A layer ends after this many boards without a new best score.
    pub width: usize,
    /// The same once the stock is empty.
    pub last_width: usize,
    /// The pass ends with the first layer that has no more cards than this in the stock.
    pub horizon: u8,
    /// What each card of difference from the guide costs a board.
    pub pull: i32,
    /// Scores are off by up to `noise`, in a way that `salt` decides.
    pub noise: u32,
    pub salt: u32,
    /// The most boards expanded in a layer, met in a layer, and expanded in all.
    pub layer_room: usize,
    pub met_room: usize,
    pub trail_room: usize,
}

impl Plan {
    pub fn new(width: usize, context: &Context, memory: usize) -> Plan {
        let last_width = width * 4 + 50;
        let mut layer_room = 2 * last_width + 1000;
        loop {
            let plan = Plan {
                breadth: Breadth::Purposeful,
                width,
                last_width,
                horizon: 0,
                pull: 0,
                noise: 0,
                salt: 0,
                layer_room,
                met_room: 8 * layer_room,
                trail_room: (width * 3 / 2 + 100).min(layer_room) * context.table.draws() + layer_room,
            };
            if Pass::bytes(&plan) <= memory || layer_room < 8 {
                return plan;
            }
            layer_room -= layer_room / 8;
        }
    }

    /// A few draws deep.
    pub fn look_ahead(context: &Context) -> Plan {
        Plan { horizon: context.start.stock_left().saturating_sub(8), ..Plan::new(60, context, DEFAULT_MEMORY) }
    }

    /// Misjudges by about as much as a good move gains.
    pub fn casual(width: usize, salt: u32, context: &Context) -> Plan {
        Plan { noise: 2 * UNIT as u32, salt, ..Plan::new(width.max(1), context, DEFAULT_MEMORY) }
    }
}
