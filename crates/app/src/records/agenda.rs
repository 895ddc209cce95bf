//! The one thing that Today suggests doing next.

use patience_catalogue::fair;
use patience_core::{DealId, Game};

use super::dailies::{Dailies, Daily, Progress};
use super::drills::{DrillId, Drills};
use super::puzzles::PuzzleRecord;
use crate::time::Day;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// With whether it is under way.
    DailyDeal(DealId, bool),
    Drills(Vec<DrillId>),
    DailyPuzzle,
    /// All that is daily is done, so it is a puzzle for the player's rating. None once all are solved.
    Puzzle(Option<DealId>),
}

impl Next {
    /// For a player of `game`. Winning the day comes first, and a deal that was given up is not pressed on them.
    pub fn of(game: Game, today: Day, dailies: &Dailies, drills: &Drills, puzzles: &PuzzleRecord) -> Next {
        let progress = |game| dailies.progress(Daily::Deal(game), today);
        let deal =
            |game| Next::DailyDeal(DealId { game, name: fair::daily(game, today) }, progress(game) == Progress::Played);
        let is_day_won = dailies.day(today) == Progress::Won;
        let under_way = [game].into_iter().chain(Game::all()).find(|&game| progress(game) == Progress::Played);
        let untouched = (progress(game) == Progress::Untouched).then_some(game);
        let deal = under_way.or(untouched).map(deal);
        let drills = Some(drills.for_today().to_vec()).filter(|round| !round.is_empty()).map(Next::Drills);
        let puzzle = (dailies.progress(Daily::Puzzle, today) != Progress::Won).then_some(Next::DailyPuzzle);
        let in_order = if is_day_won { [drills, deal, puzzle] } else { [deal, drills, puzzle] };
        let suited = || Next::Puzzle(puzzles.next(game, None).map(|puzzle| puzzle.deal.into()));
        in_order.into_iter().flatten().next().unwrap_or_else(suited)
    }
}
