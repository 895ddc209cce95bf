//! From the network's value, which is of its own quick play, to the chance of the player at full effort.

use patience_core::Rules;
use serde::{Deserialize, Serialize};

use super::network::{Value, logit, sigmoid};

pub const TERMS: usize = 8;
/// Keeps logits finite.
const SUREST: f32 = 0.9999;

pub type Terms = [f32; TERMS];

/// The weights of a logistic regression on [`terms`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calibration(pub Terms);

impl Calibration {
    pub fn chance(&self, terms: Terms) -> f32 {
        sigmoid(terms.iter().zip(self.0).map(|(term, weight)| term * weight).sum())
    }
}

/// The logit of a win, a constant, the win itself and the progress; and each again, times the share of the stock left.
pub fn terms(Value { win, progress }: Value, rules: &Rules, stock_left: u8) -> Terms {
    let win = win.clamp(1.0 - SUREST, SUREST);
    let (logit, left) = (logit(win), f32::from(stock_left) / rules.stock_size() as f32);
    [logit, 1.0, win, progress, logit * left, left, win * left, progress * left]
}
