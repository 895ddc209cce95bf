//! What the passes that failed have taught about one deal.

use patience_core::Draw;

use crate::board::cards::{self, Card, KINGS, NO_CARD};
use crate::board::rulebook::Rulebook;
use crate::board::{Board, COLUMNS, WASTE};

/// What each failed pass leaves of the earlier charges. If they stayed whole, they would drown the score.
const FADING: (i32, i32) = (5, 8);

/// A cost for each card on each other. A failed pass ends with cards that a draw left on top of others, and that never
/// got away. Charging for those pairs makes the next pass avoid them, or part them while it can.
pub struct Blame {
    /// Draws go either to the columns or to the waste, and only those piles are charged.
    draw: Draw,
    /// By card, and by what it lies on.
    costs: Vec<[i32; 64]>,
}

impl Blame {
    pub fn new(draw: Draw) -> Blame {
        Blame { draw, costs: vec![[0; _]; 64] }
    }

    pub fn charge(&mut self, start: &Board, end: &Board, rulebook: &Rulebook, cost: i32) {
        self.costs.as_flattened_mut().iter_mut().for_each(|cost| *cost = *cost * FADING.0 / FADING.1);
        let mut charge = |(card, under): (Card, Card)| self.costs[usize::from(card)][usize::from(under)] += cost;
        if self.draw == Draw::ToWaste {
            return pairs(end.pile(WASTE)).for_each(charge);
        }
        for column in 0..COLUMNS {
            let is_in_order = |&(card, under): &(Card, Card)| {
                rulebook.builds(card, under) || under == NO_CARD && cards::has(KINGS, card)
            };
            let is_new = |&pair: &(Card, Card)| pairs(start.pile(column)).all(|old| old != pair);
            pairs(end.pile(column)).filter(|pair| !is_in_order(pair)).filter(is_new).for_each(&mut charge);
        }
    }

    pub fn of_column(&self, pile: &[Card]) -> i32 {
        if self.draw == Draw::Row { pairs(pile).map(|(card, under)| self.cost(card, under)).sum() } else { 0 }
    }

    /// Of one card of the waste.
    pub fn of_wasted(&self, card: Card, under: Card) -> i32 {
        self.cost(card, under)
    }

    fn cost(&self, card: Card, under: Card) -> i32 {
        self.costs[usize::from(card)][usize::from(under)]
    }
}

/// Each card, and what it lies on.
fn pairs(pile: &[Card]) -> impl Iterator<Item = (Card, Card)> {
    pile.iter().copied().zip(std::iter::once(NO_CARD).chain(pile.iter().copied()))
}
