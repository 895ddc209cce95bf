//! Makes deals that skill can win where no seed gives one. Only the face-up cards are arranged; the stock is a true
//! shuffle of the others, sieved as seeds are.

mod anneal;
pub mod looks;

use std::ops::ControlFlow;

use fastrand::Rng;
use patience_catalogue::Difficulty;
use patience_coach::Model;
use patience_coach::internals::quick::QuickPlayer;
use patience_core::{Face, Game, Move, Position, Suit};
use patience_solver::board::{self, Board, COLUMNS};

use super::Layout;
use super::casual::Casual;
use super::panel::Panel;
use crate::packs::deal;

pub const DEALS_A_LAYOUT: usize = 4;
/// The wins that short-sighted players need after so many orders of the stock. With fewer, easy orders are too rare.
const CASUAL_TRIAL: [(usize, usize); 2] = [(100, 6), (300, 25)];
/// The same for the quick player. Where it wins half, the fair player wins about three
/// quarters. The early checks drop most layouts cheaply.
const QUICK_TRIAL: [(usize, usize); 4] = [(8, 3), (16, 7), (32, 15), (64, 33)];
/// A layout is given up if so many orders of its stock do not give a level.
const MOST_ORDERS: usize = 8000;

pub struct Arranged {
    pub pack: Vec<Face>,
    /// The fair player's win.
    pub line: Vec<Move>,
}

pub struct Arranger {
    game: Game,
    quick: QuickPlayer,
    panel: Panel,
    random: Rng,
}

impl Arranger {
    /// The same model and seed give the same deals.
    pub fn new(model: &Model, seed: u64) -> Arranger {
        let (game, random) = (model.game(), Rng::with_seed(seed));
        Arranger { game, quick: QuickPlayer::new(game, model.network.clone()), panel: Panel::new(model), random }
    }

    /// A deal of each of these levels, from one new layout.
    pub fn deals(&mut self, levels: &[Difficulty]) -> Vec<Arranged> {
        loop {
            let mut pack = anneal::favourable_pack(self.game, &mut self.quick.search, &mut self.random);
            let looks_dealt = looks::flaws(&Board::new(&deal(self.game, &pack)), self.quick.search.rulebook()) == 0;
            if looks_dealt
                && self.passes(&CASUAL_TRIAL, &mut pack, Arranger::casual_wins)
                && self.passes(&QUICK_TRIAL, &mut pack, Arranger::quick_wins)
                && let Some(deals) = levels.iter().map(|&level| self.sieve(&pack, level)).collect()
            {
                return deals;
            }
        }
    }

    fn reshuffle_stock(&mut self, pack: &mut [Face]) -> Position {
        self.random.shuffle(&mut pack[..self.game.rules().stock_size()]);
        deal(self.game, pack)
    }

    fn casual_wins(&mut self, start: &Position) -> bool {
        Casual::new(start.rules(), self.random.u32(..).into(), 2).play(&Layout::new(start)).is_won()
    }

    fn quick_wins(&mut self, start: &Position) -> bool {
        self.quick.play(Board::new(start), &[], &board::stock(start), |_| ControlFlow::Continue(())).win == 1.0
    }

    fn passes(&mut self, trial: &[(usize, usize)], pack: &mut [Face], wins: fn(&mut Self, &Position) -> bool) -> bool {
        let (mut played, mut lost) = (0, 0);
        for &(orders, needed) in trial {
            while played < orders {
                let start = self.reshuffle_stock(pack);
                (played, lost) = (played + 1, lost + usize::from(!wins(self, &start)));
                if orders - lost < needed {
                    return false;
                }
            }
        }
        true
    }

    fn sieve(&mut self, layout: &[Face], level: Difficulty) -> Option<Arranged> {
        let mut pack = self.disguised(layout);
        for _ in 0..MOST_ORDERS {
            let start = self.reshuffle_stock(&mut pack);
            if let Some((_, line)) = self.panel.examine(&start, &[level]) {
                return Some(Arranged { pack, line });
            }
        }
        None
    }

    /// In other suits, and with the columns in another order. Where cards build in suit, that changes no chance.
    fn disguised(&mut self, pack: &[Face]) -> Vec<Face> {
        let (mut suits, mut columns) = (Suit::ALL, std::array::from_fn::<_, COLUMNS, _>(|column| column));
        self.random.shuffle(&mut suits);
        self.random.shuffle(&mut columns);
        let (stock, rows) = pack.split_at(self.game.rules().stock_size());
        let cards = stock.iter().copied().chain(rows.chunks(COLUMNS).flat_map(|row| columns.map(|column| row[column])));
        cards.map(|card| Face { suit: suits[card.suit as usize], ..card }).collect()
    }
}
