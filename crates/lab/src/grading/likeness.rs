//! Whether a deal looks like a shuffle, by the patterns that a player might notice.

use fastrand::Rng;
use patience_core::Game;
use patience_solver::board::COLUMNS;
use patience_solver::board::cards::{self, Card};

use super::Layout;
use crate::packs::{deal, random_pack};

const PATTERNS: usize = 9;
/// The true shuffles that set the norm.
const SHUFFLES: usize = 2000;
/// How many standard deviations from the norm each pattern may be. Most true shuffles stay within it on all nine.
pub const LIMIT: f32 = 2.5;

/// Low cards near the tops of the columns, early in the stock, or in the stock at all; and among neighbours in the
/// columns and in the stock, the same suit, close ranks, and both.
fn patterns(Layout { board, stock }: &Layout) -> [f32; PATTERNS] {
    let columns = || (0..COLUMNS).map(|column| board.pile(column));
    let lean = |pile: &[Card]| {
        let middle = (pile.len() as f32 - 1.0) / 2.0;
        pile.iter().enumerate().map(|(at, &card)| (at as f32 - middle) * cards::rank(card) as f32).sum::<f32>()
    };
    let neighbours = |pile: &[Card], alike: fn(Card, Card) -> bool| {
        pile.windows(2).filter(|pair| alike(pair[0], pair[1])).count() as f32
    };
    let relations: [fn(Card, Card) -> bool; 3] =
        [|a, b| a % 4 == b % 4, |a, b| cards::rank(a).abs_diff(cards::rank(b)) <= 1, |a, b| a.abs_diff(b) == 4];
    let [a, b, c] = relations.map(|alike| columns().map(|pile| neighbours(pile, alike)).sum());
    let [d, e, f] = relations.map(|alike| neighbours(stock, alike));
    let stock_ranks = stock.iter().map(|&card| cards::rank(card) as f32).sum();
    [columns().map(lean).sum(), lean(stock), stock_ranks, a, b, c, d, e, f]
}

/// The mean and the standard deviation of each pattern in true shuffles.
pub struct Norm([(f32, f32); PATTERNS]);

impl Norm {
    pub fn of(game: Game) -> Norm {
        let mut random = Rng::with_seed(1);
        let shuffle = |_| patterns(&Layout::new(&deal(game, &random_pack(game, &mut random))));
        let samples: Vec<_> = (0..SHUFFLES).map(shuffle).collect();
        let mean = |of: &dyn Fn(&[f32; PATTERNS]) -> f32| samples.iter().map(of).sum::<f32>() / SHUFFLES as f32;
        Norm(std::array::from_fn(|at| {
            let centre = mean(&|sample| sample[at]);
            (centre, mean(&|sample| (sample[at] - centre) * (sample[at] - centre)).sqrt())
        }))
    }

    /// How far each pattern is from the norm, in standard deviations.
    pub fn deviations(&self, layout: &Layout) -> [f32; PATTERNS] {
        let patterns = patterns(layout);
        std::array::from_fn(|at| (patterns[at] - self.0[at].0) / self.0[at].1)
    }

    pub fn admits(&self, layout: &Layout) -> bool {
        self.deviations(layout).iter().all(|deviation| deviation.abs() <= LIMIT)
    }
}
