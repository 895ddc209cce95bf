//! Everything proved so far about the positions of one deal.

use std::collections::{HashMap, HashSet};

use patience_core::{Move, Position};

/// Some 5 MB. A game fills it only after a thousand departures from the known lines.
const MOST_POSITIONS: usize = 200_000;

#[derive(Default)]
pub struct Book {
    /// The next move of the shortest known win, and that win's length. As the length falls with every move,
    /// following the book cannot go in circles, even where it changes from one line to another.
    wins: HashMap<u64, (Move, usize)>,
    losses: HashSet<u64>,
}

impl Book {
    pub fn is_full(&self) -> bool {
        self.wins.len() + self.losses.len() > MOST_POSITIONS
    }

    pub fn add_win(&mut self, start: &Position, line: &[Move]) {
        let mut position = start.clone();
        for (&next, length) in line.iter().zip((1..=line.len()).rev()) {
            let known = self.wins.entry(position.key()).or_insert((next, length));
            if length < known.1 {
                *known = (next, length);
            }
            if position.play(next).is_err() {
                return;
            }
        }
    }

    pub fn add_loss(&mut self, key: u64) {
        self.losses.insert(key);
    }

    pub fn is_won(&self, key: u64) -> bool {
        self.wins.contains_key(&key)
    }

    pub fn is_lost(&self, key: u64) -> bool {
        self.losses.contains(&key)
    }

    /// A line that wins, replayed through the rules.
    pub fn line(&self, start: &Position) -> Option<Vec<Move>> {
        let (mut position, mut line) = (start.clone(), Vec::new());
        while !position.is_won() {
            let &(next, _) = self.wins.get(&position.key())?;
            position.play(next).ok()?;
            line.push(next);
        }
        Some(line)
    }
}
