//! The keyboard's place on the table.

use patience_core::{Pile, Position, Spot};

use super::{Handled, Table};
use crate::model::state::{Action, State, Target};

#[derive(Clone, Copy)]
pub enum Stride {
    Left,
    Right,
    Up,
    Down,
}

pub fn top_of(position: &Position, pile: Pile) -> Spot {
    // A game without a waste may follow one with the cursor on it.
    let pile = position.piles().find(|&other| other == pile).unwrap_or(Pile::Stock);
    Spot { pile, index: position.pile(pile).len().saturating_sub(1) }
}

impl Table {
    pub(super) fn walk(&mut self, stride: Stride, state: &State) {
        let piles: Vec<_> = state.position().piles().collect();
        let at = piles.iter().position(|&pile| pile == self.cursor.pile).unwrap_or(0);
        let neighbour = |offset| top_of(state.position(), piles[(at + offset) % piles.len()]);
        let (Spot { pile, index }, top) = (self.cursor, neighbour(0));
        self.cursor = match stride {
            Stride::Left => neighbour(piles.len() - 1),
            Stride::Right => neighbour(1),
            Stride::Up if matches!(pile, Pile::Column(_)) => Spot { pile, index: index.saturating_sub(1) },
            Stride::Up | Stride::Down => Spot { pile, index: top.index.min(index.saturating_add(1)) },
        };
        (self.by_keyboard, self.focus_cursor) = (true, true);
    }

    /// A tap without a finger. An index beyond the pile means its top.
    pub(super) fn press(&mut self, spot: Spot, state: &State) -> Handled {
        let top = top_of(state.position(), spot.pile);
        if top.pile != spot.pile {
            return (false, None);
        }
        self.cursor = Spot { index: spot.index.min(top.index), ..spot };
        self.focus_cursor = true;
        let target = state.position().card(self.cursor).map_or(Target::Pile(spot.pile), |_| Target::Card(self.cursor));
        (true, Some(Action::Tap(target).into()))
    }
}
