//! The weights as real numbers, and their gradient descent on a softmax loss.

use std::fmt;

use fastrand::Rng;

use super::lessons::Lesson;
use patience_solver::internals::features::{COUNT, GROUPS};
use patience_solver::internals::forecast::PHASES;
use patience_solver::internals::weights::{UNIT, Weights};

/// The step size at the start of a round. It falls to nothing by the end.
const RATE: f32 = 0.002;
/// The share of a correction that spills into the next phase, half of that into the one after, and so on.
const SPILL: f32 = 0.5;
/// Once in so many lessons, weights are pulled toward 0 and toward their mean over the phases, this strongly.
const SHRINK_EVERY: usize = 256;
const PULL_TO_ZERO: f32 = 0.2;
const PULL_TO_MEAN: f32 = 2.0;
/// Keeps the exponential finite.
const WIDEST_MARGIN: f32 = 30.0;

pub struct Descent([[f32; COUNT]; PHASES]);

impl Descent {
    pub fn new(weights: &Weights) -> Descent {
        Descent(weights.0.map(|row| row.map(|weight| f32::from(weight) / UNIT as f32)))
    }

    pub fn weights(&self) -> Weights {
        Weights(Box::new(self.0.map(|row| row.map(|weight| (weight * UNIT as f32).round() as i16))))
    }

    pub fn learn(&mut self, lessons: &[Lesson], random: &mut Rng) -> f32 {
        let mut loss = 0.0;
        for done in 0..lessons.len() {
            let rate = RATE * (1.0 - done as f32 / lessons.len() as f32);
            if done % SHRINK_EVERY == 0 {
                self.shrink(rate);
            }
            loss += self.correct(&lessons[random.usize(..lessons.len())], rate);
        }
        loss / lessons.len().max(1) as f32
    }

    fn shrink(&mut self, rate: f32) {
        for feature in 0..COUNT {
            let mean = self.0.iter().map(|row| row[feature]).sum::<f32>() / PHASES as f32;
            for row in &mut self.0 {
                row[feature] -= rate * (PULL_TO_ZERO * row[feature] + PULL_TO_MEAN * (row[feature] - mean));
            }
        }
    }

    /// Returns the loss before the correction.
    fn correct(&mut self, Lesson { phase, rivals }: &Lesson, rate: f32) -> f32 {
        let term = |&(feature, by): &(u16, i16)| self.0[*phase][usize::from(feature)] * f32::from(by);
        let odds: Vec<_> =
            rivals.iter().map(|rival| rival.iter().map(term).sum::<f32>().min(WIDEST_MARGIN).exp()).collect();
        let total = 1.0 + odds.iter().sum::<f32>();
        for (other, row) in self.0.iter_mut().enumerate() {
            let rate = rate * SPILL.powi(other.abs_diff(*phase) as i32);
            for (rival, odds) in rivals.iter().zip(&odds) {
                rival
                    .iter()
                    .for_each(|&(feature, by)| row[usize::from(feature)] -= rate * odds / total * f32::from(by));
            }
        }
        total.ln()
    }
}

impl fmt::Display for Descent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (weights, mut start) = (self.weights(), 0);
        for &(name, len) in GROUPS {
            for (phase, row) in weights.0.iter().enumerate() {
                write!(f, "{name} {phase}")?;
                row[start..start + len].iter().try_for_each(|weight| write!(f, " {weight}"))?;
                writeln!(f)?;
            }
            start += len;
        }
        Ok(())
    }
}
