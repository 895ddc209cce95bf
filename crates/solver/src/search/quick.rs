//! A weak player, to tell hopeless deals from promising ones and forgiving deals from strict ones.

use patience_core::Position;

use crate::search::context::Context;
use crate::search::pass::Pass;
use crate::search::plan::Plan;

/// The number of cards home after one narrow pass of the search, which draws as soon as `width` positions in a row
/// have looked no better. Unless `blur` is 0 it also misjudges positions, in a different way for each value.
pub fn quick_game(position: &Position, width: u16, blur: u32) -> usize {
    let mut context = Context::new(position);
    let mut pass = Pass::new(Plan::quick(width.into(), blur, &context), &context);
    pass.run(&mut context, u64::MAX);
    cards_home(position, &pass, &context)
}

/// At the end of the pass's best line.
pub fn cards_home(position: &Position, pass: &Pass, context: &Context) -> usize {
    position.after(&context.moves(&pass.best_steps())).map_or(0, |end| end.cards_home())
}
