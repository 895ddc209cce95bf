//! The strategy tips. Each is defined by what to count in a game, so that it can be checked.

use patience_core::{Build, Draw, Lift, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    /// Of the turns that move cards between columns, those that also play from the waste.
    MovesForTheWaste,
    /// Of the drawn cards that fit on a card or a foundation, those played before the next draw.
    PlaysTheWaste,
    /// Of the turns that start with a card that can go home but might still be needed, those that end with one.
    HoldsBackFromHome,
    /// Of the cards put in an empty column and still there at the next draw, those from 8 up.
    StartsColumnsHigh,
    /// Of the rows, those dealt when no card that lies out of order could be moved onto a parent.
    TidiesBeforeARow,
    /// Of the games in which a column is emptied, those in which the first is one of the three dealt shortest.
    ClearsShortColumnsFirst,
}

impl Habit {
    /// Those that the fair player keeps under these rules.
    pub fn tips(rules: &Rules) -> Vec<Habit> {
        let mut tips = match rules.draw {
            Draw::ToWaste => vec![Habit::MovesForTheWaste, Habit::PlaysTheWaste, Habit::HoldsBackFromHome],
            Draw::Row => vec![Habit::TidiesBeforeARow],
        };
        tips.extend((rules.build == Build::AlternatingColour).then_some(Habit::ClearsShortColumnsFirst));
        tips.extend((rules.lift == Lift::OneCard).then_some(Habit::StartsColumnsHigh));
        tips
    }
}
