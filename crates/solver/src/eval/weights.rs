//! What each feature is worth. The files in `weights/` are written by `patience fit`.

use std::{error::Error, fmt, str::FromStr};

use patience_core::{Build, Draw, Lift, Rules};

use crate::eval::features::{self, FeatureSink};
use crate::eval::forecast::PHASES;

/// A score this much higher makes a board e times as likely to lie on a winning line.
pub const UNIT: i32 = 256;

#[derive(Clone)]
pub struct Weights(pub Box<[[i16; features::COUNT]; PHASES]>);

impl Weights {
    /// Goes by the rules, so that a new edition starts with the weights of its nearest relative.
    pub fn fitted(rules: &Rules) -> Weights {
        let text = match (rules.build, rules.lift, rules.draw) {
            (Build::InSuit, Lift::OneCard, _) => include_str!("../../weights/darwin.txt"),
            (Build::InSuit, ..) => include_str!("../../weights/darwin-classic.txt"),
            (.., Draw::Row) => include_str!("../../weights/triangle-classic.txt"),
            _ if rules.decks == 1 => include_str!("../../weights/triangle-one-deck.txt"),
            _ => include_str!("../../weights/triangle.txt"),
        };
        text.parse().expect("the built-in weights are tested")
    }

    pub fn sum(&self, phase: usize) -> WeightedSum<'_> {
        WeightedSum { weights: &self.0[phase], total: 0 }
    }
}

/// The line, counted from 1, that is not what it should be.
#[derive(Debug, PartialEq, Eq)]
pub struct WeightsError {
    line: usize,
    expected: String,
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {} of the weights should be {}", self.line, self.expected)
    }
}

impl Error for WeightsError {}

/// A line for each group and phase, in order: the group's name, the phase, and the group's weights.
impl FromStr for Weights {
    type Err = WeightsError;

    fn from_str(text: &str) -> Result<Weights, WeightsError> {
        let (mut weights, mut lines, mut start) = (Weights(Box::new([[0; _]; _])), text.trim_end().lines(), 0);
        for (group, &(name, len)) in features::GROUPS.iter().enumerate() {
            for (phase, row) in weights.0.iter_mut().enumerate() {
                let read = lines.next().and_then(|line| read_line(line, name, phase)).filter(|read| read.len() == len);
                let fault = || WeightsError {
                    line: group * PHASES + phase + 1,
                    expected: format!("\"{name} {phase}\" and {len} whole numbers of 16 bits"),
                };
                row[start..start + len].copy_from_slice(&read.ok_or_else(fault)?);
            }
            start += len;
        }
        let surplus = |_| WeightsError { line: features::GROUPS.len() * PHASES + 1, expected: "the end".into() };
        lines.next().map(surplus).map_or(Ok(weights), Err)
    }
}

fn read_line(line: &str, name: &str, phase: usize) -> Option<Vec<i16>> {
    let mut words = line.split_ascii_whitespace();
    (words.next()? == name && words.next()?.parse() == Ok(phase)).then_some(())?;
    words.map(|word| word.parse().ok()).collect()
}

/// Sums the weights of the features that it is given.
pub struct WeightedSum<'a> {
    weights: &'a [i16; features::COUNT],
    pub total: i32,
}

impl FeatureSink for WeightedSum<'_> {
    fn add(&mut self, feature: usize, amount: i32) {
        self.total += i32::from(self.weights[feature]) * amount;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_in_the_weights_is_refused_with_its_line() {
        let text = include_str!("../../weights/triangle.txt");
        let faulty_line = |text: &str| text.parse::<Weights>().err().map(|fault| fault.line);
        let with_line_2 = |edit: fn(&str) -> String| {
            let second = text.lines().nth(1).unwrap();
            faulty_line(&text.replacen(second, &edit(second), 1))
        };
        assert_eq!(faulty_line(&text.replace('\n', "\r\n")), None);
        assert_eq!(with_line_2(|line| line.replace("FLOOR", "FLOUR")), Some(2));
        assert_eq!(with_line_2(|line| line.replace("FLOOR 1", "FLOOR 2")), Some(2));
        assert_eq!(with_line_2(|line| format!("{line} 7")), Some(2));
        assert_eq!(with_line_2(|line| format!("{line}x")), Some(2));
        assert_eq!(with_line_2(|line| format!("{line}00000")), Some(2));
        assert_eq!(with_line_2(|line| line.rsplit_once(' ').unwrap().0.into()), Some(2));
        assert_eq!(faulty_line(text.trim_end().rsplit_once('\n').unwrap().0), Some(100));
        assert_eq!(faulty_line(&format!("{text}EXTRA 0 1")), Some(101));
        assert_eq!(faulty_line(""), Some(1));
    }
}
