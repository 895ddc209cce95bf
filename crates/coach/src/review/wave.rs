//! Which play-outs come next. A wave is planned only when the last is complete, so a review does not depend on who
//! runs its tasks, or in which order.

use super::contest::Contest;
use super::outset::Outset;
use super::task::Batch;

/// The play-outs of a task, and half as many where the stock has more cards than this, so that it takes some 30 ms.
const BATCH: usize = 8;
const LONG_GAME: usize = 25;
/// The most contests in a wave, and the most outsets that are played for the sake of their chance.
const CONTESTS: usize = 5;
const CHANCES: usize = 5;
/// A chance is left alone once its own play-outs give it a standard error this small.
const SETTLED: f32 = 0.03;

/// `shown` are the places of the outsets whose chances the review shows.
pub fn plan(outsets: &[Outset], contests: &[Contest], chances: &[f32], shown: &[usize]) -> Vec<Batch> {
    let mut wanted = Vec::new();
    for contest in most_urgent(contests.iter().filter_map(|it| Some((it.urgency(outsets)?, it))), CONTESTS) {
        let lags = |&place: &usize| outsets[place].ends.len() == contest.pairs(outsets);
        wanted.extend([contest.best, contest.chosen].into_iter().filter(lags));
    }
    let open = shown.iter().filter(|place| !wanted.contains(place));
    let unsure = open.filter_map(|&place| Some((uncertainty(&outsets[place], chances[place], place)?, place)));
    wanted.extend(most_urgent(unsure, CHANCES));
    wanted.sort_unstable();
    wanted.dedup();
    let batch = |outset: usize| {
        let Outset { ends, orders, .. } = &outsets[outset];
        let size = if outsets[outset].stock_left() > LONG_GAME { BATCH / 2 } else { BATCH };
        Batch { outset, orders: ends.len()..(ends.len() + size).min(*orders) }
    };
    wanted.into_iter().map(batch).collect()
}

fn most_urgent<T>(all: impl Iterator<Item = (f32, T)>, count: usize) -> Vec<T> {
    let mut all: Vec<_> = all.collect();
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    all.into_iter().take(count).map(|(_, it)| it).collect()
}

/// What another batch would gain, for its cost.
fn uncertainty(outset: &Outset, chance: f32, place: usize) -> Option<f32> {
    let (played, spread) = (outset.ends.len(), (chance * (1.0 - chance)).max(0.015));
    // Among equals, every fourth goes first, so that the first waves cover the whole game.
    let lead = if played == 0 && place.is_multiple_of(4) { 3.0 } else { 1.0 };
    let is_open = played < outset.orders && spread > SETTLED.powi(2) * played as f32;
    is_open.then(|| lead * spread.sqrt() / ((played + BATCH) as f32).powi(2) / (outset.stock_left() + 4) as f32)
}
