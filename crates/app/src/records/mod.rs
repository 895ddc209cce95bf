//! The records, as a pure function of the stored games.

pub mod agenda;
mod cards_home;
pub mod dailies;
pub mod drills;
mod merit;
pub mod progress;
pub mod puzzles;

use patience_core::DealId;
use serde::{Deserialize, Serialize};

pub use cards_home::{HomeBest, HomeRecords};
pub use merit::{Merit, READY_WINS};

use crate::play::{CardsHome, Play, Win};
use crate::settings::{Choice, Level};
use crate::time::{Day, Millis, Stamp};

/// How many of the latest games are shown one by one.
const LATEST: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Open,
    GivenUp,
    Won(Win),
}

/// All that the records need to know of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub deal: DealId,
    pub level: Level,
    pub outcome: Outcome,
    /// When it ended; or, if it is open, when it was last played.
    pub at: Stamp,
    pub days: Vec<Day>,
    /// Such games have records of their own.
    pub open_stock: bool,
    /// The stamp of the reset that has left it out of the records. A game that goes on after that counts again.
    pub reset: Option<Stamp>,
    pub cards_home: CardsHome,
}

impl Standing {
    /// None until the player has moved.
    pub fn of(play: &Play) -> Option<Standing> {
        let level = play.started?.level;
        let (outcome, at, open_stock) = match (play.win(), play.given_up.value) {
            (Some(win), _) => (Outcome::Won(win), win.at, win.open_stock),
            (None, Some(given_up)) => (Outcome::GivenUp, play.given_up.at, given_up.open_stock),
            (None, None) => (Outcome::Open, play.played_at()?, play.open_stock),
        };
        let reset = (play.reset.value == Some(at)).then_some(play.reset.at);
        let days = play.days.iter().copied().collect();
        Some(Standing { deal: play.deal, level, outcome, at, days, open_stock, reset, cards_home: play.cards_home })
    }

    #[cfg(test)]
    pub(crate) fn sample(deal: DealId, outcome: Outcome, at: Stamp) -> Standing {
        let (days, cards_home) = Default::default();
        Standing { deal, level: Level::Any, outcome, at, days, open_stock: false, reset: None, cards_home }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub count: usize,
    pub best_time: Option<Millis>,
    pub fewest_moves: Option<u32>,
}

/// The games of one level that have ended. An open game is not a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AtLevel {
    pub ended: usize,
    pub won: usize,
    /// The median of the wins' times.
    pub typical_time: Option<Millis>,
}

impl AtLevel {
    fn of<'a>(games: impl Iterator<Item = &'a Standing>) -> AtLevel {
        let (mut at, mut times) = (AtLevel::default(), Vec::new());
        for game in games.filter(|game| game.outcome != Outcome::Open) {
            at.ended += 1;
            if let Outcome::Won(win) = game.outcome {
                at.won += 1;
                times.extend(win.time());
            }
        }
        times.sort_unstable();
        let middle = times.len().checked_sub(1).map(|last| times[last / 2].midpoint(times[last.div_ceil(2)]));
        AtLevel { typical_time: middle, ..at }
    }

    /// Rounded, but 0 only for none and 100 only for all.
    pub fn percent_won(self) -> Option<usize> {
        let rounded = (self.won * 100 + self.ended / 2).checked_div(self.ended)?;
        Some(rounded.clamp(usize::from(self.won > 0), 100 - usize::from(self.won < self.ended)))
    }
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
    /// In the order of [`Level::ALL`].
    pub levels: [AtLevel; 4],
    pub cards_home: HomeRecords,
}

impl Records {
    /// Of one rule set. Games count in the order in which they end.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Standing>) -> Records {
        let mut games: Vec<_> = games.into_iter().filter(|game| game.reset.is_none()).collect();
        games.sort_by_key(|game| (game.at, game.deal.name));
        let latest = games[games.len().saturating_sub(LATEST)..].iter().copied().cloned().collect();
        let at_level = |place| AtLevel::of(games.iter().copied().filter(|game| game.level == Level::ALL[place]));
        let levels = std::array::from_fn(at_level);
        let cards_home = HomeRecords::of(games.iter().copied());
        let mut records = Records { played: games.len(), latest, levels, cards_home, ..Records::default() };
        for game in games {
            match game.outcome {
                Outcome::Won(win) => records.add(win),
                Outcome::GivenUp => records.streak = 0,
                Outcome::Open => {}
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
        let won = |ms, moves, help| Outcome::Won(Win { ms, moves, help, ..Win::default() });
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
        let standing = |(outcome, at)| Standing::sample(deal, outcome, at);
        let mut games: Vec<_> = outcomes.into_iter().zip(0..).map(standing).collect();

        let records = Records::of(games.iter().rev());
        assert_eq!((records.played, records.streak, records.best_streak), (7, 1, 3));
        assert_eq!(records.unaided, Wins { count: 3, best_time: Some(80), fewest_moves: Some(300) });
        assert_eq!(records.helped, Wins { count: 2, best_time: Some(10), fewest_moves: Some(200) });
        games[..2].iter_mut().for_each(|game| game.reset = Some(9));
        let after_reset = Records::of(&games);
        assert_eq!((after_reset.played, after_reset.best_streak), (5, 1));
    }

    #[test]
    fn a_level_has_the_rate_of_its_ended_games_and_the_median_time() {
        let won = |ms| Outcome::Won(Win { ms, ..Win::default() });
        let hard = [won(900), won(10), Outcome::Open, won(30), Outcome::GivenUp, won(20), Outcome::GivenUp];
        let games = hard.map(|outcome| (Level::Hard, outcome)).into_iter().chain([(Level::Any, won(7))]);
        let deal = Deal { game: Game::TRIANGLE, seed: Seed::MIN }.into();
        let games: Vec<_> = games.map(|(level, it)| Standing { level, ..Standing::sample(deal, it, 0) }).collect();
        let [easy, _, hard, any] = Records::of(&games).levels;
        assert_eq!(hard, AtLevel { ended: 6, won: 4, typical_time: Some(25) });
        assert_eq!(any.typical_time, Some(7));
        let nearly_all = AtLevel { ended: 1000, won: 999, typical_time: None };
        assert_eq!([easy, hard, any, nearly_all].map(AtLevel::percent_won), [None, Some(67), Some(100), Some(99)]);
    }
}
