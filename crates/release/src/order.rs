//! gzip remembers only the last 32 kB, so a program shrinks when functions that are alike lie together.

use std::collections::{BTreeSet, HashMap, VecDeque};

/// Functions are alike as far as they share runs of this many bytes.
const RUN: usize = 6;
/// How far back a likeness counts.
const WINDOW: usize = 24_000;

/// The `chosen` of the bodies, each next one being the most like those just before it.
pub fn by_likeness(bodies: &[&[u8]], chosen: &[usize]) -> Vec<usize> {
    let runs: Vec<BTreeSet<_>> = bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders = HashMap::<_, Vec<usize>>::new();
    for &body in chosen {
        runs[body].iter().for_each(|run| holders.entry(run).or_default().push(body));
    }

    let (mut likeness, mut in_window) = (vec![0_i64; bodies.len()], HashMap::<_, i64>::new());
    let mut count = |body: usize, change: i64, likeness: &mut [i64]| {
        for run in &runs[body] {
            let times = in_window.entry(run).or_default();
            *times += change;
            // Only a run's coming into the window, or leaving it, matters; and a rare run matters more.
            if *times == change.max(0) {
                let weight = 10_000 / (holders[run].len() as i64).isqrt();
                holders[run].iter().for_each(|&holder| likeness[holder] += change * weight);
            }
        }
    };
    let (mut left, mut order, mut window) = (chosen.to_vec(), Vec::new(), VecDeque::new());
    while let Some(best) = (0..left.len()).max_by_key(|&at| likeness[left[at]] / (runs[left[at]].len() as i64 + 4)) {
        let body = left.remove(best);
        order.push(body);
        window.push_back(body);
        count(body, 1, &mut likeness);
        while window.iter().map(|&body| bodies[body].len()).sum::<usize>() > WINDOW {
            window.pop_front().into_iter().for_each(|oldest| count(oldest, -1, &mut likeness));
        }
    }
    order
}
