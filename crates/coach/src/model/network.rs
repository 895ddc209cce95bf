//! The value of a board just before a draw: features into one hidden layer, and from there to two outputs.

use patience_core::Rules;
use serde::{Deserialize, Serialize};

pub const HIDDEN: usize = 32;
/// Each part of the stock has outputs of its own.
pub const PHASES: usize = 6;
/// The logit of a win, and that of the share of cards home at the end.
pub const OUTPUTS: usize = 2;
/// The slope of a hidden unit below zero. With none, a unit that stays there would stop learning.
pub const LEAK: f32 = 0.1;
/// The features' weights are whole multiples of this, which makes their file small and their sums quick and exact.
pub const WEIGHT_STEP: f32 = 1.0 / 256.0;

pub type Row = [f32; HIDDEN];
/// In steps. A board has too few features to overflow them, unless the weights are absurd.
pub type Sums = [i16; HIDDEN];

#[derive(Clone, PartialEq)]
pub struct Network {
    /// By feature.
    pub inputs: Vec<Sums>,
    pub head: Head,
}

/// All that follows the sums of the features' weights.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub bias: Row,
    pub outputs: [[Row; OUTPUTS]; PHASES],
}

/// How a game is expected to end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    pub win: f32,
    /// The share of the cards that get home. It tells better from worse where a win is far off.
    pub progress: f32,
}

impl Value {
    /// What play maximises.
    pub fn score(self) -> f32 {
        self.win.midpoint(self.progress)
    }

    /// This share of the way to `other`.
    #[cfg(feature = "workshop")]
    pub fn toward(self, other: Value, share: f32) -> Value {
        let mix = |from: f32, to: f32| from + share * (to - from);
        Value { win: mix(self.win, other.win), progress: mix(self.progress, other.progress) }
    }
}

impl Network {
    pub fn sum(&self, features: &[u16]) -> Sums {
        let mut sums = Sums::default();
        for &feature in features {
            add(&mut sums, &self.inputs[usize::from(feature)]);
        }
        sums
    }

    pub fn value(&self, sums: Sums, phase: usize) -> Value {
        self.head.value(&self.head.hidden(sums.map(|sum| f32::from(sum) * WEIGHT_STEP)), phase)
    }
}

#[inline]
pub fn add(sums: &mut Sums, terms: &Sums) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum = sum.wrapping_add(term));
}

impl Head {
    /// The first unit is fixed at 1, as the outputs' bias.
    pub fn hidden(&self, sums: Row) -> Row {
        let mut hidden: Row = std::array::from_fn(|unit| sums[unit] + self.bias[unit]);
        hidden[0] = 1.0;
        hidden.map(|sum| sum.max(LEAK * sum))
    }

    pub fn value(&self, hidden: &Row, phase: usize) -> Value {
        let output = |weights: &Row| sigmoid(hidden.iter().zip(weights).map(|(unit, weight)| unit * weight).sum());
        let [win, progress] = self.outputs[phase].each_ref().map(output);
        Value { win, progress }
    }

    pub fn rows(&mut self) -> impl Iterator<Item = &mut Row> {
        self.outputs.as_flattened_mut().iter_mut().chain([&mut self.bias])
    }
}

/// For a stock that is not empty.
pub fn phase(rules: &Rules, stock_left: u8) -> usize {
    ((usize::from(stock_left) - 1) * PHASES / rules.stock_size()).min(PHASES - 1)
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}
