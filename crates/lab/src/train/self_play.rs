//! Games that the network plays to learn from. Their shuffles are not those of any seed.

use std::ops::{Add, ControlFlow};

use fastrand::Rng;
use patience_coach::internals::network::{self, Network, Value};
use patience_coach::internals::quick::{Moment, QuickPlayer};
use patience_coach::internals::{Unseen, evaluator};
use patience_core::Game;
use patience_solver::board::Board;

use super::starts;
use crate::editions::Edition;

/// TD(λ): how much of a target comes from the rest of the game, rather than from the next turn's estimate.
const LAMBDA: f32 = 0.7;
/// The share of games that are taken over from a short-sighted player, since the coach has to judge such positions.
const TAKEN_OVER: f32 = 0.4;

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

pub struct SelfPlay {
    game: Game,
    player: QuickPlayer,
    random: Rng,
    pub samples: Vec<Sample>,
    pub tally: Tally,
}

impl SelfPlay {
    pub fn new(game: Game, network: Network, random: Rng) -> SelfPlay {
        SelfPlay { game, player: QuickPlayer::new(game, network), random, samples: Vec::new(), tally: Tally::default() }
    }

    /// Adds the samples of a deal.
    pub fn play_deal(&mut self) {
        let Edition { swaps, returns, .. } = Edition::of(self.game);
        let dealt = starts::dealt(self.game, swaps, &mut self.player.search, &mut self.random);
        let is_taken_over = self.random.f32() < TAKEN_OVER;
        let (board, unseen) = if is_taken_over {
            starts::played_casually(&dealt, &mut self.random)
        } else {
            (Board::new(&dealt), Unseen::of_view(&dealt.view()))
        };
        let (end, mut moments) = self.play(board, unseen);
        self.tally.games += usize::from(!is_taken_over);
        self.tally.wins += usize::from(!is_taken_over && end.win == 1.0);
        for _ in 0..returns {
            let doubtful = moments.into_iter().filter(|moment| moment.value.win < 0.5);
            let Some(peak) = doubtful.max_by(|a, b| a.value.score().total_cmp(&b.value.score())) else { break };
            moments = self.play(peak.board, peak.unseen).1;
        }
    }

    fn play(&mut self, board: Board, unseen: Unseen) -> (Value, Vec<Moment>) {
        let (mut stock, mut moments): (Vec<_>, _) = (unseen.cards().collect(), Vec::new());
        self.random.shuffle(&mut stock);
        let end = self.player.play(board, &[], &stock, |&moment| {
            moments.push(moment);
            ControlFlow::Continue(())
        });
        let mut target = end;
        for Moment { goal, unseen, value, .. } in moments.iter().rev() {
            let features = evaluator::features(goal, unseen, self.player.search.rulebook()).into();
            self.samples.push(Sample { features, phase: network::phase(self.game.rules(), goal.stock_left()), target });
            self.tally.turns += 1;
            self.tally.squared_error += f64::from(value.win - end.win).powi(2);
            target = value.toward(target, LAMBDA);
        }
        (end, moments)
    }
}
