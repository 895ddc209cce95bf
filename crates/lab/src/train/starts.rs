//! Where training games start.

use fastrand::Rng;
use patience_coach::internals::Unseen;
use patience_coach::internals::turn::TurnSearch;
use patience_core::{Face, Game, Position};
use patience_solver::board::{self, Board};

use crate::grading::Layout;
use crate::grading::casual::Casual;
use crate::packs::{deal, random_pack};

/// A shuffle. Up to `swaps` times two of its face-up cards change places, and stay so if the network likes that better.
/// The network cannot see the order of the stock, which so remains a true shuffle.
pub fn dealt(game: Game, swaps: usize, search: &mut TurnSearch, random: &mut Rng) -> Position {
    let mut pack = random_pack(game, random);
    let face_up = game.rules().stock_size()..pack.len();
    let unseen = Unseen::of_view(&deal(game, &pack).view());
    let mut promise = |pack: &[Face]| search.value(&Board::new(&deal(game, pack)), &unseen).score();
    let mut best = promise(&pack);
    // Most layouts stay close to a shuffle.
    for _ in 0..(swaps as f32 * random.f32().powi(2)) as usize {
        let (one, other) = (random.usize(face_up.clone()), random.usize(face_up.clone()));
        pack.swap(one, other);
        match promise(&pack) {
            better if better > best => best = better,
            _ => pack.swap(one, other),
        }
    }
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
