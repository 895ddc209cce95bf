//! The daily deals and puzzles that a player has done, over all rule sets. A reset of the records leaves them alone.

use std::collections::BTreeMap;

use patience_catalogue::{fair, puzzles};
use patience_core::{DealId, Game};

use super::{Outcome, Standing};
use crate::time::Day;

/// The day that a win of this deal counts for, however it was reached: the latest on which it was the daily deal.
/// That may be tomorrow, since it is today for a friend further east.
pub(crate) fn day_of_deal(deal: DealId, today: Day) -> Option<Day> {
    fair::last_daily(deal, today.saturating_add(1))
}

/// The same for its puzzle.
pub(crate) fn day_of_puzzle(deal: DealId, today: Day) -> Option<Day> {
    puzzles::last_daily(deal, today.saturating_add(1))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    #[default]
    Untouched,
    Played,
    Won,
}

/// One of a day's challenges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Daily {
    Deal(Game),
    Puzzle,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(BTreeMap<Day, BTreeMap<Daily, Progress>>);

impl Dailies {
    /// `puzzle_days` are those that a puzzle has won.
    pub fn of<'a>(
        games: impl IntoIterator<Item = &'a Standing>,
        puzzle_days: impl IntoIterator<Item = Day>,
    ) -> Dailies {
        let of_games = games.into_iter().flat_map(|game| {
            let progress = if let Outcome::Won(_) = game.outcome { Progress::Won } else { Progress::Played };
            game.days.iter().map(move |&day| (day, Daily::Deal(game.deal.game), progress))
        });
        let mut dailies = Dailies::default();
        for (day, daily, progress) in
            of_games.chain(puzzle_days.into_iter().map(|day| (day, Daily::Puzzle, Progress::Won)))
        {
            let known = dailies.0.entry(day).or_default().entry(daily).or_default();
            *known = progress.max(*known);
        }
        dailies
    }

    pub fn progress(&self, daily: Daily, day: Day) -> Progress {
        self.0.get(&day).and_then(|dailies| dailies.get(&daily)).copied().unwrap_or_default()
    }

    /// The best of the day.
    pub fn day(&self, day: Day) -> Progress {
        self.0.get(&day).and_then(|dailies| dailies.values().max()).copied().unwrap_or_default()
    }

    pub fn days_won(&self) -> impl Iterator<Item = Day> {
        self.0.keys().copied().filter(|&day| self.day(day) == Progress::Won)
    }

    /// The won days in a row. Today does not break it until it is over, and a missed day can be made up.
    pub fn streak(&self, today: Day) -> usize {
        let is_won = |day: &Day| self.day(*day) == Progress::Won;
        (0..today).rev().take_while(is_won).count() + usize::from(is_won(&today))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Win;

    const TODAY: Day = 21_000;

    fn daily(game: Game, day: Day, won: bool) -> Standing {
        let outcome = if won { Outcome::Won(Win::default()) } else { Outcome::Open };
        Standing { days: vec![day], ..Standing::sample(DealId { game, name: fair::daily(game, day) }, outcome, 0) }
    }

    #[test]
    fn any_game_keeps_the_streak_and_today_does_not_break_it() {
        let games = [
            daily(Game::DARWIN, TODAY - 4, true),
            daily(Game::DARWIN, TODAY - 3, false),
            daily(Game::DARWIN, TODAY - 2, false),
            daily(Game::TRIANGLE, TODAY - 2, true),
            daily(Game::DARWIN, TODAY - 1, true),
        ];
        let dailies = Dailies::of(&games, []);
        assert_eq!([TODAY - 1, TODAY, TODAY + 1].map(|day| dailies.streak(day)), [2, 2, 0]);
        assert_eq!(dailies.progress(Daily::Deal(Game::DARWIN), TODAY - 2), Progress::Played);
        assert_eq!(Dailies::of(&games, [TODAY - 3]).streak(TODAY), 4);
    }
}
