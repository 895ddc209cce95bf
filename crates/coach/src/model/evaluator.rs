//! Values boards. A step changes few piles, so what is known of each pile is cached.

use patience_solver::board::rulebook::Rulebook;
use patience_solver::board::{Board, PILES, WASTE};

use super::network::{self, Network, Sums, Value};
use super::pile::{self, Block};
use super::relations::Relations;
use crate::unseen::Unseen;

const CACHED_PILES: usize = 1 << 9;

/// An empty slot is right for an empty pile, whose hash is 0.
#[derive(Clone)]
struct Cached {
    tag: u64,
    blocks: Vec<Block>,
    sums: Sums,
}

pub struct Evaluator {
    network: Network,
    piles: Vec<Cached>,
    relations: Relations,
    blocks: Vec<Block>,
    features: Vec<u16>,
}

impl Evaluator {
    pub fn new(network: Network) -> Evaluator {
        let piles = vec![Cached { tag: 0, blocks: Vec::new(), sums: Sums([0; _]) }; CACHED_PILES];
        Evaluator { network, piles, relations: Relations::default(), blocks: Vec::new(), features: Vec::new() }
    }

    /// For a board whose stock is not empty.
    pub fn value(&mut self, board: &Board, unseen: &Unseen, rulebook: &Rulebook) -> Value {
        let mut sums = Sums([0; _]);
        self.blocks.clear();
        for index in 0..PILES {
            let tag = if index == WASTE { !board.hash(index) } else { board.hash(index) };
            let cached = &mut self.piles[tag as usize % CACHED_PILES];
            if cached.tag != tag {
                self.features.clear();
                pile::describe(board.pile(index), index == WASTE, rulebook, &mut cached.blocks, &mut self.features);
                (cached.tag, cached.sums) = (tag, self.network.sum(&self.features));
            }
            self.blocks.extend(&cached.blocks);
            network::add(&mut sums, &cached.sums);
        }
        self.features.clear();
        self.relations.describe(board, &self.blocks, unseen, rulebook, &mut self.features);
        network::add(&mut sums, &self.network.sum(&self.features));
        self.network.value(&sums, network::phase(rulebook.rules, board.stock_left()))
    }
}

/// All of a board's features, found without the cache.
pub fn features(board: &Board, unseen: &Unseen, rulebook: &Rulebook) -> Vec<u16> {
    let (mut features, mut blocks, mut of_pile) = (Vec::new(), Vec::new(), Vec::new());
    for index in 0..PILES {
        pile::describe(board.pile(index), index == WASTE, rulebook, &mut of_pile, &mut features);
        blocks.extend(&of_pile);
    }
    Relations::default().describe(board, &blocks, unseen, rulebook, &mut features);
    features
}
