//! Fits the weights by self-play: search with the current weights, then learn to rank the boards on each winning
//! line above the others that the search expanded.

mod descent;
mod lessons;

use fastrand::Rng;
use patience_core::Position;

use descent::Descent;
use lessons::Lesson;
use patience_solver::internals::context::Context;
use patience_solver::internals::pass::{Pass, PassEnd};
use patience_solver::internals::plan::{DEFAULT_MEMORY, Plan};
pub use patience_solver::internals::weights::WeightsError;

/// Older lessons come from a weaker search, and are forgotten.
const LESSONS_KEPT: usize = 300_000;

pub struct Fitter {
    descent: Descent,
    lessons: Vec<Lesson>,
    random: Rng,
}

impl Fitter {
    /// Starts from the text of a weights file.
    pub fn new(weights: &str) -> Result<Fitter, WeightsError> {
        Ok(Fitter { descent: Descent::new(&weights.parse()?), lessons: Vec::new(), random: Rng::with_seed(1) })
    }

    /// Makes a pass at each width until one wins, and keeps its lessons. Returns whether one did.
    /// It gives up on the deal if the nth pass gets fewer than `least_home[n]` cards home.
    pub fn play(&mut self, position: &Position, widths: &[u16], least_home: &[usize]) -> bool {
        let mut context = Context::with_weights(position, self.descent.weights());
        for (nth, &width) in widths.iter().enumerate() {
            let mut pass = Pass::new(Plan::new(width.into(), &context, DEFAULT_MEMORY), &context);
            if let Some(PassEnd::Won) = pass.run(&mut context, u64::MAX) {
                self.lessons.extend(lessons::from_win(&pass, &context, &mut self.random));
                return true;
            }
            if least_home.get(nth).is_some_and(|&least| context.end(&pass.best_steps()).cards_home() < least) {
                break;
            }
        }
        false
    }

    /// Goes over the lessons once, and returns the mean loss.
    pub fn learn(&mut self) -> f32 {
        self.lessons.drain(..self.lessons.len().saturating_sub(LESSONS_KEPT));
        self.descent.learn(&self.lessons, &mut self.random)
    }

    /// The text of a weights file.
    pub fn weights(&self) -> String {
        self.descent.to_string()
    }
}
