//! The chance at each outset, from the network's guesses and the play-outs.
//!
//! The network's error, in logits, changes little from one outset to the next. So it is taken for a random walk along
//! the game, and the most likely walk is found: each outset then gains from its neighbours' play-outs too.

use super::outset::Outset;
use crate::editions::Edition;
use crate::model::network::{logit, sigmoid};

const SWEEPS: usize = 60;
/// How strongly each error is held to nothing, as one over a variance.
const TRUST: f32 = 0.08;
/// The variance that the error gains in a draw that empties the stock. A smaller draw adds its share.
const BY_DRAWING: f32 = 2.0;
/// The variance that it gains in a choice.
const BY_CHOOSING: f32 = 0.15;
/// The degrees of freedom of a step of the walk. They are few, since now and then it leaps.
const FREEDOM: f32 = 3.0;
/// As how many play-outs a stock counts that was played in every order.
const EXACT: f32 = 100.0;
/// While cards are hidden, no chance is given as closer than this to certain.
pub const SUREST: f32 = 0.002;

/// Two outsets that follow each other, by their places.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    /// Play-outs have shown that they differ, whatever the network says.
    pub is_broken: bool,
}

pub fn of(outsets: &[Outset], links: &[Link]) -> Vec<f32> {
    let guesses: Vec<_> = outsets.iter().map(|outset| logit(outset.guess.win.clamp(0.01, 0.99))).collect();
    let mut neighbours = vec![Vec::new(); outsets.len()];
    for &Link { from, to, is_broken } in links {
        if from != to && !is_broken && !outsets[from].is_known() && !outsets[to].is_known() {
            let (before, after) = (outsets[from].stock_left() as f32, outsets[to].stock_left() as f32);
            let usual =
                if before == after { BY_CHOOSING } else { 0.0 } + BY_DRAWING * (before - after).max(1.0) / before;
            let variance = usual + 0.2 * (guesses[from] - guesses[to]).powi(2);
            neighbours[from].push((to, variance));
            neighbours[to].push((from, variance));
        }
    }
    let tallies: Vec<_> = outsets.iter().map(Tally::of).collect();
    let mut errors = vec![0.0_f32; outsets.len()];
    for at in (0..SWEEPS).flat_map(|_| 0..outsets.len()) {
        // One step of Newton's method.
        let Tally { games, wins, handicap } = tallies[at];
        let chance = sigmoid(guesses[at] + errors[at] - handicap);
        let (mut slope, mut curve) =
            (wins - games * chance - TRUST * errors[at], games * chance * (1.0 - chance) + TRUST);
        for &(other, variance) in &neighbours[at] {
            let gap = errors[other] - errors[at];
            let pull = (FREEDOM + 1.0) / (FREEDOM * variance + gap * gap);
            (slope, curve) = (slope + pull * gap, curve + pull);
        }
        errors[at] += (slope / curve).clamp(-1.0, 1.0);
    }
    outsets.iter().zip(errors).map(|(outset, error)| corrected(outset, error)).collect()
}

/// The chance, if the network errs by so many logits.
pub fn corrected(outset: &Outset, error: f32) -> f32 {
    match outset.is_known() {
        true => outset.guess.win,
        false => sigmoid(logit(outset.guess.win.clamp(SUREST, 1.0 - SUREST)) + error).clamp(SUREST, 1.0 - SUREST),
    }
}

struct Tally {
    games: f32,
    wins: f32,
    /// What the quick player loses by its hurry, in logits.
    handicap: f32,
}

impl Tally {
    fn of(outset: &Outset) -> Tally {
        let (game, played) = (outset.position.game(), outset.ends.len() as f32);
        let weight = if outset.is_exact() { EXACT / played.max(1.0) } else { 1.0 };
        // Much of it is lost late in the game, but none on the last few cards.
        let left = outset.stock_left() as f32 / game.rules().stock_size() as f32;
        let handicap = if outset.is_exact() { 0.0 } else { Edition::of(game).handicap * left.sqrt() };
        Tally { games: weight * played, wins: weight * outset.wins(), handicap }
    }
}
