//! Where training games start.

use fastrand::Rng;
use patience_coach::internals::Unseen;
use patience_coach::internals::turn::TurnSearch;
use patience_core::{Game, Position};
use patience_solver::board::{self, Board};

use crate::grading::Layout;
use crate::grading::casual::Casual;
use crate::packs::{Swaps, deal, face_up, random_pack};

/// A shuffle. Up to `swaps` times two of its face-up cards change places, and stay so if the network likes that better.
/// The network cannot see the order of the stock, which so remains a true shuffle.
pub fn dealt(game: Game, swaps: usize, search: &mut TurnSearch, random: &mut Rng) -> Position {
    let mut pack = random_pack(game, random);
    let unseen = Unseen::of_view(&deal(game, &pack).view());
    // Most layouts stay close to a shuffle.
    let count = (swaps as f32 * random.f32().powi(2)) as usize;
    let swaps = Swaps { count, partners: face_up(game), first_temperature: 0.0 };
    swaps.improve(game, &mut pack, random, |start| search.value(&Board::new(start), &unseen).score());
    deal(game, &pack)
}

/// A board with some stock left, from the game of a short-sighted player.
pub fn played_casually(start: &Position, random: &mut Rng) -> (Board, Unseen) {
    let (mut chosen, stop_at) = (Board::new(start), random.u8(1..=start.rules().stock_size() as u8));
    Casual::new(start.rules(), random.u64(..), random.usize(1..=2)).play_aloud(&Layout::new(start), |board, _| {
        if board.stock_left() >= stop_at {
            chosen = *board;
        }
    });
    (chosen, Unseen::new(&board::stock(start)[..chosen.stock_left().into()]))
}
