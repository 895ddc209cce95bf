//! Finds a layout that the network likes, by simulated annealing. The network cannot see the order of the stock.

use fastrand::Rng;
use patience_coach::internals::Unseen;
use patience_coach::internals::network::logit;
use patience_coach::internals::turn::TurnSearch;
use patience_core::{Face, Game};
use patience_solver::board::{self, Board, COLUMNS, cards};

use super::looks::flaws;
use crate::packs::{deal, random_pack};

const SWAPS: usize = 50_000;
/// In logits of the chance, as are the weights below. It falls to nothing.
const FIRST_TEMPERATURE: f32 = 0.06;
const FLAW: f32 = 1.0;
/// Against each card over a lower one of its suit, and over any lower one. Without these, the swaps find layouts that
/// the network misjudges, even dead ones.
const BURIES_SUIT: f32 = 0.1;
const BURIES_ANY: f32 = 0.03;

/// A pack whose face-up cards are arranged.
pub fn favourable_pack(game: Game, search: &mut TurnSearch, random: &mut Rng) -> Vec<Face> {
    let mut pack = random_pack(game, random);
    let mut worth_of = |pack: &[Face]| {
        let start = deal(game, pack);
        let board = Board::new(&start);
        let chance = search.value(&board, &Unseen::new(&board::stock(&start))).win;
        logit(chance) - burial(&board) - FLAW * flaws(&board, search.rulebook()) as f32
    };
    let mut worth = worth_of(&pack);
    for left in (0..SWAPS).rev() {
        let (face_up, any) = (random.usize(game.rules().stock_size()..pack.len()), random.usize(..pack.len()));
        pack.swap(face_up, any);
        let tolerance = FIRST_TEMPERATURE * left as f32 / SWAPS as f32 * libm::logf(random.f32());
        match worth_of(&pack) {
            new if new > worth + tolerance => worth = new,
            _ => pack.swap(face_up, any),
        }
    }
    pack
}

fn burial(board: &Board) -> f32 {
    let mut cost = 0.0;
    for column in 0..COLUMNS {
        let mut beneath = 0;
        for &card in board.pile(column) {
            let lower = beneath & cards::ranks_below(card);
            cost += BURIES_SUIT * f32::from(lower & cards::suit_of(card) != 0) + BURIES_ANY * f32::from(lower != 0);
            beneath |= cards::only(card);
        }
    }
    cost
}
