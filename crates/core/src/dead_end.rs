//! Positions whose moves only go in circles.

use std::collections::HashSet;

use crate::{Column, Pile, Position, Status};

impl Position {
    /// Whether there are legal moves, but no sequence of them gets anywhere. Such a game cannot be won.
    /// The answer is no, too, if it would take more than `budget` moves to be sure.
    pub fn is_dead_end(&self, mut budget: usize) -> bool {
        if !self.pile(Pile::Stock).is_empty() || self.status() != Status::Playing {
            return false;
        }
        let (home, untidy) = (self.cards_home(), self.untidy_cards());
        let mut seen = HashSet::from([self.key()]);
        let mut pending = vec![self.clone()];
        while let Some(position) = pending.pop() {
            for next in position.successors() {
                if budget == 0 || next.cards_home() > home || next.untidy_cards() < untidy {
                    return false;
                }
                budget -= 1;
                if seen.insert(next.key()) {
                    pending.push(next);
                }
            }
        }
        true
    }

    /// Cards that lie where no move could put them back. Moving one is progress of a kind.
    fn untidy_cards(&self) -> usize {
        let in_column = |column: Column| {
            let cards = self.pile(column.into());
            let bad_base = cards.first().is_some_and(|card| !self.fills_space(card.face()));
            usize::from(bad_base) + cards.windows(2).filter(|pair| !self.is_run(pair)).count()
        };
        self.pile(Pile::Waste).len() + Column::all().map(in_column).sum::<usize>()
    }
}
