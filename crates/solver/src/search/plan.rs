//! How a pass searches, and how much memory it gets.

use crate::board::Board;
use crate::board::choices::Breadth;
use crate::eval::Summary;
use crate::eval::weights::UNIT;
use crate::search::context::Context;
use crate::search::pass::Pass;

/// The memory cap of a search, unless its caller sets another.
pub const DEFAULT_MEMORY: usize = 64_000_000;
/// Added to a place in the known win, it gives a priority above all others but that of a won board.
pub const ON_KNOWN_WIN: i32 = 1 << 30;

/// What a move costs if it neither draws nor sends a card home: little, but it keeps lines short.
const EFFORT_COST: i32 = UNIT / 16;
/// What each card of difference from the known win costs.
const KNOWN_WIN_PULL: i32 = UNIT / 2;
/// Room for a layer's boards that do set a new best score, and so do not count toward its width.
const SPARE_ROOM: usize = 500;
/// The last layer has most of the moves still to make: its width is so many times the others', and so many more.
const LAST_LAYER: (usize, usize) = (4, 50);
/// Room for boards met, for each one expanded. Few positions have more new steps than this on average.
const BRANCHES: usize = 6;
/// The look-ahead for advice: its width, and its depth in cards of the stock.
const LOOK_AHEAD: (usize, u8) = (60, 8);

#[derive(Clone, Copy)]
pub struct Plan {
    pub breadth: Breadth,
    /// A layer ends after this many boards without a new best score.
    pub width: usize,
    /// The same once the stock is empty.
    pub last_width: usize,
    /// The pass ends with the first layer that has no more cards than this in the stock.
    pub horizon: u8,
    /// Whether boards are favoured for being like the known win's. Those on the known win always are.
    pub steers: bool,
    /// What crowding costs; see [`Frontier`](super::frontier::Frontier).
    pub crowding: i32,
    /// Unless it is 0, it seeds an error in every score.
    /// The most boards expanded in a layer, met in a layer, and expanded in all.
    pub layer_room: usize,
    pub met_room: usize,
    pub tree_room: usize,
}

impl Plan {
    /// The rooms are cut down until the pass fits into `memory` bytes.
    pub fn new(width: usize, context: &Context, memory: usize) -> Plan {
        let last_width = LAST_LAYER.0 * width + LAST_LAYER.1;
        let with_room = |layer_room: usize| Plan {
            breadth: Breadth::Purposeful,
            width,
            last_width,
            horizon: 0,
            steers: false,
            crowding: 0,
            layer_room,
            met_room: BRANCHES * layer_room,
            tree_room: (2 * width + SPARE_ROOM / 4).min(layer_room)
                * context.rulebook.draws(context.start.stock_left())
                + layer_room,
        };
        let mut plan = with_room(2 * last_width + SPARE_ROOM);
        while Pass::bytes(&plan) > memory as u64 && plan.layer_room > 1 {
            plan = with_room(plan.layer_room * 7 / 8);
        }
        plan
    }

    pub fn look_ahead(context: &Context) -> Plan {
        let (width, depth) = LOOK_AHEAD;
        Plan { horizon: context.start.stock_left().saturating_sub(depth), ..Plan::new(width, context, DEFAULT_MEMORY) }
    }

    /// Boards of a layer are expanded in this order, highest first.
    #[inline]
    pub fn priority(&self, board: &Board, effort: u32, summary: &Summary, context: &Context) -> i32 {
        if board.is_won() {
            return i32::MAX;
        }
        let mut score = context.evaluator.score(board, &context.rulebook, summary) - effort as i32 * EFFORT_COST;
        let Some(stretch) = context.known_win.stretch(board) else { return score };
        // The last stretch ends in the win, which every board is heading for anyway.
        if self.steers && board.stock_left() > 0 {
            score -= KNOWN_WIN_PULL * stretch.distance(board, summary);
        }
        stretch.place(summary.key).map_or(score, |place| ON_KNOWN_WIN + place)
    }
}
