//! Gradient descent on the cross-entropy of both outputs, by Kingma and Ba's Adam.
//!
//! Hundreds of features apply to every board, so a step that moves them all alike would swamp the hidden units.
//! The descent therefore works on features less their means, and the means go into the network's bias.

use std::array::from_fn;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_with::{As, Same};

use super::self_play::Sample;
use patience_coach::internals::features;
use patience_coach::internals::network::{HIDDEN, Head, LEAK, Network, Row, Sums, WEIGHT_STEP};

/// How much is kept at each step of the running mean of a gradient, of its square, and of a feature.
const KEEP_MEAN: f32 = 0.9;
const KEEP_SQUARE: f32 = 0.999;
const KEEP_FEATURE: f32 = 0.99;
/// Keeps rare features from leaping.
const LEAST_SPREAD: f32 = 0.01;
/// Keeps the running means of unused features from becoming subnormal, which is slow.
const TINY: f32 = 1e-20;
/// The steps over which the rate rises from nothing, while the running means fill.
const WARM_UP: f32 = 300.0;
/// The share of each weight that is lost at each step, as a multiple of the rate.
const DECAY: f32 = 0.02;
/// What a byte of the model's file can hold.
const LARGEST_INPUT: f32 = i8::MAX as f32 * WEIGHT_STEP;

/// A number for each of a network's weights, at full precision.
#[derive(Serialize, Deserialize)]
struct Weights {
    #[serde(with = "As::<Vec<[Same; HIDDEN]>>")]
    inputs: Vec<Row>,
    head: Head,
}

impl Weights {
    fn zero() -> Weights {
        Weights { inputs: vec![[0.0; _]; features::COUNT], head: Head { bias: [0.0; _], outputs: [[[0.0; _]; _]; _] } }
    }

    fn rows(&mut self) -> impl Iterator<Item = &mut Row> {
        self.inputs.iter_mut().chain(self.head.rows())
    }

    fn add_gradient(&self, Sample { features, phase, target }: &Sample, gradient: &mut Weights) {
        let mut sums = [0.0; HIDDEN];
        for &feature in features {
            add_scaled(&mut sums, &self.inputs[usize::from(feature)], 1.0);
        }
        let hidden = self.head.hidden(sums);
        let value = self.head.value(&hidden, *phase);
        let mut by_unit = [0.0; HIDDEN];
        for (output, error) in [value.win - target.win, value.progress - target.progress].into_iter().enumerate() {
            add_scaled(&mut gradient.head.outputs[*phase][output], &hidden, error);
            add_scaled(&mut by_unit, &self.head.outputs[*phase][output], error);
        }
        let mut by_sum = from_fn(|unit| by_unit[unit] * if hidden[unit] > 0.0 { 1.0 } else { LEAK });
        by_sum[0] = 0.0;
        add_scaled(&mut gradient.head.bias, &by_sum, 1.0);
        features.iter().for_each(|&feature| add_scaled(&mut gradient.inputs[usize::from(feature)], &by_sum, 1.0));
    }
}

#[derive(Serialize, Deserialize)]
pub struct Adam {
    weights: Weights,
    mean: Weights,
    square: Weights,
    feature_means: Vec<f32>,
    steps: u32,
}

impl Adam {
    pub fn new(random: &mut Rng) -> Adam {
        let mut weights = Weights::zero();
        let mut scatter = |row: &mut Row, spread: f32| row.fill_with(|| spread * (2.0 * random.f32() - 1.0));
        weights.inputs.iter_mut().for_each(|row| scatter(row, 0.01));
        weights.head.rows().for_each(|row| scatter(row, 0.2));
        Adam::with(weights)
    }

    /// Goes on from what a network has learnt.
    pub fn from_network(network: &Network) -> Adam {
        let inputs = network.inputs.iter().map(|row| row.0.map(|steps| f32::from(steps) * WEIGHT_STEP)).collect();
        Adam::with(Weights { inputs, head: network.head.clone() })
    }

    fn with(weights: Weights) -> Adam {
        let feature_means = vec![0.0; features::COUNT];
        Adam { weights, mean: Weights::zero(), square: Weights::zero(), feature_means, steps: 0 }
    }

    /// With its inputs rounded, and its bias making up for that on the mean board.
    pub fn network(&self) -> Network {
        let mut head = self.weights.head.clone();
        let rounded = |(row, &mean): (&Row, &f32)| {
            let steps = row.map(|weight| (weight / WEIGHT_STEP).round());
            add_scaled(&mut head.bias, &from_fn(|unit| row[unit] - steps[unit] * WEIGHT_STEP), mean);
            Sums(steps.map(|steps| steps as i16))
        };
        Network { inputs: self.weights.inputs.iter().zip(&self.feature_means).map(rounded).collect(), head }
    }

    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        self.steps += 1;
        self.follow_features(batch);
        let mut gradient = Weights::zero();
        batch.iter().for_each(|sample| self.weights.add_gradient(sample, &mut gradient));
        for (row, mean) in gradient.inputs.iter_mut().zip(&self.feature_means) {
            add_scaled(row, &gradient.head.bias, -mean);
        }
        self.shift_bias(1.0);
        let rate = rate * (self.steps as f32 / WARM_UP).min(1.0);
        let moments = self.mean.rows().zip(self.square.rows());
        for ((weights, gradients), (means, squares)) in self.weights.rows().zip(gradient.rows()).zip(moments) {
            let (old, gradients) = (*weights, *gradients);
            *means = from_fn(|unit| KEEP_MEAN * means[unit] + (1.0 - KEEP_MEAN) * gradients[unit] + TINY);
            *squares =
                from_fn(|unit| KEEP_SQUARE * squares[unit] + (1.0 - KEEP_SQUARE) * gradients[unit].powi(2) + TINY);
            *weights = from_fn(|unit| {
                old[unit] - rate * (DECAY * old[unit] + means[unit] / (squares[unit].sqrt() + LEAST_SPREAD))
            });
        }
        for weight in self.weights.inputs.as_flattened_mut() {
            *weight = weight.clamp(-LARGEST_INPUT, LARGEST_INPUT);
        }
        self.shift_bias(-1.0);
    }

    fn follow_features(&mut self, batch: &[Sample]) {
        let share = (1.0 - KEEP_FEATURE).max(1.0 / self.steps as f32);
        self.feature_means.iter_mut().for_each(|mean| *mean = *mean * (1.0 - share) + TINY);
        let each = share / batch.len() as f32;
        batch.iter().flat_map(|sample| &sample.features).for_each(|&at| self.feature_means[usize::from(at)] += each);
    }

    /// Adds to the bias what the mean board's features add up to, times `sign`.
    fn shift_bias(&mut self, sign: f32) {
        for (row, mean) in self.weights.inputs.iter().zip(&self.feature_means) {
            add_scaled(&mut self.weights.head.bias, row, sign * mean);
        }
    }
}

#[inline]
fn add_scaled(sums: &mut Row, row: &Row, factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += factor * term);
}
