//! The records, as a pure function of the stored games.

use std::collections::BTreeMap;

use patience_core::DealId;

use crate::play::{Play, Win};
use crate::time::{Day, Millis, Stamp};

/// How many of the latest games are shown one by one.
const LATEST: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Open,
    GivenUp,
    Won(Win),
}

/// All that the records need to know of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub deal: DealId,
    pub outcome: Outcome,
    /// When it ended; or, if it is open, when it was last played.
    pub at: Stamp,
    pub days: Vec<Day>,
}

impl Standing {
    /// None until the player has moved.
    pub fn of(play: &Play) -> Option<Standing> {
        play.started?;
        let (outcome, at) = match play.win() {
            Some(win) => (Outcome::Won(win), win.at),
            None if play.given_up.value => (Outcome::GivenUp, play.given_up.at),
            None => (Outcome::Open, play.played_at()?),
        };
        Some(Standing { deal: play.deal, outcome, at, days: play.days.clone() })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub count: usize,
    pub best_time: Option<Millis>,
    pub fewest_moves: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub played: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub unaided: Wins,
    pub helped: Wins,
    /// Oldest first.
    pub latest: Vec<Standing>,
    /// The days whose deal was played, and whether it was won.
    pub dailies: BTreeMap<Day, bool>,
}

impl Records {
    /// Games count in the order in which they end, and only those from `since` on.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Standing>, since: Stamp) -> Records {
        let mut games: Vec<_> = games.into_iter().filter(|game| game.at >= since).collect();
        games.sort_by_key(|game| (game.at, game.deal.name));
        let latest = games[games.len().saturating_sub(LATEST)..].iter().copied().cloned().collect();
        let mut records = Records { played: games.len(), latest, ..Records::default() };
        for game in games {
            match game.outcome {
                Outcome::Won(win) => records.add(win),
                Outcome::GivenUp => records.streak = 0,
                Outcome::Open => {}
            }
            for &day in &game.days {
                *records.dailies.entry(day).or_default() |= matches!(game.outcome, Outcome::Won(_));
            }
        }
        records
    }

    fn add(&mut self, win: Win) {
        let wins = if win.help.any() { &mut self.helped } else { &mut self.unaided };
        wins.count += 1;
        wins.best_time = wins.best_time.into_iter().chain(win.time()).min();
        wins.fewest_moves = wins.fewest_moves.into_iter().chain([win.moves]).min();
        self.streak += usize::from(win.extends_streak());
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub fn won(&self) -> usize {
        self.unaided.count + self.helped.count
    }
}

#[cfg(test)]
mod tests {
    use patience_core::{Deal, Game, Seed};

    use super::*;
    use crate::play::Help;

    #[test]
    fn figures_keep_helped_wins_apart_and_open_games_out_of_streaks() {
        let won = |ms, moves, help| Outcome::Won(Win { at: 0, ms, moves, help, finished: true });
        let none = Help::default();
        let outcomes = [
            won(90, 300, none),
            won(10, 200, Help { hints: 1, ..none }),
            won(80, 310, none),
            Outcome::GivenUp,
            won(99, 400, none),
            won(0, 250, Help { watched: 249, borrowed: 249, ..none }),
            Outcome::Open,
        ];
        let deal = Deal { game: Game::DARWIN, seed: Seed::MIN }.into();
        let standing = |(outcome, at)| Standing { deal, outcome, at, days: Vec::new() };
        let games: Vec<_> = outcomes.into_iter().zip(0..).map(standing).collect();

        let records = Records::of(games.iter().rev(), 0);
        assert_eq!((records.played, records.streak, records.best_streak), (7, 1, 3));
        assert_eq!(records.unaided, Wins { count: 3, best_time: Some(80), fewest_moves: Some(300) });
        assert_eq!(records.helped, Wins { count: 2, best_time: Some(10), fewest_moves: Some(200) });
        let after_reset = Records::of(&games, 2);
        assert_eq!((after_reset.played, after_reset.best_streak), (5, 1));
    }
}
