//! A choice against the fair player's, played out on the same orders of the stock until the two stand apart.

use patience_core::Family;

use super::outset::Outset;
use super::scale::{CARDS_WEIGHT, DOUBT, MISTAKE, SLIM};
use crate::model::network::Value;

/// The fewest pairs of play-outs that can confirm an error, and that can clear a choice.
const LEAST_PAIRS: (usize, usize) = (24, 8);
/// The standard errors by which a cost must stand above nothing to be an error, and above a doubt to be a mistake.
/// A game has many choices and each is looked at many times, so these are strict.
const SURE: (f32, f32) = (2.6, 2.4);
/// A choice is cleared once a cost this large is two standard deviations off.
const RULED_OUT: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Cleared,
    /// It costs something.
    Costly,
    /// It costs more than a doubtful move does.
    Serious,
}

/// Between two outsets, by their places.
#[derive(Clone, Copy)]
pub struct Contest {
    pub best: usize,
    pub chosen: usize,
    pub ruling: Option<Ruling>,
    /// If the ruling went by the cards that get home, the share of the pack that the choice costs.
    pub share_lost: Option<f32>,
}

/// Of what a choice costs.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub mean: f32,
    pub error: f32,
}

impl Estimate {
    fn with(self, other: Estimate) -> Estimate {
        let (own, others) = (self.error.powi(2), other.error.powi(2));
        Estimate {
            mean: (self.mean * others + other.mean * own) / (own + others),
            error: (own * others / (own + others)).sqrt(),
        }
    }
}

impl Contest {
    pub fn new(best: usize, chosen: usize, ruling: Option<Ruling>) -> Contest {
        Contest { best, chosen, ruling, share_lost: None }
    }

    pub fn cards_lost(&self, outsets: &[Outset]) -> Option<u8> {
        let cards = outsets[self.best].position.rules().card_count() as f32;
        self.share_lost.map(|share| (share * cards).round() as u8)
    }

    fn is_for_cards(&self, outsets: &[Outset]) -> bool {
        let best = &outsets[self.best];
        best.position.game().family() == Family::Darwin && best.level() < SLIM
    }

    /// How much better one end is than another.
    fn gain(&self, outsets: &[Outset]) -> fn(Value, Value) -> f32 {
        match self.is_for_cards(outsets) {
            true => |best, chosen| CARDS_WEIGHT * (best.progress - chosen.progress),
            false => |best, chosen| best.win - chosen.win,
        }
    }

    pub fn pairs(&self, outsets: &[Outset]) -> usize {
        outsets[self.best].ends.len().min(outsets[self.chosen].ends.len())
    }

    /// By the play-outs alone.
    fn measured(&self, outsets: &[Outset]) -> Option<Estimate> {
        let (best, chosen, pairs) = (&outsets[self.best], &outsets[self.chosen], self.pairs(outsets) as f32);
        let gain = self.gain(outsets);
        let gains = || best.ends.iter().zip(&chosen.ends).map(|(&best, &chosen)| gain(best, chosen));
        let mean = gains().sum::<f32>() / pairs;
        // As if half a pair more had differed, since a few alike do not show that all are.
        let squares = gains().map(|gain| (gain - mean).powi(2)).sum::<f32>() + 0.5;
        let error = if best.is_exact() && chosen.is_exact() { 0.02 } else { squares.sqrt() / pairs };
        (pairs > 0.0).then_some(Estimate { mean, error })
    }

    /// By the network alone. It errs most where the game is open, and where little of the stock is left.
    fn guessed(&self, outsets: &[Outset]) -> Estimate {
        let (best, chosen) = (&outsets[self.best], &outsets[self.chosen]);
        let (middle, cost) = (best.level().midpoint(chosen.level()), self.gain(outsets)(best.guess, chosen.guess));
        let doubt = (middle * (1.0 - middle)).sqrt() * (0.16 + 0.4 / (best.stock_left() as f32).sqrt());
        Estimate { mean: cost, error: 0.02 + doubt + 0.5 * cost.abs() }
    }

    pub fn cost(&self, outsets: &[Outset]) -> Estimate {
        let guessed = self.guessed(outsets);
        self.measured(outsets).map_or(guessed, |measured| measured.with(guessed))
    }

    /// How much more play-outs might find. None if there is nothing left to play.
    pub fn urgency(&self, outsets: &[Outset]) -> Option<f32> {
        let Estimate { mean, error } = self.cost(outsets);
        let is_open = self.ruling.is_none() && self.pairs(outsets) < outsets[self.best].orders;
        is_open.then_some((mean + 2.0 * error - DOUBT) * error)
    }

    /// Rules if the play-outs so far allow it, or if they are the `last`. Where they cannot tell, the choice is cleared.
    pub fn rule(&mut self, outsets: &[Outset], last: bool) {
        if self.ruling.is_some() {
            return;
        }
        let (pairs, orders, cost) = (self.pairs(outsets), outsets[self.best].orders, self.cost(outsets));
        let last = last || pairs == orders;
        let found = self.measured(outsets).filter(|_| pairs >= LEAST_PAIRS.0.min(orders));
        let is_costly = found.is_some_and(|it| it.mean >= DOUBT && it.mean >= SURE.0 * it.error);
        let is_serious = found.is_some_and(|it| it.mean >= MISTAKE && it.mean - SURE.1 * it.error >= DOUBT);
        let is_small = pairs >= LEAST_PAIRS.1 && cost.mean + 2.0 * cost.error < RULED_OUT;
        self.ruling = match (is_costly, is_serious) {
            (true, true) => Some(Ruling::Serious),
            (true, false) => (last || is_small).then_some(Ruling::Costly),
            (false, _) => (last || is_small).then_some(Ruling::Cleared),
        };
        let is_faulted = self.ruling.is_some() && is_costly && self.is_for_cards(outsets);
        self.share_lost = found.filter(|_| is_faulted).map(|it| it.mean / CARDS_WEIGHT);
    }
}
