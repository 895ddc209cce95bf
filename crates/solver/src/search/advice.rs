//! Advice for when no win is known.

use std::cmp::Reverse;

use patience_core::{Move, Pile, Position};

use crate::board::Board;
use crate::search::context::Context;
use crate::search::pass::Pass;
use crate::search::plan::Plan;

/// The look-ahead stops here at the latest, after a few milliseconds.
const LOOK_AHEAD_NODES: u64 = 8000;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    /// It starts the best line that the look-ahead found.
    Planned,
    Gains,
    Draws,
    Costs,
    /// It could be undone at once, and gets no card out of the way.
    Shuffles,
}

/// Every legal move, the most promising first and pointless shuffles last. Like the solver, it sees the stock.
pub fn promising_moves(position: &Position) -> Vec<Move> {
    let mut context = Context::new(position);
    let mut pass = Pass::new(Plan::look_ahead(&context), &context);
    pass.run(&mut context, LOOK_AHEAD_NODES);
    let planned = context.moves(&pass.best_steps()).first().copied();

    let now = context.score(&Board::new(position));
    let mut moves = position.legal_moves();
    moves.sort_by_cached_key(|&candidate| {
        let score = position.after(&[candidate]).map_or(now, |next| context.score(&Board::new(&next)));
        let merit = match candidate {
            _ if planned == Some(candidate) => Merit::Planned,
            _ if is_shuffle(position, candidate) => Merit::Shuffles,
            Move::Draw => Merit::Draws,
            _ if score > now => Merit::Gains,
            _ => Merit::Costs,
        };
        (merit, Reverse(score))
    });
    moves
}

fn is_shuffle(position: &Position, candidate: Move) -> bool {
    match candidate {
        Move::Shift { from, to, count } => {
            let pile = position.pile(from.into());
            match pile[..=pile.len() - usize::from(count)] {
                [.., under, head] => position.rules().builds(head.face(), under.face()),
                _ => position.pile(Pile::Column(to)).is_empty(),
            }
        }
        Move::TakeBack { .. } => true,
        _ => false,
    }
}
