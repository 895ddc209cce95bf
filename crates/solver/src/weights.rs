//! What each feature is worth. The files in `weights/` are written by the `fit` example.

use patience_core::{Build, Draw, Lift, Rules};

use crate::features::{self, Tally};
use crate::stage::PHASES;

/// A score this much higher makes a board e times as likely to lie on a winning line.
pub const UNIT: i32 = 256;

#[derive(Clone)]
pub struct Weights(pub Box<[[i16; features::COUNT]; PHASES]>);

impl Weights {
    /// Goes by the rules, so that a new edition starts with the weights of its nearest relative.
    pub fn fitted(rules: &Rules) -> Weights {
        Weights::read(match (rules.build, rules.lift, rules.draw) {
            (Build::InSuit, Lift::OneCard, _) => include_str!("../weights/darwin.txt"),
            (Build::InSuit, ..) => include_str!("../weights/darwin-classic.txt"),
            (.., Draw::Row) => include_str!("../weights/triangle-classic.txt"),
            _ if rules.decks == 1 => include_str!("../weights/triangle-one-deck.txt"),
            _ => include_str!("../weights/triangle.txt"),
        })
    }

    /// Each line has the name of a group, a phase, and the group's weights. What is missing weighs nothing.
    pub fn read(text: &str) -> Weights {
        let mut weights = Weights(Box::new([[0; _]; _]));
        for mut words in text.lines().map(str::split_ascii_whitespace) {
            let (name, phase) = (words.next(), words.next().and_then(|phase| phase.parse::<usize>().ok()));
            let Some(row) = phase.and_then(|phase| weights.0.get_mut(phase)) else { continue };
            let earlier = features::GROUPS.iter().take_while(|group| Some(group.0) != name);
            for (weight, word) in row[earlier.map(|group| group.1).sum()..].iter_mut().zip(words) {
                *weight = word.parse().unwrap_or(0);
            }
        }
        weights
    }

    pub fn scale(&self, phase: usize) -> Scale<'_> {
        Scale { weights: &self.0[phase], total: 0 }
    }
}

/// Sums the weights of the features that it is given.
pub struct Scale<'a> {
    weights: &'a [i16; features::COUNT],
    pub total: i32,
}

impl Tally for Scale<'_> {
    fn add(&mut self, feature: usize, amount: i32) {
        self.total += i32::from(self.weights[feature]) * amount;
    }
}
