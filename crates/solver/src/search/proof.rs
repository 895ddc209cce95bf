//! Tries every board that can be reached, depth first. It needs no scores and keeps only keys, so it gets through many
//! times the boards that a pass could.

use rustc_hash::FxHashSet;

use crate::board::cards::scramble;
use crate::board::choices::{self, Breadth};
use crate::board::deadlock::is_deadlocked;
use crate::board::step::Step;
use crate::board::{Board, dominance, key, unwinding};
use crate::search::context::Context;

/// The keys are kept in this many sets, so that growing never needs room for all of them twice.
const SETS: usize = 16;
/// The standard library's sets spend a byte beside each key, and keep an eighth of their slots free.
const BYTES_PER_SLOT: usize = size_of::<u64>() + 1;
/// The boards that wait may take one part in so many of the memory.
const STACK_SHARE: usize = 10;

pub enum Finding {
    Won(Vec<Step>),
    Lost,
    OutOfMemory,
}

#[derive(Clone, Copy)]
struct Waiting {
    board: Board,
    /// The last of the steps to it, and how many came before.
    step: Step,
    depth: u32,
    /// See [`choices::only_adds_to_the_waste`]. Its parent's other steps are tried before the draw, and then draw too.
    has_only_the_waste_to_add: bool,
}

pub struct Proof {
    stack: Vec<Waiting>,
    stack_room: usize,
    seen: [FxHashSet<u64>; SETS],
    set_room: usize,
    /// The steps to the board in hand.
    path: Vec<Step>,
    steps: Vec<Step>,
    column_keys: key::Cache,
}

impl Proof {
    pub fn new(context: &Context, memory: usize) -> Proof {
        let (mut board, stack_bytes) = (context.start, memory / STACK_SHARE);
        context.play(Step::Settle, &mut board);
        let stack_room = stack_bytes / (size_of::<Waiting>() + size_of::<Step>());
        let mut stack = Vec::with_capacity(stack_room);
        if !unwinding::is_impossible(&board, &context.rulebook, &context.stock) {
            stack.push(Waiting { board, step: Step::Settle, depth: 0, has_only_the_waste_to_add: false });
        }
        let slots = 1 << ((memory - stack_bytes) / (SETS + 1) / BYTES_PER_SLOT).ilog2();
        Proof {
            stack,
            stack_room,
            seen: Default::default(),
            set_room: slots / 8 * 7,
            path: Vec::with_capacity(stack_room),
            steps: Vec::new(),
            column_keys: key::Cache::default(),
        }
    }

    /// Works until it has a finding or the count of nodes reaches `until`.
    pub fn run(&mut self, context: &mut Context, until: u64) -> Option<Finding> {
        while context.nodes < until {
            let Some(waiting) = self.stack.pop() else { return Some(Finding::Lost) };
            self.path.truncate(waiting.depth as usize);
            self.path.push(waiting.step);
            if waiting.board.is_won() {
                return Some(Finding::Won(std::mem::take(&mut self.path)));
            }
            if self.path.len() == self.stack_room || !self.expand(&waiting, context) {
                return Some(Finding::OutOfMemory);
            }
        }
        None
    }

    /// Returns whether there was room for all that follows the board.
    fn expand(
        &mut self,
        Waiting { board: from, depth, has_only_the_waste_to_add, .. }: &Waiting,
        context: &mut Context,
    ) -> bool {
        let rulebook = &context.rulebook;
        if is_deadlocked(from, rulebook, context.evaluator.in_stock(from)) {
            return true;
        }
        if let Some(step) = dominance::step(from, rulebook) {
            self.steps.clear();
            self.steps.push(step);
        } else {
            if *has_only_the_waste_to_add {
                choices::list_from_waste(from, rulebook, &mut self.steps);
            } else {
                choices::list(from, rulebook, Breadth::Complete, &mut self.steps);
            }
            self.steps.extend((from.stock_left() > 0).then_some(Step::Draw));
        }
        context.nodes += self.steps.len() as u64;
        // The first step is tried first.
        for &step in self.steps.iter().rev() {
            let mut board = *from;
            context.play(step, &mut board);
            let key = scramble(self.column_keys.key(&board, rulebook) ^ u64::from(board.stock_left()));
            let seen = &mut self.seen[key as usize % SETS];
            if seen.len() == self.set_room || self.stack.len() == self.stack_room {
                return false;
            }
            if seen.insert(key) {
                let has_only_the_waste_to_add = choices::only_adds_to_the_waste(from, &board, rulebook);
                self.stack.push(Waiting { board, step, depth: depth + 1, has_only_the_waste_to_add });
            }
        }
        true
    }
}
