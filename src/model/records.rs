//! What became of each attempt, and the figures that follow.

use patience_core::{Game, Seed};
use serde::{Deserialize, Serialize};

use super::play::Win;
use super::{Day, Id, Millis};
use crate::store::as_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The attempt's.
    pub id: Id,
    #[serde(with = "as_text")]
    pub game: Game,
    #[serde(with = "as_text")]
    pub seed: Seed,
    pub started: Millis,
    pub daily: Option<Day>,
    pub win: Option<Win>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub count: usize,
    pub best_time: Option<Millis>,
    pub fewest_moves: Option<usize>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub played: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub unaided: Wins,
    pub helped: Wins,
}

impl Summary {
    /// `records` are oldest first. The attempt `on_table` is not over, so it breaks no streak.
    pub fn of(records: &[Record], on_table: Id) -> Summary {
        let mut summary = Summary { played: records.len(), ..Summary::default() };
        for record in records {
            match record.win {
                Some(win) => {
                    let wins = if win.helped { &mut summary.helped } else { &mut summary.unaided };
                    wins.count += 1;
                    wins.best_time = wins.best_time.into_iter().chain(win.ms).min();
                    wins.fewest_moves = Some(wins.fewest_moves.map_or(win.moves, |best| best.min(win.moves)));
                    summary.streak += 1;
                    summary.best_streak = summary.best_streak.max(summary.streak);
                }
                None if record.id == on_table => {}
                None => summary.streak = 0,
            }
        }
        summary
    }

    pub fn won(&self) -> usize {
        self.unaided.count + self.helped.count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_keep_helped_wins_apart_and_the_open_game_out_of_streaks() {
        let win = |ms, moves, helped| Some(Win { ms: Some(ms), moves, helped });
        let wins = [win(90, 300, false), win(10, 200, true), win(80, 310, false), None, win(99, 400, false), None];
        let record = |(win, id)| Record { id, game: Game::DARWIN, seed: Seed::MIN, started: id, daily: None, win };
        let records: Vec<_> = wins.into_iter().zip(0..).map(record).collect();
        let unaided = Wins { count: 3, best_time: Some(80), fewest_moves: Some(300) };
        let helped = Wins { count: 1, best_time: Some(10), fewest_moves: Some(200) };
        assert_eq!(Summary::of(&records, 5), Summary { played: 6, streak: 1, best_streak: 3, unaided, helped });
        assert_eq!(Summary::of(&records, 77).streak, 0);
    }
}
