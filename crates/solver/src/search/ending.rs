//! Passes over boards whose stock is empty, or nearly, cheap enough to finish off millions of imagined games.

use patience_core::Rules;

use crate::board::Board;
use crate::board::cards::Card;
use crate::board::choices::Breadth;
use crate::board::step::Step;
use crate::eval::weights::Weights;
use crate::search::context::Context;
use crate::search::pass::{Pass, PassEnd};
use crate::search::plan::Plan;

/// In bytes. Each of a review's workers makes such passes.
const MEMORY: usize = 14_000_000;

/// The evaluation's caches do not depend on the stock, so they serve all deals of a rule set.
pub struct EndingSearch {
    rules: &'static Rules,
    context: Option<Context>,
}

impl EndingSearch {
    pub fn new(rules: &'static Rules) -> EndingSearch {
        EndingSearch { rules, context: None }
    }

    /// The boards looked at so far, in all passes.
    pub fn nodes(&self) -> u64 {
        self.context.as_ref().map_or(0, |context| context.nodes)
    }

    /// The steps to the best board that a pass of this width finds.
    pub fn best_steps(&mut self, board: Board, stock: &[Card], width: usize) -> Vec<Step> {
        self.pass(board, stock, width, Breadth::Purposeful).0
    }

    /// The same, but a pass that decides nothing is followed by a wider one, or one with more steps.
    pub fn best_steps_with_care(&mut self, board: Board, stock: &[Card], width: usize) -> Vec<Step> {
        let (steps, end) = self.pass(board, stock, width, Breadth::Purposeful);
        let (wider, breadth) = match end {
            Some(PassEnd::Won | PassEnd::Lost) => return steps,
            Some(PassEnd::NeedsBreadth) => (2, Breadth::Complete),
            _ => (6, Breadth::Purposeful),
        };
        match self.pass(board, stock, wider * width, breadth) {
            (win, Some(PassEnd::Won)) => win,
            _ => steps,
        }
    }

    fn pass(&mut self, board: Board, stock: &[Card], width: usize, breadth: Breadth) -> (Vec<Step>, Option<PassEnd>) {
        let rules = self.rules;
        let context =
            self.context.get_or_insert_with(|| Context::of_board(rules, board, Vec::new(), Weights::fitted(rules)));
        (context.start, context.stock) = (board, stock.into());
        context.evaluator.expect(rules, stock);
        let mut plan = Plan::new(width.max(1), context, MEMORY);
        // Most of what can be done before the last draw can be done after it too.
        (plan.width, plan.last_width, plan.breadth) = (width.div_ceil(8), width, breadth);
        let mut pass = Pass::new(plan, context);
        let end = pass.run(context, u64::MAX);
        (pass.best_steps(), end)
    }
}
