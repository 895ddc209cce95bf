//! A program that plays as a sensible but short-sighted person might: it looks a move or three ahead, judges by
//! rules of thumb, never undoes, and knows nothing of the stock.

use fastrand::Rng;
use patience_core::{Build, Lift, Move, Rules};
use patience_solver::board::cards::{self, Card, KING, scramble};
use patience_solver::board::choices::{self, Breadth};
use patience_solver::board::rulebook::Rulebook;
use patience_solver::board::step::{self, Step};
use patience_solver::board::{Board, PILES, WASTE};
use rustc_hash::FxHashSet;

use super::Layout;

/// The most moves that any of them looks ahead.
const FARTHEST: usize = 3;
const CACHED_PILES: usize = 1 << 9;

/// What a player minds, and how much.
#[derive(Clone, Copy, Debug, Default)]
pub struct Taste {
    /// For each card at home, and each empty column.
    home: f32,
    space: f32,
    /// Against each card in the waste, and more so a low one.
    wasted: f32,
    wasted_low: f32,
    /// Against each card that lies on no parent, and each column that does not stand on a King.
    loose: f32,
    floor: f32,
    /// Against each card over a lower one of its suit, and each loose card over any lower one.
    buries_suit: f32,
    buries_any: f32,
    /// Against each column, by the root of its loose cards, so that short columns are cleared first.
    clutter: f32,
}

impl Taste {
    /// One that minds nothing but buried cards.
    pub fn against_burial(buries_suit: f32, buries_any: f32) -> Taste {
        Taste { buries_suit, buries_any, ..Taste::default() }
    }

    fn usual(rules: &Rules) -> Taste {
        let alternating = Taste {
            home: 1.5,
            space: 2.5,
            wasted: 2.0,
            wasted_low: 2.0,
            loose: 1.0,
            floor: 2.0,
            buries_suit: 2.0,
            buries_any: 0.5,
            clutter: 1.5,
        };
        match (rules.build, rules.lift) {
            (Build::AlternatingColour, _) => alternating,
            (_, Lift::OneCard) => Taste {
                home: 1.0,
                loose: 2.0,
                buries_suit: 1.0,
                buries_any: 1.5,
                floor: 1.5,
                wasted: 1.5,
                wasted_low: 1.0,
                ..alternating
            },
            _ => Taste { home: 0.5, space: 1.0, wasted: 5.0, loose: 4.0, buries_suit: 0.5, floor: 1.0, ..alternating },
        }
    }

    /// Each weight is made up to two and a half times as large, or as small.
    fn varied(mut self, random: &mut Rng) -> Taste {
        let Taste { home, space, wasted, wasted_low, loose, floor, buries_suit, buries_any, clutter } = &mut self;
        for weight in [home, space, wasted, wasted_low, loose, floor, buries_suit, buries_any, clutter] {
            *weight *= libm::powf(2.5, 2.0 * random.f32() - 1.0);
        }
        self
    }

    /// What a pile is worth. Its cards count for not being home.
    pub fn of_pile(&self, pile: &[Card], is_waste: bool, rulebook: &Rulebook) -> f32 {
        let (mut cost, mut loose, mut beneath, mut under) = (0.0, 0.0, 0, None);
        for &card in pile {
            let lower = beneath & cards::ranks_below(card);
            cost += self.home + self.buries_suit * f32::from(lower & cards::suit_of(card) != 0);
            match under {
                _ if is_waste => cost += self.wasted + self.wasted_low * (KING - cards::rank(card)) as f32 / 12.0,
                Some(under) if rulebook.builds(card, under) => {}
                None if cards::rank(card) == KING => {}
                None => (cost, loose) = (cost + self.floor, loose + 1.0),
                Some(_) => (cost, loose) = (cost + self.loose + self.buries_any * f32::from(lower != 0), loose + 1.0),
            }
            (beneath, under) = (beneath | cards::only(card), Some(card));
        }
        self.space * f32::from(pile.is_empty() && !is_waste) - cost - self.clutter * f32::sqrt(loose)
    }
}

pub struct Casual {
    rulebook: Rulebook,
    taste: Taste,
    /// How many moves it looks ahead. Safe moves home are free.
    horizon: usize,
    /// How far it misjudges a position, and what decides how.
    noise: f32,
    whim: u64,
    /// With no stock left, the moves in a row that it tries though they look no better.
    patience: usize,
    breadth: Breadth,
    /// The hash of a pile and its worth.
    piles: Box<[(u64, f32); CACHED_PILES]>,
    visited: FxHashSet<u64>,
    steps: [Vec<Step>; FARTHEST],
}

/// The best board within sight.
struct Sighting {
    board: Board,
    key: u64,
    worth: f32,
    way: Way,
}

/// By the moves left to look ahead before each step, so the first step is the last.
type Way = [Option<Step>; FARTHEST];

impl Casual {
    /// The same seed gives the same player.
    pub fn new(rules: &'static Rules, seed: u64, horizon: usize) -> Casual {
        let mut random = Rng::with_seed(scramble(seed));
        Casual {
            rulebook: Rulebook::new(rules),
            taste: Taste::usual(rules).varied(&mut random),
            horizon: horizon.min(FARTHEST),
            noise: 0.6 * random.f32(),
            whim: random.u64(..),
            patience: random.usize(..8),
            // Where runs or groups move, there are too many idle moves to look at them all.
            breadth: if rules.lift == Lift::OneCard && random.bool() { Breadth::Complete } else { Breadth::Purposeful },
            piles: Box::new([(0, 0.0); _]),
            visited: FxHashSet::default(),
            steps: Default::default(),
        }
    }

    /// The board at the end of its game.
    pub fn play(&mut self, layout: &Layout) -> Board {
        self.play_aloud(layout, |_, _| {})
    }

    /// As [`Casual::play`], reporting each board on which it has to decide, and the steps that it then makes.
    pub fn play_aloud(
        &mut self,
        Layout { board, stock }: &Layout,
        mut report: impl FnMut(&Board, &[Option<Step>]),
    ) -> Board {
        let mut board = *board;
        Step::Settle.play(&mut board, &self.rulebook, stock);
        self.visited.clear();
        let (mut best_worth, mut idle) = (f32::MIN, 0);
        while !board.is_won() {
            let (key, worth) = self.judge(&board);
            self.visited.insert(key);
            (best_worth, idle) = if worth > best_worth { (worth, 0) } else { (best_worth, idle + 1) };
            let wanders = board.stock_left() == 0 && idle < self.patience;
            let mut best = Sighting { board, key, worth: if wanders { f32::MIN } else { worth }, way: [None; _] };
            self.look(&board, self.horizon, [None; _], &mut best);
            best.way.reverse();
            let draw = [(board.stock_left() > 0).then_some(Step::Draw)];
            report(&board, if best.key == key { &draw } else { &best.way });
            if best.key != key {
                board = best.board;
            } else if board.stock_left() > 0 {
                Step::Draw.play(&mut board, &self.rulebook, stock);
                best_worth = f32::MIN;
            } else {
                break;
            }
        }
        board
    }

    /// What it would do before the next draw.
    pub fn turn(&mut self, layout: &Layout) -> Vec<Move> {
        let (mut board, mut steps) = (layout.board, vec![Step::Settle]);
        Step::Settle.play(&mut board, &self.rulebook, &[]);
        loop {
            let (key, worth) = self.judge(&board);
            let mut best = Sighting { board, key, worth, way: [None; _] };
            self.look(&board, self.horizon, [None; _], &mut best);
            if best.key == key {
                return step::moves(layout.board, &steps, &self.rulebook, &[]);
            }
            steps.extend(best.way.into_iter().rev().flatten());
            board = best.board;
        }
    }

    fn look(&mut self, board: &Board, moves_left: usize, mut way: Way, best: &mut Sighting) {
        let mut steps = std::mem::take(&mut self.steps[moves_left - 1]);
        choices::list(board, &self.rulebook, self.breadth, &mut steps);
        for &step in &steps {
            let mut next = *board;
            way[moves_left - 1] = Some(step);
            let homeward = usize::from(matches!(step, Step::Home { .. } | Step::Unearth { .. }));
            let moves = step.play(&mut next, &self.rulebook, &[]) as usize + homeward;
            let Some(moves_left) = moves_left.checked_sub(moves) else { continue };
            let (key, worth) = self.judge(&next);
            if worth > best.worth && !self.visited.contains(&key) {
                *best = Sighting { board: next, key, worth, way };
            }
            if moves_left > 0 {
                self.look(&next, moves_left, way, best);
            }
        }
        self.steps[moves_left - 1] = steps;
    }

    /// The board's key and its worth.
    fn judge(&mut self, board: &Board) -> (u64, f32) {
        let (mut key, mut worth) = (u64::from(board.stock_left()), 0.0);
        for pile in 0..PILES {
            // No pile gets 0, which marks a free slot.
            let tag = board.hash(pile) ^ if pile == WASTE { 1 } else { 2 };
            let slot = &mut self.piles[tag as usize % CACHED_PILES];
            if slot.0 != tag {
                *slot = (tag, self.taste.of_pile(board.pile(pile), pile == WASTE, &self.rulebook));
            }
            (key, worth) = (key.wrapping_add(tag.wrapping_mul(tag | 1)), worth + slot.1);
        }
        (key, worth + self.noise * f32::from(scramble(key ^ self.whim) as u8) / 255.0)
    }
}
