//! Moves, shown as arrows.

use patience_core::{Move, Pile, Position, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowKind {
    /// A hint, or the better move.
    Hint,
    Mistake,
    /// The move that the first tip describes.
    Example,
    /// A step of a plan, with its number.
    Plan(u8),
    /// The move that a mistake stands in the way of.
    Prevented,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Draw,
    /// This card, with all that lies on it.
    Cards {
        from: Spot,
        to: Pile,
    },
    /// For a later move, whose cards may still be covered.
    Between {
        from: Spot,
        to: Spot,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub kind: ArrowKind,
    pub route: Route,
}

impl Arrow {
    /// For the moves of one gesture: a single move, or a run that goes card by card. None if they are not legal.
    pub fn of(kind: ArrowKind, position: &Position, gesture: &[Move]) -> Option<Arrow> {
        let (&last, earlier) = gesture.split_last()?;
        let after = position.after(gesture).ok()?;
        let route = match (position.ends(gesture[0]), position.after(earlier).ok()?.ends(last)) {
            (Some((first, _)), Some((_, to))) => {
                Route::Cards { from: Spot { index: after.pile(first.pile).len().min(first.index), ..first }, to }
            }
            _ => Route::Draw,
        };
        Some(Arrow { kind, route })
    }
}
