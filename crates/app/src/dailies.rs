//! The daily deals and puzzles that a player has done, over all rule sets. A reset of the records leaves them alone.

use std::collections::{BTreeMap, BTreeSet};

use patience_core::{DealId, Game};

use crate::records::{Outcome, Standing};
use crate::time::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Untouched,
    Played,
    Won,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    deals: BTreeMap<Day, BTreeMap<Game, Progress>>,
    /// The days on which that day's own puzzle was solved. Going through the list of puzzles fills no calendar.
    puzzle_days: BTreeSet<Day>,
}

impl Dailies {
    /// `solved` has each solved puzzle, with the day on which that happened.
    pub fn of<'a>(
        games: impl IntoIterator<Item = &'a Standing>,
        solved: impl IntoIterator<Item = (DealId, Day)>,
    ) -> Dailies {
        let is_daily = |&(deal, day): &(DealId, Day)| {
            patience_catalogue::puzzles::daily(day).is_some_and(|puzzle| DealId::from(puzzle.deal) == deal)
        };
        let puzzle_days = solved.into_iter().filter(is_daily).map(|(_, day)| day).collect();
        let mut dailies = Dailies { deals: BTreeMap::new(), puzzle_days };
        for game in games {
            let progress = if let Outcome::Won(_) = game.outcome { Progress::Won } else { Progress::Played };
            for &day in &game.days {
                let known = dailies.deals.entry(day).or_default().entry(game.deal.game).or_insert(progress);
                *known = progress.max(*known);
            }
        }
        dailies
    }

    pub fn deal(&self, game: Game, day: Day) -> Progress {
        self.deals.get(&day).and_then(|deals| deals.get(&game)).copied().unwrap_or(Progress::Untouched)
    }

    /// The best of the day.
    pub fn day(&self, day: Day) -> Progress {
        let puzzle = self.puzzle_days.contains(&day).then_some(Progress::Won);
        Game::all().map(|game| self.deal(game, day)).chain(puzzle).max().unwrap_or(Progress::Untouched)
    }

    /// The won days in a row. Today does not break it until it is over, and a missed day can be made up.
    pub fn streak(&self, today: Day) -> usize {
        let is_won = |day: &Day| self.day(*day) == Progress::Won;
        (0..today).rev().take_while(is_won).count() + usize::from(is_won(&today))
    }
}

#[cfg(test)]
mod tests {
    use patience_catalogue::{fair, puzzles};

    use super::*;
    use crate::play::{Help, Win};

    const TODAY: Day = 21_000;

    fn daily(game: Game, day: Day, won: bool) -> Standing {
        let win = Win { at: 0, ms: 0, moves: 1, help: Help::default(), finished: true };
        let outcome = if won { Outcome::Won(win) } else { Outcome::Open };
        Standing {
            deal: DealId { game, name: fair::daily(game, day) },
            outcome,
            at: 0,
            days: vec![day],
            open_stock: false,
        }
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
        assert_eq!([dailies.deal(Game::DARWIN, TODAY - 2), dailies.day(TODAY - 2)], [Progress::Played, Progress::Won]);
    }

    #[test]
    fn a_puzzle_counts_only_on_its_own_day() {
        let puzzle = puzzles::daily(TODAY).unwrap().deal.into();
        assert_eq!(Dailies::of([], [(puzzle, TODAY)]).streak(TODAY), 1);
        assert_eq!(Dailies::of([], [(puzzle, TODAY + 1)]), Dailies::default());
    }
}
