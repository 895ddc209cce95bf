//! Fits the weights by self-play: search with the current weights, then learn to rank the boards on each winning
//! line above the others that the search expanded. The `fit` example is its command line.

mod lessons;
mod model;

use fastrand::Rng;
use patience_core::{Column, Deal, Pile, Position, SetupError};

use crate::context::Context;
use crate::pass::{Outcome, Pass};
use crate::plan::{DEFAULT_MEMORY, Plan};
use crate::weights::Weights;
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
    pub fn new(weights: &str) -> Fitter {
        Fitter { model: Model::new(&Weights::read(weights)), lessons: Vec::new(), random: Rng::with_seed(1) }
    }

    /// Makes a pass at each width until one wins, and keeps its lessons. Returns whether one did.
    /// The deal's `head_start` lowest cards start at home, for games that are too seldom won to learn from.
    pub fn play(&mut self, deal: Deal, head_start: usize, widths: &[u16]) -> Result<bool, SetupError> {
        let position = with_head_start(&deal.position(), head_start, &mut self.random)?;
        let mut context = Context::with_weights(&position, self.model.weights());
        for &width in widths {
            let mut pass = Pass::new(Plan::new(width.into(), &context, DEFAULT_MEMORY), &context);
            if let Some(Outcome::Won) = pass.run(&mut context, u64::MAX) {
                self.lessons.extend(lessons::from_win(&pass, &context, &mut self.random));
                return Ok(true);
            }
        }
        Ok(false)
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

fn with_head_start(position: &Position, count: usize, random: &mut Rng) -> Result<Position, SetupError> {
    let mut lowest: Vec<_> = position.piles().flat_map(|pile| position.pile(pile)).collect();
    random.shuffle(&mut lowest);
    lowest.sort_by_key(|card| card.face().rank);
    lowest.truncate(count);
    let rest =
        |pile| position.pile(pile).iter().filter(|card| !lowest.contains(card)).map(|card| card.face()).collect();
    let columns: Vec<Vec<_>> = Column::all().map(Pile::from).map(rest).collect();
    Position::from_piles(position.game(), &columns, &rest(Pile::Stock), &[])
}
