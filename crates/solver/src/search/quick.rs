//! A weak player, to tell hopeless deals from promising ones.

use patience_core::Position;

use crate::search::context::Context;
use crate::search::pass::Pass;
use crate::search::plan::{DEFAULT_MEMORY, Plan};

/// The number of cards home after one narrow pass of the search, which draws as soon as `width` positions in a row
/// have looked no better.
pub fn quick_game(position: &Position, width: u16) -> usize {
    let mut context = Context::new(position);
    let mut pass = Pass::new(Plan::new(width.max(1).into(), &context, DEFAULT_MEMORY), &context);
    pass.run(&mut context, u64::MAX);
    context.end(&pass.best_steps()).cards_home()
}
