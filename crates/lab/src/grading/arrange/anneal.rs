//! Finds a layout that the network likes, by simulated annealing. The network cannot see the order of the stock.

use fastrand::Rng;
use patience_coach::internals::Unseen;
use patience_coach::internals::network::logit;
use patience_coach::internals::turn::TurnSearch;
use patience_core::{Face, Game};
use patience_solver::board::{self, Board, COLUMNS};

use super::looks::flaws;
use crate::grading::casual::Taste;
use crate::packs::{Swaps, random_pack};

const SWAPS: usize = 50_000;
/// In logits of the chance, as are the weights below.
const FIRST_TEMPERATURE: f32 = 0.06;
const FLAW: f32 = 1.0;
/// Against each card over a lower one of its suit, and over any lower one. Without these, the swaps find layouts that
/// the network misjudges, even dead ones.
const BURIES_SUIT: f32 = 0.1;
const BURIES_ANY: f32 = 0.03;

/// A pack whose face-up cards are arranged.
pub fn favourable_pack(game: Game, search: &mut TurnSearch, random: &mut Rng) -> Vec<Face> {
    let mut pack = random_pack(game, random);
    let taste = Taste::against_burial(BURIES_SUIT, BURIES_ANY);
    let swaps = Swaps { count: SWAPS, partners: 0..pack.len(), first_temperature: FIRST_TEMPERATURE };
    swaps.improve(game, &mut pack, random, |start| {
        let board = Board::new(start);
        let chance = search.value(&board, &Unseen::new(&board::stock(start))).win;
        let order: f32 = (0..COLUMNS).map(|column| taste.of_pile(board.pile(column), false, search.rulebook())).sum();
        logit(chance) + order - FLAW * flaws(&board, search.rulebook()) as f32
    });
    pack
}
