//! The features that span piles.

use patience_core::Rules;
use patience_solver::board::Board;
use patience_solver::board::cards::{self, Card, KING};
use patience_solver::board::rulebook::Rulebook;

use super::census::Census;
use super::ease::Ease;
use super::features as f;
use super::pile::{Block, lower_in_suit};
use super::toil;
use crate::unseen::Unseen;

/// It keeps its memory from one board to the next.
pub struct Relations {
    census: Census,
    ease: Ease,
}

impl Relations {
    pub fn new(rules: &Rules) -> Relations {
        Relations { census: Census::new(rules.build), ease: Ease::default() }
    }

    /// `blocks` are the board's, pile by pile, each from the top down.
    pub fn describe(
        &mut self,
        board: &Board,
        blocks: &[Block],
        unseen: &Unseen,
        rulebook: &Rulebook,
        out: &mut Vec<u16>,
    ) {
        self.census.take(blocks, unseen);
        self.ease.measure(blocks, board, unseen.set(), rulebook);
        let (census, foundations) = (&self.census, &board.home()[..rulebook.rules.decks]);
        // An empty foundation's top is its suit's card of rank 0.
        let tops = foundations.iter().fold(0, |tops, &home| tops | home & !cards::below(home));
        let home_gap = |card: Card| {
            let nearest_top = (tops & lower_in_suit(card)).checked_ilog2().unwrap_or(0);
            cards::rank(card) - 1 - cards::rank(nearest_top as Card)
        };

        out.push(f::STOCK.at([(16 * usize::from(board.stock_left())).div_ceil(rulebook.rules.stock_size())]));
        for (row, &home) in foundations.iter().enumerate() {
            for top in cards::each(home & !cards::below(home)) {
                out.push(f::HEIGHT.at([row, cards::rank(top)]));
                for ahead in 0..(KING - cards::rank(top)).min(3) {
                    let card = top + 4 * (ahead as Card + 1);
                    out.push(f::WANTED.at([ahead, census.nearest(card), unseen.copies(card)]));
                }
            }
        }
        for card in cards::each(unseen.set()) {
            let parent = [0, 1, 2, 2, 2, 2, 2, 3][census.nearest_parent(card)];
            let feature = f::COMING.at([(cards::rank(card) - 1) / 3, home_gap(card).div_ceil(2), parent]);
            out.extend(std::iter::repeat_n(feature, unseen.copies(card)));
        }
        let mut nearest_king = usize::MAX;
        for (block, &ease) in blocks.iter().zip(&self.ease.of) {
            let (head, tip, cover) = (block.head, block.tip, usize::from(block.cover));
            if !block.is_in_waste {
                out.push(f::TAKES.at([cover, census.children_in_stock(tip), census.nearest_child(tip)]));
                out.extend(
                    cards::each(block.cards & !cards::only(head)).map(|card| f::BUILT.at([cover, home_gap(card)])),
                );
            }
            if block.is_rooted() {
                continue;
            }
            nearest_king = nearest_king.min(if block.is_king() { cover } else { usize::MAX });
            let (place, before, parents_in_stock) = (block.place(), head - 4, census.parents_in_stock(head));
            let before_is = if census.nearest(before) <= 2 { 0 } else { 1 + usize::from(unseen.copies(before) == 0) };
            out.extend([
                f::PARENT.at([place, census.nearest_parent(head), parents_in_stock]),
                f::RIVALS.at([
                    block.is_in_waste.into(),
                    census.rivals(head) - 1,
                    census.free_parents(head),
                    parents_in_stock,
                ]),
                f::HOME_GAP.at([place, home_gap(head), before_is]),
                f::EASE.at([place, ease.into()]),
            ]);
        }
        out.push(f::SPACES.at([board.spaces().count_ones() as usize, nearest_king]));
        out.push(f::LAST_CARDS.at([usize::from(board.stock_left()) - 1]));
        toil::describe(blocks, &self.ease.of, census, unseen, tops, out);
    }
}
