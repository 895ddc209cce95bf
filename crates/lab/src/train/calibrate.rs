//! Fits the player's chances to how its games at full effort really end, and measures how well they fit.

use fastrand::Rng;
use rayon::prelude::*;

use super::starts;
use crate::editions::Edition;
use patience_coach::Model;
use patience_coach::internals::calibration::{Calibration, TERMS, Terms};
use patience_coach::internals::turn::TurnSearch;
use patience_coach::{Effort, Player};

/// Takes the network's word.
pub(super) const NONE: Calibration = Calibration([1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
/// How strongly the fit is held to `NONE`, which matters only with few games.
const RIDGE: f64 = 1.0;
const NEWTON_STEPS: usize = 25;

/// A chance that the player gave while some of the stock was unseen, and how that game ended.
pub struct Forecast {
    terms: Terms,
    pub chance: f32,
    pub won: bool,
    /// Tells games apart. Forecasts of one game share their fate, so it is games that count as evidence.
    pub game: u64,
}

/// Deals are picked as in training, so that high chances occur in Darwin too. They are picked by their view, and
/// the stock is shuffled afterwards, so no luck is selected.
pub fn forecasts(model: &Model, deals: usize, mut random: Rng) -> Vec<Forecast> {
    let randoms: Vec<_> = (0..deals).map(|_| random.fork()).collect();
    let play = |(player, search): &mut _, mut random| forecasts_of_deal(player, search, &mut random);
    randoms
        .into_par_iter()
        .map_init(|| (Player::new(model), TurnSearch::new(model.game.rules(), model.network.clone())), play)
        .flatten_iter()
        .collect()
}

fn forecasts_of_deal(player: &mut Player, search: &mut TurnSearch, random: &mut Rng) -> Vec<Forecast> {
    let (game, mut forecasts) = (player.game(), Vec::new());
    let Edition { swaps, returns, .. } = Edition::of(game);
    let mut choices = vec![(0.0, starts::dealt(game, swaps, search, random).view())];
    for _ in 0..=returns {
        let Some((_, view)) = choices.drain(..).max_by(|a, b| f32::total_cmp(&a.0, &b.0)) else { break };
        let (id, mut made) = (random.u64(..), Vec::new());
        let played = player.play_with(&view.imagine(|stock| random.shuffle(stock)), |player, view| {
            let (plan, terms) = player.plan_with_terms(view, Effort::FULL);
            made.extend(terms.map(|terms| (terms, plan.chance)));
            choices.extend((terms.is_some() && plan.chance < 0.7).then(|| (plan.chance, view.clone())));
            plan
        });
        forecasts.extend(made.into_iter().map(|(terms, chance)| Forecast { terms, chance, won: played.won, game: id }));
    }
    forecasts
}

/// Logistic regression, by Newton's method.
pub(super) fn fit(forecasts: &[Forecast]) -> Calibration {
    let mut fitted = NONE;
    for _ in 0..NEWTON_STEPS {
        // Each row has the second derivatives, and then the first.
        let mut system = [[0.0; TERMS + 1]; TERMS];
        for (at, row) in system.iter_mut().enumerate() {
            (row[at], row[TERMS]) = (RIDGE, RIDGE * f64::from(fitted.0[at] - NONE.0[at]));
        }
        for Forecast { terms, won, .. } in forecasts {
            let (chance, terms) = (f64::from(fitted.chance(*terms)), terms.map(f64::from));
            for (row, term) in system.iter_mut().zip(terms) {
                row.iter_mut().zip(terms).for_each(|(cell, other)| *cell += chance * (1.0 - chance) * term * other);
                row[TERMS] += (chance - f64::from(*won)) * term;
            }
        }
        // Half steps, since whole ones can overshoot from a poor start.
        fitted.0.iter_mut().zip(solve(system)).for_each(|(weight, step)| *weight -= step as f32 / 2.0);
    }
    fitted
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut system: [[f64; TERMS + 1]; TERMS]) -> [f64; TERMS] {
    for at in 0..TERMS {
        let pivot = system[at].map(|cell| cell / system[at][at]);
        system = system.map(|row| std::array::from_fn(|column| row[column] - row[at] * pivot[column]));
        system[at] = pivot;
    }
    system.map(|row| row[TERMS])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_weights_that_made_the_results() {
        let (truth, mut random) = (Calibration([0.7, 0.5, -1.0, 0.0, 0.3, -0.4, 1.5, 0.2]), Rng::with_seed(1));
        let forecast = |game| {
            let terms = std::array::from_fn(|_| 2.0 * random.f32() - 1.0);
            Forecast { terms, chance: 0.0, won: random.f32() < truth.chance(terms), game }
        };
        let fitted = fit(&(0..20_000).map(forecast).collect::<Vec<_>>());
        assert!(fitted.0.iter().zip(truth.0).all(|(found, true_one)| (found - true_one).abs() < 0.1), "{fitted:?}");
    }
}
