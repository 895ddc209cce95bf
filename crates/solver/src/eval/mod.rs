//! The evaluation: a board's score, from cached summaries of its piles. It only orders the search.

pub mod blame;
pub mod features;
pub mod forecast;
pub mod piles;
pub mod relations;
pub mod weights;

use patience_core::Rules;

use crate::board::cards::{Card, Cards, NO_CARD};
use crate::board::rulebook::Rulebook;
use crate::board::{Board, WASTE, key, pile_hash};
use blame::Blame;
use forecast::Forecast;
use piles::{ColumnSummary, Piles, WasteSummary};
use weights::Weights;

/// Small enough for both caches to stay in a processor's second level.
const CACHED_PILES: usize = 1 << 11;

#[derive(Clone, Copy, Default)]
struct Cached<T> {
    tag: u64,
    score: i32,
    summary: T,
}

/// The phase decides the weights and whether runs are fluid. No empty pile gets 0, which marks a free slot.
fn tag(hash: u64, phase: usize) -> u64 {
    hash ^ (phase as u64 + 1)
}

pub struct Evaluator {
    weights: Weights,
    blame: Blame,
    /// By the number of cards left in the stock.
    forecasts: Vec<Forecast>,
    /// Each with its key, which would cost a second lookup if it were kept apart.
    columns: Vec<Cached<(u64, ColumnSummary)>>,
    wastes: Vec<Cached<WasteSummary>>,
}

/// The piles of a board, summed up.
pub struct Summary {
    pub key: u64,
    pub piles: Piles,
    score: i32,
}

impl Evaluator {
    pub fn new(weights: Weights, rules: &Rules, stock: &[Card]) -> Evaluator {
        Evaluator {
            weights,
            blame: Blame::new(rules.draw),
            forecasts: forecast::all(rules, stock),
            columns: vec![Cached::default(); CACHED_PILES],
            wastes: vec![Cached::default(); CACHED_PILES],
        }
    }

    /// For boards with another stock.
    pub fn expect(&mut self, rules: &Rules, stock: &[Card]) {
        self.forecasts = forecast::all(rules, stock);
    }

    /// Learns from a pass that got from `start` to `end`, and no further.
    pub fn blame(&mut self, start: &Board, end: &Board, rulebook: &Rulebook, cost: i32) {
        self.blame.charge(start, end, rulebook, cost);
        self.columns.fill(Cached::default());
        self.wastes.fill(Cached::default());
    }

    pub fn forecast(&self, board: &Board) -> &Forecast {
        &self.forecasts[usize::from(board.stock_left())]
    }

    pub fn in_stock(&self, board: &Board) -> Cards {
        self.forecast(board).soon | self.forecast(board).later
    }

    #[inline]
    pub fn summarise(&mut self, board: &Board, rulebook: &Rulebook) -> Summary {
        let (stage, phase) = (rulebook.stage(board.stock_left()), self.forecast(board).phase);
        let waste = self.waste(board.pile(WASTE), board.hash(WASTE), rulebook, phase);
        let (mut score, mut piles) = (waste.score, Piles { waste: waste.summary, ..Piles::default() });
        let key = key::of_board(board, stage, |column| {
            let tag = tag(board.hash(column), phase);
            let cached = &mut self.columns[tag as usize % CACHED_PILES];
            if cached.tag != tag {
                let (pile, mut sum) = (board.pile(column), self.weights.sum(phase));
                let summary = (key::of_column(pile, rulebook, stage), ColumnSummary::new(pile, rulebook, &mut sum));
                *cached = Cached { tag, score: sum.total - self.blame.of_column(pile), summary };
            }
            let (key, summary) = &cached.summary;
            score += cached.score;
            piles.add(column, summary);
            *key
        });
        Summary { key, piles, score }
    }

    /// Higher is more promising.
    pub fn score(&self, board: &Board, rulebook: &Rulebook, summary: &Summary) -> i32 {
        let forecast = self.forecast(board);
        let mut sum = self.weights.sum(forecast.phase);
        relations::describe(board, rulebook, forecast, &summary.piles, &mut sum);
        summary.score + sum.total
    }

    fn waste(&mut self, pile: &[Card], hash: u64, rulebook: &Rulebook, phase: usize) -> Cached<WasteSummary> {
        let Some((&top, rest)) = pile.split_last() else { return Cached::default() };
        let tag = tag(hash, phase);
        let slot = tag as usize % CACHED_PILES;
        if self.wastes[slot].tag != tag {
            let Cached { score, mut summary, .. } =
                self.waste(rest, hash ^ pile_hash(&[top], rest.len()), rulebook, phase);
            let mut sum = self.weights.sum(phase);
            summary.push(rest, top, rulebook, &mut sum);
            let blame = self.blame.of_wasted(top, rest.last().copied().unwrap_or(NO_CARD));
            self.wastes[slot] = Cached { tag, score: score + sum.total - blame, summary };
        }
        self.wastes[slot]
    }
}
