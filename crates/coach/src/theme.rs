//! The kinds of mistake. A puzzle's theme is the kind of mistake that it invites.

use patience_core::{Move, Position};
use serde::{Deserialize, Serialize};

use crate::reason::act::Act;
use crate::reason::{Correction, Point};

/// Its names are stored in players' data, and its places in [`Theme::ALL`] in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// A card is drawn, or a row dealt, while there is a move to make first.
    Drawing,
    /// A card goes to a foundation too soon.
    HoldingBack,
    /// An empty column is filled too soon, or with the wrong card.
    EmptyColumns,
    /// A card lands over one that is needed first.
    Burying,
    /// A card takes a place that another needs more.
    Rivals,
    /// A move between the piles does harm of a less direct kind.
    Planning,
}

impl Theme {
    pub const ALL: [Theme; 6] =
        [Theme::Drawing, Theme::HoldingBack, Theme::EmptyColumns, Theme::Burying, Theme::Rivals, Theme::Planning];

    /// Of an error: `made` is its gesture, and `correction` is the review's, or that of [`correct`](crate::correct).
    pub fn of(position: &Position, made: &[Move], correction: Option<&Correction>) -> Theme {
        let Some(act) = Act::of(position, made) else { return Theme::Drawing };
        match correction.and_then(|correction| correction.harm).map(|harm| harm.point) {
            _ if act.fills_space() => Theme::EmptyColumns,
            Some(Point::TakesPlace | Point::MayTakePlace) => Theme::Rivals,
            _ if act.goes_home() => Theme::HoldingBack,
            Some(Point::Covers | Point::Blocks) => Theme::Burying,
            _ => Theme::Planning,
        }
    }
}
