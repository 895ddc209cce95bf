//! Two solvers' results on the same positions. Only those on which they differ add to the uncertainty.

use std::fmt;

use patience_solver::Verdict;

use crate::tally::Z_95;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
    Unknown,
}

impl Outcome {
    const ALL: [Outcome; 3] = [Outcome::Won, Outcome::Lost, Outcome::Unknown];

    pub fn of(verdict: &Verdict) -> Outcome {
        match verdict {
            Verdict::Won(_) => Outcome::Won,
            Verdict::Lost => Outcome::Lost,
            Verdict::Unknown => Outcome::Unknown,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Unknown => "unknown",
        }
    }

    pub fn read(name: &str) -> Option<Outcome> {
        Outcome::ALL.into_iter().find(|outcome| outcome.name() == name)
    }

    pub fn contradicts(self, other: Outcome) -> bool {
        self != other && self != Outcome::Unknown && other != Outcome::Unknown
    }
}

/// Of one outcome.
#[derive(Clone, Copy, Default)]
struct Counts {
    both: u32,
    only_ours: u32,
    only_theirs: u32,
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Counts { both, only_ours, only_theirs } = *self;
        let (ours, theirs) = (f64::from(both + only_ours), f64::from(both + only_theirs));
        write!(f, "{ours} against {theirs} (only ours {only_ours}, only theirs {only_theirs})")?;
        if ours * theirs == 0.0 {
            return Ok(());
        }
        // The logarithm of a ratio of paired counts is close to normal.
        let (ratio, spread) =
            (ours / theirs, (Z_95 * (f64::from(only_ours + only_theirs) / (ours * theirs)).sqrt()).exp());
        write!(f, ", ratio {ratio:.3} (95% interval {:.3} to {:.3})", ratio / spread, ratio * spread)
    }
}

#[derive(Default)]
pub struct Paired([Counts; Outcome::ALL.len()]);

impl Paired {
    pub fn add(&mut self, ours: Outcome, theirs: Outcome) {
        if ours == theirs {
            self.0[ours as usize].both += 1;
        } else {
            self.0[ours as usize].only_ours += 1;
            self.0[theirs as usize].only_theirs += 1;
        }
    }
}

impl fmt::Display for Paired {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Outcome::ALL.map(|outcome| format!("{} {}", outcome.name(), self.0[outcome as usize])).join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_positions_with_different_results_widen_the_interval() {
        let mut paired = Paired::default();
        for (ours, theirs, times) in [
            (Outcome::Won, Outcome::Won, 40),
            (Outcome::Won, Outcome::Unknown, 20),
            (Outcome::Unknown, Outcome::Won, 10),
            (Outcome::Lost, Outcome::Lost, 5),
        ] {
            (0..times).for_each(|_| paired.add(ours, theirs));
        }
        let expected = [
            "won 60 against 50 (only ours 20, only theirs 10), ratio 1.200 (95% interval 0.986 to 1.460)",
            "lost 5 against 5 (only ours 0, only theirs 0), ratio 1.000 (95% interval 1.000 to 1.000)",
            "unknown 10 against 20 (only ours 10, only theirs 20), ratio 0.500 (95% interval 0.234 to 1.068)",
        ];
        assert_eq!(paired.to_string(), expected.join("\n"));
    }
}
