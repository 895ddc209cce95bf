//! What the features need to know of the foundations and the stock. Those seldom change within a search, so this is
//! kept from one board to the next.

use patience_solver::board::cards::{self, Card, Cards, KING};
use patience_solver::board::{Board, MAX_DECKS};

use super::features as f;
use super::pile::{Kinds, lower_in_suit};
use crate::unseen::Unseen;

pub struct Backdrop {
    home: [Cards; MAX_DECKS],
    pub unseen: Unseen,
    /// The foundations' top cards. An empty one's is its suit's card of rank 0.
    pub tops: Cards,
    /// By card: the cards that must go home before it.
    home_gaps: [u8; 64],
    /// By kind.
    in_stock: [u8; 64],
    /// The features that depend on nothing else.
    pub features: Vec<u16>,
    /// The next cards that the foundations want, each with the cards before it.
    pub wanted: Vec<(Card, u8)>,
    /// For each card of the stock, its [`COMING`](f::COMING) feature with a parent at hand, and its parents' kind.
    pub coming: Vec<(u16, u8)>,
}

impl Default for Backdrop {
    fn default() -> Backdrop {
        Backdrop {
            home: [0; _],
            unseen: Unseen::new(&[]),
            tops: 0,
            home_gaps: [0; _],
            in_stock: [0; _],
            features: Vec::new(),
            wanted: Vec::new(),
            coming: Vec::new(),
        }
    }
}

impl Backdrop {
    pub fn is_for(&self, board: &Board, unseen: &Unseen) -> bool {
        self.home == *board.home() && self.unseen == *unseen
    }

    pub fn remake(&mut self, board: &Board, unseen: &Unseen, rules: &patience_core::Rules) {
        let (kinds, stock_left) = (Kinds::of(rules.build), usize::from(board.stock_left()));
        (self.home, self.unseen, self.tops, self.in_stock) = (*board.home(), *unseen, 0, [0; _]);
        self.features.clear();
        self.wanted.clear();
        self.coming.clear();
        self.features.push(f::STOCK.at([(16 * stock_left).div_ceil(rules.stock_size())]));
        self.features.push(f::LAST_CARDS.at([stock_left - 1]));
        for (row, &home) in board.home()[..rules.decks].iter().enumerate() {
            for top in cards::each(home & !cards::below(home)) {
                self.tops |= cards::only(top);
                self.features.push(f::HEIGHT.at([row, cards::rank(top)]));
                let ahead = 0..(KING - cards::rank(top)).min(3) as u8;
                self.wanted.extend(ahead.map(|ahead| (top + 4 * (ahead + 1), ahead)));
            }
        }
        for card in cards::each(cards::DECK) {
            let nearest_top = (self.tops & lower_in_suit(card)).checked_ilog2().unwrap_or(0);
            self.home_gaps[usize::from(card)] = (cards::rank(card) - 1 - cards::rank(nearest_top as Card)) as u8;
        }
        for card in unseen.cards() {
            self.in_stock[usize::from(kinds.own(card))] += 1;
            let feature = f::COMING.at([(cards::rank(card) - 1) / 3, self.home_gap(card).div_ceil(2), 0]);
            self.coming.push((feature, kinds.of_parents(card)));
        }
    }

    pub fn home_gap(&self, card: Card) -> usize {
        self.home_gaps[usize::from(card % 64)].into()
    }

    pub fn in_stock(&self, kind: u8) -> usize {
        self.in_stock[usize::from(kind % 64)].into()
    }
}
