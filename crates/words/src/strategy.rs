//! Tips for the rules.

use patience_coach::Habit;
use patience_core::Game;

use crate::text;

pub fn strategy(game: Game) -> Vec<String> {
    let tip = |habit| {
        text(match habit {
            Habit::MovesForTheWaste => "strategy-draw-first",
            Habit::PlaysTheWaste => "strategy-play-waste",
            Habit::HoldsBackFromHome => "strategy-hold-back",
            Habit::ClearsShortColumnsFirst => "strategy-short-columns",
            Habit::StartsColumnsHigh => "strategy-start-high",
            Habit::TidiesBeforeARow => "strategy-tidy-first",
        })
    };
    Habit::tips(game.rules()).into_iter().map(tip).collect()
}
