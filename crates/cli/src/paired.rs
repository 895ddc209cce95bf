//! Two solvers' results on the same positions. Only those on which they differ add to the uncertainty.

use std::fmt;

use patience_solver::Verdict;

use crate::tally::Z_95;

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Won,
    Lost,
    Unknown,
}

impl Answer {
    const ALL: [Answer; 3] = [Answer::Won, Answer::Lost, Answer::Unknown];

    pub fn of(verdict: &Verdict) -> Answer {
        match verdict {
            Verdict::Won(_) => Answer::Won,
            Verdict::Lost => Answer::Lost,
            Verdict::Unknown => Answer::Unknown,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Answer::Won => "won",
            Answer::Lost => "lost",
            Answer::Unknown => "unknown",
        }
    }

    pub fn read(name: &str) -> Option<Answer> {
        Answer::ALL.into_iter().find(|outcome| outcome.name() == name)
    }

    pub fn contradicts(self, other: Answer) -> bool {
        self != other && self != Answer::Unknown && other != Answer::Unknown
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
pub struct Paired([Counts; Answer::ALL.len()]);

impl Paired {
    pub fn add(&mut self, ours: Answer, theirs: Answer) {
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
        f.write_str(&Answer::ALL.map(|outcome| format!("{} {}", outcome.name(), self.0[outcome as usize])).join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_positions_with_different_results_widen_the_interval() {
        let mut paired = Paired::default();
        for (ours, theirs, times) in [
            (Answer::Won, Answer::Won, 40),
            (Answer::Won, Answer::Unknown, 20),
            (Answer::Unknown, Answer::Won, 10),
            (Answer::Lost, Answer::Lost, 5),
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
