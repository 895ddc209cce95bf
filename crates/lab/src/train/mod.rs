//! Training by self-play: the network plays a round of games, and then learns to predict how they went.

mod adam;
pub mod calibrate;
mod self_play;
mod starts;

use std::ops::Add;

use fastrand::Rng;
use patience_core::Game;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::editions::Edition;
use adam::Adam;
use patience_coach::Model;
use self_play::SelfPlay;
pub use self_play::Tally;

/// The deals of a round, and those that a thread takes at a time.
pub const DEALS: usize = 200;
const DEALS_PER_TASK: usize = 25;
/// The passes over a round's samples, and the samples in a step.
const EPOCHS: usize = 2;
const BATCH: usize = 384;
/// The step size falls evenly from the first to the last.
const RATES: (f32, f32) = (0.000_6, 0.000_01);

/// What decides the result of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    game: String,
    seed: u32,
    pub rounds: u32,
}

impl Run {
    /// Unless `rounds` is given, as many as made the shipped model.
    pub fn new(game: Game, seed: u32, rounds: Option<u32>) -> Run {
        Run { game: game.id().into(), seed, rounds: rounds.unwrap_or(Edition::of(game).rounds) }
    }

    fn game(&self) -> Game {
        self.game.parse().expect("a run is made from a game")
    }

    fn random(&self, round: u32) -> Rng {
        Rng::with_seed(u64::from(self.seed) << 32 | u64::from(round))
    }
}

/// All the state of a run between two rounds, so that it can be saved and taken up again with the same result.
#[derive(Serialize, Deserialize)]
pub struct Trainer {
    run: Run,
    rounds_done: u32,
    adam: Adam,
}

impl Trainer {
    /// It goes on from a model, or else starts from random weights.
    pub fn new(run: Run, from: Option<&Model>) -> Trainer {
        let adam = from.map_or_else(|| Adam::new(&mut run.random(0)), |model| Adam::from_network(&model.network));
        Trainer { adam, run, rounds_done: 0 }
    }

    /// Nothing unless the checkpoint is sound, and of this run.
    pub fn resume(run: &Run, checkpoint: &[u8]) -> Option<Trainer> {
        postcard::from_bytes(checkpoint).ok().filter(|trainer: &Trainer| trainer.run == *run)
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("plain data")
    }

    pub fn rounds_done(&self) -> u32 {
        self.rounds_done
    }

    /// The result does not depend on the number of threads.
    pub fn round(&mut self) -> Tally {
        self.rounds_done += 1;
        let (game, network, mut random) = (self.run.game(), self.adam.network(), self.run.random(self.rounds_done));
        let tasks: Vec<_> = (0..DEALS / DEALS_PER_TASK).map(|_| random.fork()).collect();
        let play = |random| {
            let mut play = SelfPlay::new(game, network.clone(), random);
            (0..DEALS_PER_TASK).for_each(|_| play.play_deal());
            (play.tally, play.samples)
        };
        let (tallies, samples): (Vec<_>, Vec<_>) = tasks.into_par_iter().map(play).unzip();
        let mut samples: Vec<_> = samples.into_iter().flatten().collect();
        let rate = RATES.0 + (RATES.1 - RATES.0) * self.rounds_done as f32 / self.run.rounds as f32;
        for _ in 0..EPOCHS {
            random.shuffle(&mut samples);
            samples.chunks(BATCH).for_each(|batch| self.adam.learn(batch, rate));
        }
        tallies.into_iter().fold(Tally::default(), Tally::add)
    }

    /// The model as it stands, calibrated on this many deals.
    pub fn model(&self, deals: usize) -> Model {
        let model = self.uncalibrated();
        let calibration = calibrate::fit(&calibrate::forecasts(&model, deals, self.run.random(u32::MAX)));
        Model { calibration, ..model }
    }

    pub fn uncalibrated(&self) -> Model {
        Model { game: self.run.game(), network: self.adam.network(), calibration: calibrate::NONE }
    }
}
