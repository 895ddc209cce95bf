//! Runs ever wider passes until one wins or leaves nothing out.

use patience_core::{Move, Position};

use crate::board::choices::Breadth;
use crate::search::context::Context;
use crate::search::guide::Guide;
use crate::search::pass::{Outcome, Pass};
use crate::search::plan::{DEFAULT_MEMORY, Plan};
use crate::search::tidy::tidy;

const FIRST_WIDTH: usize = 7;
const WIDENING: usize = 4;
/// A complete pass made on the side is this many times narrower than the purposeful one before it.
const ASIDE_SHARE: usize = 16;
const LEAST_MEMORY: usize = 1_000_000;
/// More would overflow the 32-bit places in a pass, or a 32-bit address space.
const MOST_MEMORY: usize = 1_000_000_000;
/// The bytes that a search needs beside its pass: the evaluator's caches, the stages, the guide and the line.
const OVERHEAD: usize = 500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win; the core has replayed them.
    Won(Vec<Move>),
    /// No moves win.
    Lost,
    /// Neither is known yet.
    Unknown,
}

/// A search from one position, which runs a slice at a time.
pub struct Solver {
    position: Position,
    context: Context,
    /// What a pass may use.
    memory: usize,
    /// The pass under way or next to start; none when the search is over.
    plan: Option<Plan>,
    pass: Option<Pass>,
    /// The sum of the budgets so far. A slice may overrun a little, and the next is then that much shorter.
    allowed: u64,
    verdict: Verdict,
}

impl Solver {
    /// With a memory cap of 64 MB. Memory is taken only as the search widens.
    pub fn new(position: &Position) -> Solver {
        Solver::with_memory(position, DEFAULT_MEMORY)
    }

    /// With another cap. One below 1 MB or above 1 GB is taken as that.
    pub fn with_memory(position: &Position, bytes: usize) -> Solver {
        let context = Context::new(position);
        let memory = bytes.clamp(LEAST_MEMORY, MOST_MEMORY) - OVERHEAD;
        let plan = Some(Plan::new(FIRST_WIDTH, &context, memory));
        Solver { position: position.clone(), context, memory, plan, pass: None, allowed: 0, verdict: Verdict::Unknown }
    }

    /// Offers a line that wins from `start`, a nearby position of the same deal, for the search to steer toward and
    /// rejoin. Call it before the first [`run`](Solver::run). A line that does not win is ignored.
    pub fn guide(&mut self, start: &Position, line: &[Move]) {
        let Context { rulebook, evaluator, guide, .. } = &mut self.context;
        if let Some(new) = Guide::new(start, line, &self.position, rulebook, evaluator) {
            *guide = new;
            self.plan.iter_mut().for_each(|plan| plan.steers = true);
        }
    }

    /// Looks at about `nodes` more positions. How a budget is cut into slices makes no difference to the verdict.
    pub fn run(&mut self, nodes: u64) -> Verdict {
        self.allowed = self.allowed.saturating_add(nodes);
        while let Some(plan) = self.plan {
            let pass = self.pass.get_or_insert_with(|| Pass::new(plan, &self.context));
            let Some(outcome) = pass.run(&mut self.context, self.allowed) else { break };
            self.verdict = match outcome {
                Outcome::Won => {
                    tidy(&self.position, &self.context.moves(&pass.best_steps())).map_or(Verdict::Unknown, Verdict::Won)
                }
                Outcome::Lost => Verdict::Lost,
                Outcome::NeedsBreadth | Outcome::NeedsWidth | Outcome::NeedsBoth => Verdict::Unknown,
            };
            self.plan = self.next_plan(plan, outcome);
            self.pass = None;
        }
        self.verdict.clone()
    }

    fn next_plan(&self, mut plan: Plan, outcome: Outcome) -> Option<Plan> {
        let of_width = |width, breadth| {
            let mut plan = Plan::new(width, &self.context, self.memory);
            (plan.breadth, plan.steers) = (breadth, !self.context.guide.is_empty());
            plan
        };
        match outcome {
            Outcome::Won | Outcome::Lost => return None,
            Outcome::NeedsBreadth => plan.breadth = Breadth::Complete,
            // The win may now lie far from the guide, so each width also gets a pass that does not steer.
            _ if plan.steers => plan.steers = false,
            _ if plan.is_aside => plan = of_width(plan.width * ASIDE_SHARE * WIDENING, Breadth::Purposeful),
            _ if plan.width >= plan.layer_room => return None,
            // In a tight spot, the only win may need a step without an evident purpose.
            Outcome::NeedsBoth if plan.width >= FIRST_WIDTH * ASIDE_SHARE => {
                plan = of_width(plan.width / ASIDE_SHARE, Breadth::Complete);
                (plan.is_aside, plan.steers) = (true, false);
            }
            Outcome::NeedsWidth | Outcome::NeedsBoth => plan = of_width(plan.width * WIDENING, plan.breadth),
        }
        Some(plan)
    }

    /// The positions looked at so far.
    pub fn nodes(&self) -> u64 {
        self.context.nodes
    }

    /// Whether running on cannot change the verdict: it is known, or the search is as wide as its memory allows.
    pub fn is_spent(&self) -> bool {
        self.plan.is_none()
    }
}
