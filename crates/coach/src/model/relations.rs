//! The features that span piles.

use patience_solver::board::Board;
use patience_solver::board::cards::{self, scramble};
use patience_solver::board::rulebook::Rulebook;

use super::backdrop::Backdrop;
use super::census::Census;
use super::ease::Ease;
use super::features as f;
use super::pile::Block;
use crate::unseen::Unseen;

const BACKDROPS: usize = 16;
/// What a card of the stock minds of its nearest parent's depth.
const PARENT_NEARNESS: [u16; f::DEPTHS] = [0, 1, 2, 2, 2, 2, 2, 3];

/// It keeps its memory from one board to the next.
#[derive(Default)]
pub struct Relations {
    backdrops: [Backdrop; BACKDROPS],
    ease: Ease,
    to_reach: Vec<u8>,
}

impl Relations {
    /// `blocks` are the board's, pile by pile, each from the top down.
    pub fn describe(
        &mut self,
        board: &Board,
        blocks: &[Block],
        unseen: &Unseen,
        rulebook: &Rulebook,
        out: &mut Vec<u16>,
    ) {
        let slot = scramble(board.home().iter().fold(0, |hash, home| 3 * hash + home));
        let backdrop = &mut self.backdrops[slot as usize % BACKDROPS];
        if !backdrop.is_for(board, unseen) {
            backdrop.remake(board, unseen, rulebook.rules);
        }
        self.ease.measure(blocks, board, unseen.set(), rulebook);
        let census = Census::take(blocks, &self.ease.of, backdrop, &mut self.to_reach);

        out.extend(&backdrop.features);
        let wanted =
            |&(card, ahead): &(u8, u8)| f::WANTED.at([ahead.into(), census.nearest.get(card), unseen.copies(card)]);
        out.extend(backdrop.wanted.iter().map(wanted));
        let coming =
            |&(feature, parents): &(u16, u8)| feature + PARENT_NEARNESS[census.nearest_free.get(parents) % f::DEPTHS];
        out.extend(backdrop.coming.iter().map(coming));
        let mut nearest_king = u8::MAX;
        for ((block, &ease), &reach) in blocks.iter().zip(&self.ease.of).zip(&self.to_reach) {
            if !block.is_in_waste {
                let (cover, children) = (usize::from(block.cover), block.child_kind);
                out.push(f::TAKES.at([cover, backdrop.in_stock(children), census.nearest_loose.get(children)]));
                for card in cards::each(block.built()) {
                    out.push(f::BUILT.at([cover, backdrop.home_gap(card)]));
                }
            }
            if !block.is_rooted {
                nearest_king = nearest_king.min(if block.is_king() { block.cover } else { u8::MAX });
                out.extend(of_head(block, ease.into(), reach.into(), &census, backdrop));
            }
        }
        out.push(f::SPACES.at([board.spaces().count_ones() as usize, nearest_king.into()]));
    }
}

/// For a block that has yet to move.
fn of_head(block: &Block, ease: usize, reach: usize, census: &Census, backdrop: &Backdrop) -> [u16; 7] {
    let (head, parents, before) = (block.head, block.parent_kind, block.head - 4);
    let (place, pile, awaited) = (block.place.into(), block.is_in_waste.into(), backdrop.in_stock(parents));
    let before_is =
        usize::from(census.nearest.get(before) > 2) * (1 + usize::from(backdrop.unseen.copies(before) == 0));
    let (by_parent, by_home) = (census.to_build_on.get(parents), census.to_want.get(head));
    [
        f::PARENT.at([place, census.nearest_free.get(parents), awaited]),
        f::RIVALS.at([pile, census.loose.get(block.head_kind) - 1, census.free.get(parents), awaited]),
        f::HOME_GAP.at([place, backdrop.home_gap(head), before_is]),
        f::EASE.at([place, ease]),
        f::REACH.at([pile, cards::rank(head) - 1, reach]),
        f::EXITS.at([pile, by_parent, by_home, awaited]),
        f::BURDEN.at([pile, usize::from(block.beneath).div_ceil(2), ease, by_parent.min(by_home) / 2]),
    ]
}
