//! The cards that remain in the stock, in no order.

use patience_core::View;
use patience_solver::board::cards::{self, Card, Cards};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Unseen {
    copies: [u8; 64],
    set: Cards,
}

impl Unseen {
    pub fn of_view(view: &View) -> Unseen {
        Unseen::new(&view.unseen().iter().copied().map(cards::from_face).collect::<Vec<_>>())
    }

    pub fn new(stock: &[Card]) -> Unseen {
        let mut copies = [0; 64];
        stock.iter().for_each(|&card| copies[usize::from(card)] += 1);
        Unseen { copies, set: cards::set_of(stock) }
    }

    pub fn set(&self) -> Cards {
        self.set
    }

    pub fn copies(&self, card: Card) -> usize {
        self.copies[usize::from(card % 64)].into()
    }

    /// By card.
    pub fn all_copies(&self) -> &[u8; 64] {
        &self.copies
    }

    /// Each copy of each card, lowest first.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        cards::each(self.set).flat_map(|card| std::iter::repeat_n(card, self.copies(card)))
    }

    pub fn remove(&mut self, drawn: &[Card]) {
        for &card in drawn {
            self.copies[usize::from(card)] -= 1;
            if self.copies(card) == 0 {
                self.set &= !cards::only(card);
            }
        }
    }
}
