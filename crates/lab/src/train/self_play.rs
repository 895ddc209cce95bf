//! Games that the network plays to learn from. Their shuffles are not those of any seed.

use std::ops::Add;

use fastrand::Rng;
use patience_core::Game;
use patience_solver::EndingSearch;
use patience_solver::board::Board;

use super::starts;
use patience_coach::internals::Unseen;
use patience_coach::internals::evaluator;
use patience_coach::internals::network::{self, Network, Value};
use patience_coach::internals::turn::{Limits, Turn, TurnSearch};

/// TD(λ): how much of a target comes from the rest of the game, rather than from the next turn's estimate.
const LAMBDA: f32 = 0.7;
/// The share of games that are taken over from a short-sighted player, since the coach has to judge such positions.
const TAKEN_OVER: f32 = 0.4;
const ENDING_WIDTH: usize = 100;

/// Many quick games teach more than a few careful ones, so these searches are far narrower than the player's.
pub struct Recipe {
    /// The rounds that made the shipped model.
    pub rounds: u32,
    limits: Limits,
    /// Where wins are rare, up to this many swaps are tried to make a layout favourable,
    pub swaps: usize,
    /// and goes back this many times to its most promising board, to meet another order of the stock.
    pub returns: usize,
}

impl Recipe {
    pub fn of(game: Game) -> Recipe {
        let recipe = |rounds, width, waiting| Recipe {
            rounds,
            limits: Limits { width, boards: 1000, waiting },
            swaps: 0,
            returns: 0,
        };
        match game {
            Game::TRIANGLE => recipe(1500, 40, 0),
            Game::TRIANGLE_ONE_DECK => recipe(2500, 40, 2),
            Game::TRIANGLE_CLASSIC => recipe(2000, 80, 0),
            Game::DARWIN => Recipe { swaps: 400, returns: 1, ..recipe(300, 50, 4) },
            _ => recipe(300, 8, 0),
        }
    }
}

/// A board just before a draw, and the value that the network should give it.
pub struct Sample {
    pub features: Box<[u16]>,
    pub phase: usize,
    pub target: Value,
}

/// How some training games went.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The games that were played from the deal, and the wins among them.
    pub games: usize,
    pub wins: usize,
    turns: usize,
    /// Of the network's chance at each turn, against how the game ended.
    squared_error: f64,
}

impl Tally {
    pub fn brier_score(&self) -> f64 {
        self.squared_error / self.turns as f64
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            turns: self.turns + other.turns,
            squared_error: self.squared_error + other.squared_error,
        }
    }
}

/// The end of a turn.
#[derive(Clone, Copy)]
struct Moment {
    board: Board,
    goal: Board,
    value: Value,
    unseen: Unseen,
}

pub struct SelfPlay {
    game: Game,
    recipe: Recipe,
    search: TurnSearch,
    ending: EndingSearch,
    random: Rng,
    pub samples: Vec<Sample>,
    pub tally: Tally,
}

impl SelfPlay {
    pub fn new(game: Game, network: Network, random: Rng) -> SelfPlay {
        let rules = game.rules();
        SelfPlay {
            game,
            recipe: Recipe::of(game),
            search: TurnSearch::new(rules, network),
            ending: EndingSearch::new(rules),
            random,
            samples: Vec::new(),
            tally: Tally::default(),
        }
    }

    /// Adds the samples of a deal.
    pub fn play_deal(&mut self) {
        let dealt = starts::dealt(self.game, self.recipe.swaps, &mut self.search, &mut self.random);
        let is_taken_over = self.random.f32() < TAKEN_OVER;
        let (board, unseen) = if is_taken_over {
            starts::played_casually(&dealt, &mut self.random)
        } else {
            (Board::new(&dealt), Unseen::of_view(&dealt.view()))
        };
        let start = self.turn(board, unseen, self.recipe.limits);
        let (end, mut moments) = self.play_out(start);
        self.tally.games += usize::from(!is_taken_over);
        self.tally.wins += usize::from(!is_taken_over && end.win == 1.0);
        for _ in 0..self.recipe.returns {
            let Some(peak) = most_promising(moments.into_iter().filter(|moment| moment.value.win < 0.5)) else { break };
            moments = self.play_out(peak).1;
        }
    }

    fn turn(&mut self, board: Board, unseen: Unseen, limits: Limits) -> Moment {
        let Turn { goal, value, end, .. } = self.search.search(board, &unseen, limits);
        Moment { board: end, goal, value, unseen }
    }

    fn play_out(&mut self, mut now: Moment) -> (Value, Vec<Moment>) {
        let mut stock: Vec<_> = now.unseen.cards().collect();
        self.random.shuffle(&mut stock);
        let mut moments = Vec::new();
        let end = loop {
            moments.push(now);
            let Moment { mut board, mut unseen, .. } = now;
            board.draw(self.search.rulebook(), &stock);
            if board.stock_left() == 0 {
                break self.play_ending(board);
            }
            unseen.remove(&stock[board.stock_left().into()..now.board.stock_left().into()]);
            now = self.turn(board, unseen, self.recipe.limits);
        };
        let mut target = end;
        for Moment { goal, unseen, value, .. } in moments.iter().rev() {
            let features = evaluator::features(goal, unseen, self.search.rulebook()).into();
            self.samples.push(Sample { features, phase: network::phase(self.game.rules(), goal.stock_left()), target });
            self.tally.turns += 1;
            self.tally.squared_error += f64::from(value.win - end.win).powi(2);
            target = value.toward(target, LAMBDA);
        }
        (end, moments)
    }

    fn play_ending(&mut self, mut board: Board) -> Value {
        for step in self.ending.best_steps(board, ENDING_WIDTH) {
            step.play(&mut board, self.search.rulebook(), &[]);
        }
        let progress = board.cards_home() as f32 / self.game.rules().card_count() as f32;
        Value { win: f32::from(board.is_won()), progress }
    }
}

fn most_promising(moments: impl Iterator<Item = Moment>) -> Option<Moment> {
    moments.max_by(|a, b| a.value.score().total_cmp(&b.value.score()))
}
