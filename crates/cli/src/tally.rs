//! The results of a run, summed up.

use std::fmt;
use std::time::Instant;

use patience_catalogue::Difficulty;
use patience_solver::Verdict;

use crate::folder::Proved;

pub struct Tally {
    started: Instant,
    line_lengths: Vec<usize>,
    lost: usize,
    unknown: usize,
    nodes: u64,
}

impl Tally {
    pub fn start() -> Tally {
        Tally { started: Instant::now(), line_lengths: Vec::new(), lost: 0, unknown: 0, nodes: 0 }
    }

    pub fn add(&mut self, verdict: &Verdict, nodes: u64) {
        match verdict {
            Verdict::Won(line) => self.line_lengths.push(line.len()),
            Verdict::Lost => self.lost += 1,
            Verdict::Unknown => self.unknown += 1,
        }
        self.nodes += nodes;
    }
}

/// The standard deviations to each side that hold 95% of a normal distribution.
pub const Z_95: f64 = 1.96;

/// Wilson's 95% interval for a share, in percent.
fn interval(count: f64, total: f64) -> (f64, f64) {
    let square = Z_95 * Z_95;
    let spread = Z_95 * (count * (total - count) / total + square / 4.0).sqrt();
    let bound = |spread: f64| (100.0 * (count + square / 2.0 + spread) / (total + square)).max(0.0);
    (bound(-spread), bound(spread))
}

/// So many of so many. It is written as a percentage with its interval.
#[derive(Clone, Copy, Default)]
pub struct Share {
    pub count: usize,
    pub total: usize,
}

impl Share {
    pub fn add(&mut self, counts: bool) {
        *self = Share { count: self.count + usize::from(counts), total: self.total + 1 };
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.total == 0 {
            return f.write_str("no share, as there were none");
        }
        let (count, total) = (self.count as f64, self.total as f64);
        let (low, high) = interval(count, total);
        write!(f, "{:.1}% (95% interval {low:.1} to {high:.1})", 100.0 * count / total)
    }
}

pub fn describe_grades(deals: &[Proved]) -> String {
    let count = |grade| deals.iter().filter(|deal| deal.difficulty == grade).count();
    let grades = Difficulty::ALL.map(|grade| format!("{} {}", count(grade), grade.name()));
    format!("{} deals ({})", deals.len(), grades.join(", "))
}

/// The median and the longest of some lines, if there are any.
pub fn describe_lengths(lengths: &[usize]) -> String {
    let mut sorted = lengths.to_vec();
    sorted.sort_unstable();
    let describe = |longest| format!("median line {} moves, longest {longest}", sorted[sorted.len() / 2]);
    sorted.last().map_or("no lines".into(), describe)
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let won = self.line_lengths.len();
        let total = won + self.lost + self.unknown;
        for (name, count) in [("won", won), ("lost", self.lost), ("unknown", self.unknown)] {
            writeln!(f, "{name} {count}: {}", Share { count, total })?;
        }
        writeln!(f, "{}", describe_lengths(&self.line_lengths))?;
        let seconds = self.started.elapsed().as_secs_f64();
        write!(f, "{} nodes in {seconds:.1} s, {:.0} a second", self.nodes, self.nodes as f64 / seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_known_values() {
        let rounded = |(low, high): (f64, f64)| format!("{low:.1} {high:.1}");
        assert_eq!(rounded(interval(50.0, 100.0)), "40.4 59.6");
        assert_eq!(rounded(interval(0.0, 20.0)), "0.0 16.1");
        assert_eq!(rounded(interval(20.0, 20.0)), "83.9 100.0");
    }
}
