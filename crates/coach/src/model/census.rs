//! Where the copies of each card are, which every feature that spans piles looks up.

use patience_core::Build;
use patience_solver::board::cards::{self, Card};

use super::pile::Block;
use crate::unseen::Unseen;

/// How hard a card is to get at, from 0 (the top run of a column) to `NOWHERE`.
pub type Depth = u8;
pub const DEPTHS: usize = 8;
/// The card is in no column and not in the waste.
pub const NOWHERE: Depth = DEPTHS as Depth - 1;
/// By the number of runs on top of a card, and of cards in the waste. The last stands for all beyond it, too.
const IN_COLUMN: [Depth; 7] = [0, 1, 3, 4, 5, 5, 5];
const IN_WASTE: [Depth; 7] = [2, 2, 2, 4, 4, 4, 6];

fn depth(block: &Block) -> Depth {
    let depths = if block.is_in_waste { IN_WASTE } else { IN_COLUMN };
    depths[usize::from(block.cover).min(depths.len() - 1)]
}

pub struct Census {
    /// By card: the depth of its nearest copy.
    nearest: [Depth; 64],
    /// By kind: the depth of the nearest card that carries no child, and of the nearest that lies on no parent.
    nearest_free: [Depth; 64],
    nearest_loose: [Depth; 64],
    /// By kind: the cards of the columns that carry no child, and the cards in view that lie on no parent.
    free: [u8; 64],
    loose: [u8; 64],
    in_stock: [u8; 64],
    /// Cards that build alike are of one kind; these are the bits of a card that tell kinds apart.
    kind_mask: u8,
    /// What turns a card's suit into that of its parents and children.
    partner_suit: u8,
}

impl Census {
    pub fn new(build: Build) -> Census {
        let (kind_mask, partner_suit) = if build == Build::InSuit { (!0, 0) } else { (!1, 0b10) };
        let (none, nowhere) = ([0; 64], [NOWHERE; 64]);
        Census {
            nearest: nowhere,
            nearest_free: nowhere,
            nearest_loose: nowhere,
            free: none,
            loose: none,
            in_stock: none,
            kind_mask,
            partner_suit,
        }
    }

    pub fn take(&mut self, blocks: &[Block], unseen: &Unseen) {
        (self.nearest, self.nearest_free, self.nearest_loose) = ([NOWHERE; _], [NOWHERE; _], [NOWHERE; _]);
        (self.free, self.loose, self.in_stock) = ([0; _], [0; _], [0; _]);
        for block in blocks {
            let (depth, head, tip) = (depth(block), self.kind(block.head), self.kind(block.tip));
            let approach = |nearest: &mut Depth| *nearest = depth.min(*nearest);
            cards::each(block.cards).for_each(|card| approach(&mut self.nearest[usize::from(card % 64)]));
            approach(&mut self.nearest_free[tip]);
            approach(&mut self.nearest_loose[head]);
            self.free[tip] += u8::from(!block.is_in_waste);
            self.loose[head] += 1;
        }
        for card in cards::each(unseen.set()) {
            self.in_stock[self.kind(card)] += unseen.copies(card) as u8;
        }
    }

    pub fn kind(&self, card: Card) -> usize {
        usize::from((card % 64) & self.kind_mask)
    }

    pub fn parent_kind(&self, card: Card) -> usize {
        self.kind((card + 4) ^ self.partner_suit)
    }

    fn child_kind(&self, card: Card) -> usize {
        self.kind((card - 4) ^ self.partner_suit)
    }

    pub fn nearest(&self, card: Card) -> usize {
        self.nearest[usize::from(card % 64)].into()
    }

    pub fn nearest_parent(&self, card: Card) -> usize {
        self.nearest_free[self.parent_kind(card)].into()
    }

    pub fn nearest_child(&self, card: Card) -> usize {
        self.nearest_loose[self.child_kind(card)].into()
    }

    pub fn free_parents(&self, card: Card) -> usize {
        self.free[self.parent_kind(card)].into()
    }

    /// The cards in view that want the same parents, this one included.
    pub fn rivals(&self, card: Card) -> usize {
        self.loose[self.kind(card)].into()
    }

    pub fn parents_in_stock(&self, card: Card) -> usize {
        self.in_stock[self.parent_kind(card)].into()
    }

    pub fn children_in_stock(&self, card: Card) -> usize {
        self.in_stock[self.child_kind(card)].into()
    }
}
