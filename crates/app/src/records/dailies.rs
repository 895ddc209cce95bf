//! The daily deals and puzzles that a player has done, over all rule sets. A reset of the records leaves them alone.

use std::collections::BTreeMap;
use std::ops::Range;

use patience_catalogue::{fair, puzzles};
use patience_core::{DealId, Game};

use super::{Outcome, Standing};
use crate::play::Win;
use crate::time::Day;

/// The goal for each month is to win so many of its days.
pub const MONTHLY_GOAL: usize = 20;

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
    GivenUp,
    Played,
    Won,
}

/// What a daily deal's first win has earned, beside the mark for winning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marks {
    pub no_help: bool,
    pub no_undo: bool,
}

impl Marks {
    pub fn of(win: Win) -> Marks {
        Marks { no_help: !win.help.any() && !win.open_stock, no_undo: win.without_undo }
    }

    /// With that for winning.
    pub fn count(self) -> usize {
        1 + usize::from(self.no_help) + usize::from(self.no_undo)
    }
}

/// One of a day's challenges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Daily {
    Deal(Game),
    Puzzle,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(BTreeMap<Day, BTreeMap<Daily, (Progress, Marks)>>);

impl Dailies {
    /// `puzzle_days` are those that a puzzle has won.
    pub fn of<'a>(
        games: impl IntoIterator<Item = &'a Standing>,
        puzzle_days: impl IntoIterator<Item = Day>,
    ) -> Dailies {
        let of_games = games.into_iter().flat_map(|game| {
            let standing = match game.outcome {
                Outcome::Won(win) => (Progress::Won, Marks::of(win)),
                Outcome::Open => (Progress::Played, Marks::default()),
                Outcome::GivenUp => (Progress::GivenUp, Marks::default()),
            };
            game.days.iter().map(move |&day| (day, Daily::Deal(game.deal.game), standing))
        });
        let of_puzzles = puzzle_days.into_iter().map(|day| (day, Daily::Puzzle, (Progress::Won, Marks::default())));
        let mut dailies = Dailies::default();
        for (day, daily, standing) in of_games.chain(of_puzzles) {
            let known = dailies.0.entry(day).or_default().entry(daily).or_default();
            *known = standing.max(*known);
        }
        dailies
    }

    fn standing(&self, daily: Daily, day: Day) -> (Progress, Marks) {
        self.0.get(&day).and_then(|dailies| dailies.get(&daily)).copied().unwrap_or_default()
    }

    pub fn progress(&self, daily: Daily, day: Day) -> Progress {
        self.standing(daily, day).0
    }

    /// None until it is won.
    pub fn marks(&self, game: Game, day: Day) -> Option<Marks> {
        let (progress, marks) = self.standing(Daily::Deal(game), day);
        (progress == Progress::Won).then_some(marks)
    }

    /// The best of the day.
    pub fn day(&self, day: Day) -> Progress {
        self.0.get(&day).and_then(|dailies| dailies.values().max()).map(|best| best.0).unwrap_or_default()
    }

    pub fn won_among(&self, days: Range<Day>) -> usize {
        days.filter(|&day| self.day(day) == Progress::Won).count()
    }

    /// As with the streak, days after today do not count yet.
    pub fn longest_streak(&self, today: Day) -> usize {
        let won: Vec<_> = self.days_won().take_while(|&day| day <= today).collect();
        won.chunk_by(|day, next| day + 1 == *next).map(<[Day]>::len).max().unwrap_or(0)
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
        assert_eq!([TODAY - 2, TODAY + 9].map(|day| dailies.longest_streak(day)), [1, 2]);
        assert_eq!(dailies.won_among(TODAY - 4..TODAY - 1), 2);
        assert_eq!(Dailies::of(&games, [TODAY - 3]).streak(TODAY), 4);
    }
}
