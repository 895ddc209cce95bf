//! What stays the same through a search: the rules and the order of the stock.

use patience_core::{Build, Column, Draw, Pile, Position, Rules};

use crate::cards::{self, Card, Cards, DECK};
use crate::stage::{self, Stage};

pub struct Table {
    pub rules: &'static Rules,
    /// The next card is the last.
    stock: Vec<Card>,
    /// By the number of cards left in the stock.
    stages: Vec<Stage>,
    children: [Cards; 64],
    parents: [Cards; 64],
}

impl Table {
    pub fn new(position: &Position) -> Table {
        let rules = position.rules();
        let stock: Vec<_> = position.pile(Pile::Stock).iter().map(|card| cards::from_face(card.face())).collect();
        let stages = stage::all(rules, &stock);
        let children = std::array::from_fn(|card| cards::children(rules.build, cards::only(card as Card)));
        let parents = std::array::from_fn(|card| cards::parents(rules.build, cards::only(card as Card)));
        Table { rules, stock, stages, children, parents }
    }

    pub fn stage(&self, left: u8) -> &Stage {
        &self.stages[usize::from(left)]
    }

    /// The cards of the next draw, in order.
    pub fn next_draw(&self, left: u8) -> impl Iterator<Item = Card> {
        self.stock[..left.into()].iter().rev().take(self.cards_per_draw()).copied()
    }

    pub fn draws(&self) -> usize {
        self.stock.len().div_ceil(self.cards_per_draw())
    }

    fn cards_per_draw(&self) -> usize {
        if self.rules.draw == Draw::Row { Column::COUNT } else { 1 }
    }

    pub fn parents(&self, card: Card) -> Cards {
        self.parents[usize::from(card % 64)]
    }

    pub fn builds(&self, card: Card, parent: Card) -> bool {
        cards::has(self.children[usize::from(parent % 64)], card)
    }

    /// How many cards at the top of a pile are in order.
    pub fn run(&self, pile: &[Card]) -> usize {
        let links = pile.windows(2).rev().take_while(|pair| self.builds(pair[1], pair[0])).count();
        pile.len().min(links + 1)
    }

    /// The cards that are safe to send home, given those of which every copy is there.
    ///
    /// Take a winning line, and strike out such a card and everything that could ever lie on it, all of which is
    /// home. What remains is still legal and wins: each twin has its own foundation waiting, no card that is left
    /// needs a struck one for a parent, and a card dealt onto a struck one lands a place lower.
    pub fn safe(&self, all_home: Cards) -> Cards {
        let next = cards::above(all_home) & !all_home & DECK;
        if self.rules.build == Build::InSuit {
            return next;
        }
        let child_in_play = cards::parents(self.rules.build, !all_home);
        // A child could come back from its foundation to carry a grandchild.
        let grandchild_in_play = if self.rules.take_back { cards::parents(self.rules.build, child_in_play) } else { 0 };
        next & !child_in_play & !grandchild_in_play
    }
}
