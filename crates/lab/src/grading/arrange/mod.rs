//! Makes deals that skill can win where no seed gives one. Only the face-up cards are arranged; the stock is a true
//! shuffle of the others, sieved as seeds are.

mod anneal;
pub mod looks;

use fastrand::Rng;
use patience_catalogue::Difficulty;
use patience_coach::internals::turn::TurnSearch;
use patience_coach::{Model, Player};
use patience_core::{Face, Game, Move, Position, Suit, Tableau};
use patience_solver::board::{Board, COLUMNS};

use super::Layout;
use super::casual::Casual;
use super::panel::Panel;
use crate::audit::layouts::Record;
use crate::packs::{deal, fresh_order};

pub const DEALS_A_LAYOUT: usize = 4;
/// The wins that short-sighted players need after so many orders of the stock. With fewer, easy orders are too rare.
const CASUAL_TRIAL: [(usize, usize); 2] = [(100, 6), (300, 25)];
/// A layout is given up if so many orders of its stock do not give a level.
const MOST_ORDERS: usize = 8000;

pub struct Arranged {
    pub pack: Vec<Face>,
    /// The fair player's win.
    pub line: Vec<Move>,
}

pub struct Arranger {
    game: Game,
    search: TurnSearch,
    player: Player,
    panel: Panel,
    random: Rng,
}

impl Arranger {
    /// The same model and seed give the same deals.
    pub fn new(model: &Model, seed: u64) -> Arranger {
        let (game, random) = (model.game(), Rng::with_seed(seed));
        let search = TurnSearch::new(game.rules(), model.network.clone());
        Arranger { game, search, player: Player::new(model), panel: Panel::new(model), random }
    }

    /// A deal of each of these levels, from one new layout.
    pub fn deals(&mut self, levels: &[Difficulty]) -> Vec<Arranged> {
        loop {
            let pack = anneal::favourable_pack(self.game, &mut self.search, &mut self.random);
            let start = deal(self.game, &pack);
            let is_settled = |record: Record| record.surely_keeps_promise() || record.is_doubtful();
            if looks::flaws(&Board::new(&start), self.search.rulebook()) == 0
                && self.is_forgiving(&start)
                && Record::of(&start, &mut self.player, is_settled).surely_keeps_promise()
                && let Some(deals) = levels.iter().map(|&level| self.sieve(&pack, level)).collect()
            {
                return deals;
            }
        }
    }

    fn is_forgiving(&mut self, start: &Position) -> bool {
        let (view, mut played, mut lost) = (start.view(), 0, 0);
        CASUAL_TRIAL.into_iter().all(|(orders, needed)| {
            while played < orders && orders - lost >= needed {
                let mut casual = Casual::new(start.rules(), self.random.u32(..).into(), 2);
                lost += usize::from(!casual.play(&Layout::new(&fresh_order(&view, played))).is_won());
                played += 1;
            }
            orders - lost >= needed
        })
    }

    fn sieve(&mut self, layout: &[Face], level: Difficulty) -> Option<Arranged> {
        let mut pack = self.disguised(layout);
        for _ in 0..MOST_ORDERS {
            self.random.shuffle(&mut pack[..self.game.rules().stock_size()]);
            if let Some((_, line)) = self.panel.examine(&deal(self.game, &pack), &[level]) {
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
        // Only whole rows can be dealt in another order.
        let in_rows = if let Tableau::Block { rows } = self.game.rules().tableau { rows * COLUMNS } else { 0 };
        let (stock, rows) = pack.split_at(pack.len() - in_rows);
        let cards = stock.iter().copied().chain(rows.chunks(COLUMNS).flat_map(|row| columns.map(|column| row[column])));
        cards.map(|card| Face { suit: suits[card.suit as usize], ..card }).collect()
    }
}
