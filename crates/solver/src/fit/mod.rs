//! Fits the weights by self-play: search with the current weights, then learn to rank the boards on each winning
//! line above the others that the search expanded. The `fit` example is its command line.

mod lessons;
mod model;

use fastrand::Rng;
use patience_core::Position;

pub use crate::eval::weights::WeightsError;
use crate::search::context::Context;
use crate::search::pass::{Outcome, Pass};
use crate::search::plan::{DEFAULT_MEMORY, Plan};
use crate::search::quick::cards_home;
use lessons::Lesson;
use model::Model;

/// Older lessons come from a weaker search, and are forgotten.
const LESSONS_KEPT: usize = 300_000;

pub struct Fitter {
    model: Model,
    lessons: Vec<Lesson>,
    random: Rng,
}

impl Fitter {
    /// Starts from the text of a weights file.
    pub fn new(weights: &str) -> Result<Fitter, WeightsError> {
        Ok(Fitter { model: Model::new(&weights.parse()?), lessons: Vec::new(), random: Rng::with_seed(1) })
    }

    /// Makes a pass at each width until one wins, and keeps its lessons. Returns whether one did.
    /// It gives up on the deal if the nth pass gets fewer than `least_home[n]` cards home.
    pub fn play(&mut self, position: &Position, widths: &[u16], least_home: &[usize]) -> bool {
        let mut context = Context::with_weights(position, self.model.weights());
        for (nth, &width) in widths.iter().enumerate() {
            let mut pass = Pass::new(Plan::new(width.into(), &context, DEFAULT_MEMORY), &context);
            if let Some(Outcome::Won) = pass.run(&mut context, u64::MAX) {
                self.lessons.extend(lessons::from_win(&pass, &context, &mut self.random));
                return true;
            }
            if least_home.get(nth).is_some_and(|&least| cards_home(position, &pass, &context) < least) {
                break;
            }
        }
        false
    }

    /// Goes over the lessons once, and returns the mean loss.
    pub fn learn(&mut self) -> f32 {
        self.lessons.drain(..self.lessons.len().saturating_sub(LESSONS_KEPT));
        self.model.learn(&self.lessons, &mut self.random)
    }

    /// The text of a weights file.
    pub fn weights(&self) -> String {
        self.model.to_string()
    }
}
