//! Which pass comes next, and how much of the work goes to the proof.

use patience_core::Lift;

use crate::board::choices::Breadth;
use crate::eval::weights::UNIT;
use crate::search::context::Context;
use crate::search::pass::PassEnd;
use crate::search::plan::Plan;

const FIRST_WIDTH: usize = 7;
/// A complete pass is made on the side whenever the width has grown this much.
const ASIDE_GROWTH: usize = 2;

/// Found by paired comparisons; see docs/solver.md.
#[derive(Clone, Copy)]
pub struct Tuning {
    /// Each width, in percent of the one before.
    widening: usize,
    /// See [`Blame`](crate::eval::blame::Blame) and [`Frontier`](crate::search::frontier::Frontier).
    pub blame: i32,
    crowding: i32,
    /// A pass made on the side is this many times narrower than the purposeful one before it.
    aside_narrowing: usize,
    /// The proof has a small share at first, and a large one once a win has become unlikely.
    proof_shares: [Share; 2],
}

/// After so many nodes of passes, the proof gets so many for each hundred more.
#[derive(Clone, Copy)]
struct Share {
    after: u64,
    percent: u64,
}

impl Tuning {
    /// With no draw to come there is nothing to blame, so only width helps.
    const ENDING: Tuning = Tuning {
        widening: 400,
        blame: 0,
        crowding: 0,
        aside_narrowing: 16,
        proof_shares: [Share { after: 50_000, percent: 100 }, Share { after: 500_000, percent: 500 }],
    };

    fn of(context: &Context) -> Tuning {
        let (rules, stock_left) = (context.rulebook.rules, usize::from(context.start.stock_left()));
        if stock_left == 0 {
            return Tuning::ENDING;
        }
        // Early in a game of several decks, there are nearly always too many boards for a proof,
        // and enough purposeful steps.
        let is_early = rules.decks > 1 && 2 * stock_left > rules.stock_size();
        let first = Share { after: 5000, percent: if is_early { 6 } else { 100 } };
        let late = match rules.decks {
            1 => Share { after: 10_000, percent: 2000 },
            _ => Share { after: 500_000, percent: 500 },
        };
        let (widening, blame, crowding) = match rules.lift {
            // A failed pass leaves most of the stock in the waste here, which tells little.
            Lift::OneCard => (150, UNIT * 3 / 4, UNIT * 2 / 3),
            _ => (130, UNIT * 2, UNIT * 5 / 4),
        };
        let aside_narrowing = if is_early { 16 } else { 2 };
        Tuning { widening, blame, crowding, aside_narrowing, proof_shares: [first, late] }
    }

    /// The nodes that are due to the proof, after the passes have had so many.
    pub fn proof_nodes(&self, pass_nodes: u64) -> u64 {
        self.proof_shares.iter().map(|share| pass_nodes.saturating_sub(share.after) * share.percent / 100).sum()
    }
}

pub struct Schedule {
    pub tuning: Tuning,
    width: usize,
    breadth: Breadth,
    /// Whether the next pass steers toward the known win, and whether it is made on the side.
    steers: bool,
    is_aside: bool,
    next_aside: usize,
}

impl Schedule {
    pub fn new(context: &Context) -> Schedule {
        let tuning = Tuning::of(context);
        Schedule {
            tuning,
            width: FIRST_WIDTH,
            breadth: Breadth::Purposeful,
            steers: true,
            is_aside: false,
            next_aside: FIRST_WIDTH * tuning.aside_narrowing,
        }
    }

    pub fn plan(&self, context: &Context, memory: usize) -> Plan {
        let (width, breadth) = if self.is_aside {
            (self.width / self.tuning.aside_narrowing, Breadth::Complete)
        } else {
            (self.width, self.breadth)
        };
        let mut plan = Plan::new(width, context, memory);
        (plan.breadth, plan.crowding) = (breadth, self.tuning.crowding);
        plan.steers = self.steers && !context.known_win.is_empty();
        plan
    }

    /// Moves on from a pass that decided nothing. Returns whether its memory leaves room for a better one.
    pub fn advance(&mut self, plan: &Plan, outcome: PassEnd) -> bool {
        match outcome {
            PassEnd::NeedsBreadth => self.breadth = Breadth::Complete,
            // The win may now lie far from the known win, so each width also gets a pass that does not steer.
            _ if plan.steers => self.steers = false,
            _ if !self.is_aside && plan.width >= plan.layer_room => return false,
            // In a tight spot, the only win may need a step without an evident purpose.
            PassEnd::NeedsBoth if !self.is_aside && self.width >= self.next_aside => {
                (self.is_aside, self.steers, self.next_aside) = (true, false, self.width * ASIDE_GROWTH);
            }
            _ => {
                (self.width, self.steers, self.is_aside) =
                    ((self.width * self.tuning.widening).div_ceil(100), true, false)
            }
        }
        true
    }
}
