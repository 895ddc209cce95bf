//! The value of a board just before a draw: features into one hidden layer, and from there to two outputs.

use patience_core::Rules;
use serde::{Deserialize, Serialize};
use serde_with::{As, Same};

pub const HIDDEN: usize = 64;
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
/// They start a cache line, since fetching them is most of the network's work.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct Sums(pub [i16; HIDDEN]);

#[derive(Clone, PartialEq)]
pub struct Network {
    /// By feature.
    pub inputs: Vec<Sums>,
    pub head: Head,
}

/// All that follows the sums of the features' weights.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Head {
    #[serde(with = "As::<[Same; HIDDEN]>")]
    pub bias: Row,
    #[serde(with = "As::<[[[Same; HIDDEN]; OUTPUTS]; PHASES]>")]
    pub outputs: [[Row; OUTPUTS]; PHASES],
}

/// How a game is expected to end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    pub fn toward(self, other: Value, share: f32) -> Value {
        let mix = |from: f32, to: f32| from + share * (to - from);
        Value { win: mix(self.win, other.win), progress: mix(self.progress, other.progress) }
    }
}

impl Network {
    pub fn sum(&self, features: &[u16]) -> Sums {
        let mut sums = Sums([0; _]);
        for &feature in features {
            add(&mut sums, &self.inputs[usize::from(feature)]);
        }
        sums
    }

    pub fn value(&self, sums: &Sums, phase: usize) -> Value {
        self.head.value(&self.head.hidden(sums.0.map(|sum| f32::from(sum) * WEIGHT_STEP)), phase)
    }
}

#[inline]
pub fn add(sums: &mut Sums, terms: &Sums) {
    sums.0.iter_mut().zip(&terms.0).for_each(|(sum, &term)| *sum = sum.wrapping_add(term));
}

impl Head {
    /// The first unit is fixed at 1, as the outputs' bias.
    pub fn hidden(&self, sums: Row) -> Row {
        let mut hidden: Row = std::array::from_fn(|unit| sums[unit] + self.bias[unit]);
        hidden[0] = 1.0;
        hidden.map(|sum| sum * if sum > 0.0 { 1.0 } else { LEAK })
    }

    pub fn value(&self, hidden: &Row, phase: usize) -> Value {
        let [win, progress] = self.outputs[phase].each_ref().map(|weights| sigmoid(dot(hidden, weights)));
        Value { win, progress }
    }

    pub fn rows(&mut self) -> impl Iterator<Item = &mut Row> {
        self.outputs.as_flattened_mut().iter_mut().chain([&mut self.bias])
    }
}

/// Eight sums side by side, which the compiler can vectorise without changing the result.
fn dot(left: &Row, right: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + left[lane] * right[lane]);
    }
    lanes.iter().sum()
}

/// For a stock that is not empty.
pub fn phase(rules: &Rules, stock_left: u8) -> usize {
    ((usize::from(stock_left) - 1) * PHASES / rules.stock_size()).min(PHASES - 1)
}

pub fn logit(chance: f32) -> f32 {
    libm::logf(chance / (1.0 - chance))
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}
