//! The records, as a pure function of the stored games.

use std::collections::HashMap;

use patience_catalogue::fair;
use patience_core::DealId;

use crate::play::{Play, Win};
use crate::settings::Level;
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
    /// Such games have records of their own.
    pub open_stock: bool,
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
        Some(Standing { deal: play.deal, outcome, at, days: play.days.clone(), open_stock: play.open_stock })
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
    /// In the order of [`Level::ALL`]. A deal that is not on the fair list counts as any deal.
    pub levels: [AtLevel; 4],
}

impl Records {
    /// Of one rule set. Games count in the order in which they end, and only those from `since` on.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Standing>, since: Stamp) -> Records {
        let mut games: Vec<_> = games.into_iter().filter(|game| game.at >= since).collect();
        games.sort_by_key(|game| (game.at, game.deal.name));
        let latest = games[games.len().saturating_sub(LATEST)..].iter().copied().cloned().collect();
        let listed = games.first().into_iter().flat_map(|game| fair::entries(game.deal.game));
        let listed: HashMap<_, _> = listed.map(|entry| (entry.name, entry.difficulty)).collect();
        let graded: Vec<_> = games.iter().map(|&game| (listed.get(&game.deal.name).copied(), game)).collect();
        let levels = Level::ALL.map(|level| {
            AtLevel::of(graded.iter().filter(|(grade, _)| *grade == level.difficulty()).map(|&(_, game)| game))
        });
        let mut records = Records { played: games.len(), latest, levels, ..Records::default() };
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
    use patience_core::{Deal, DealName, Game, Seed};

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
        let standing = |(outcome, at)| Standing { deal, outcome, at, days: Vec::new(), open_stock: false };
        let games: Vec<_> = outcomes.into_iter().zip(0..).map(standing).collect();

        let records = Records::of(games.iter().rev(), 0);
        assert_eq!((records.played, records.streak, records.best_streak), (7, 1, 3));
        assert_eq!(records.unaided, Wins { count: 3, best_time: Some(80), fewest_moves: Some(300) });
        assert_eq!(records.helped, Wins { count: 2, best_time: Some(10), fewest_moves: Some(200) });
        let after_reset = Records::of(&games, 2);
        assert_eq!((after_reset.played, after_reset.best_streak), (5, 1));
    }

    #[test]
    fn a_level_has_the_rate_of_its_ended_games_and_the_median_time() {
        let won = |ms| Outcome::Won(Win { at: 0, ms, moves: 1, help: Help::default(), finished: true });
        let hard = fair::entries(Game::TRIANGLE).filter(|entry| Some(entry.difficulty) == Level::Hard.difficulty());
        let outcomes = [won(900), won(10), Outcome::Open, won(30), Outcome::GivenUp, won(20), Outcome::GivenUp];
        let names = hard.map(|entry| entry.name).zip(outcomes).chain([(DealName::Seed(Seed::MAX), won(7))]);
        let standing = |(name, outcome)| Standing {
            deal: DealId { game: Game::TRIANGLE, name },
            outcome,
            at: 0,
            days: Vec::new(),
            open_stock: false,
        };
        let [easy, _, hard, any] = Records::of(&names.map(standing).collect::<Vec<_>>(), 0).levels;
        assert_eq!(hard, AtLevel { ended: 6, won: 4, typical_time: Some(25) });
        assert_eq!(any.typical_time, Some(7));
        let nearly_all = AtLevel { ended: 1000, won: 999, typical_time: None };
        assert_eq!([easy, hard, any, nearly_all].map(AtLevel::percent_won), [None, Some(67), Some(100), Some(99)]);
    }
}
