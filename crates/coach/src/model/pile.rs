//! A pile as blocks, and the features that depend on that pile alone.

use patience_solver::board::cards::{self, Card, Cards, KING, count_to_three};
use patience_solver::board::rulebook::Rulebook;

use super::features as f;

/// A run in a column, or one card of the waste.
#[derive(Clone, Copy)]
pub struct Block {
    pub cards: Cards,
    /// The most buried card, and the least.
    pub head: Card,
    pub tip: Card,
    /// The blocks on top of it.
    pub cover: u8,
    /// The blocks under it.
    pub beneath: u8,
    pub is_floor: bool,
    pub is_in_waste: bool,
}

impl Block {
    /// A run down from a King at the bottom of a column never has to move.
    pub fn is_rooted(&self) -> bool {
        self.is_floor && !self.is_in_waste && self.is_king()
    }

    pub fn is_king(&self) -> bool {
        cards::rank(self.head) == KING
    }

    /// One of [`PLACES`](f::PLACES).
    pub fn place(&self) -> usize {
        let places = if self.is_in_waste { [4, 4, 4, 5, 5] } else { [0, 1, 2, 2, 3] };
        places[usize::from(self.cover).min(4)]
    }
}

/// Replaces `blocks` with the pile's, from the top down, and adds its features.
pub fn describe(pile: &[Card], is_in_waste: bool, rulebook: &Rulebook, blocks: &mut Vec<Block>, out: &mut Vec<u16>) {
    blocks.clear();
    let mut rest = pile;
    while let Some(&tip) = rest.last() {
        let (under, run) = rest.split_at(rest.len() - if is_in_waste { 1 } else { rulebook.run(rest) });
        let (cards, cover) = (cards::set_of(run), blocks.len() as u8);
        blocks.push(Block { cards, head: run[0], tip, cover, beneath: 0, is_floor: under.is_empty(), is_in_waste });
        rest = under;
    }
    blocks.iter_mut().rev().zip(0..).for_each(|(block, beneath)| block.beneath = beneath);
    let mut beneath = Beneath::default();
    for (index, block) in blocks.iter().enumerate().rev() {
        if !block.is_rooted() {
            let covering = blocks[..index].iter().fold(0, |covering, above| covering | above.cards);
            describe_head(block, &beneath, covering, rulebook, out);
        }
        if !is_in_waste {
            describe_run(block, &beneath, out);
        }
        beneath.add(block);
    }
}

fn describe_head(block: &Block, beneath: &Beneath, covering: Cards, rulebook: &Rulebook, out: &mut Vec<u16>) {
    let (head, pile) = (block.head, usize::from(block.is_in_waste));
    let (parents, lower) = (rulebook.parents(head), lower_in_suit(head));
    let ([once, twice, _], every_copy) = (beneath.copies, beneath.copies[rulebook.rules.decks - 1]);
    out.push(f::RANK.at([block.place(), cards::rank(head) - 1]));
    if let Some(under) = beneath.top {
        let ranks = (cards::rank(head) + 4).saturating_sub(cards::rank(under));
        let buried_parents = count_to_three(once & parents) + usize::from(twice & parents != 0);
        let helper = if cards::has(covering, head - 4) { 2 } else { usize::from(covering & parents != 0) };
        out.push(f::LINK.at([pile, usize::from((head ^ under) % 4), ranks]));
        out.push(f::BURIES.at([pile, count_to_three(once & lower), buried_parents, helper]));
    }
    let knots = [cards::has(once, head), every_copy & lower != 0, parents & !every_copy == 0];
    if knots.contains(&true) {
        out.push(f::KNOT.at([pile, knots[0].into(), knots[1].into(), knots[2].into()]));
    }
}

fn describe_run(block: &Block, beneath: &Beneath, out: &mut Vec<u16>) {
    let (cover, built) = (usize::from(block.cover), block.cards & !cards::only(block.head));
    if block.is_floor {
        out.extend([f::RUNS.at([block.is_king().into(), cover]), f::FLOOR.at([cards::rank(block.head) - 1])]);
    }
    if cover == 0 {
        out.push(f::TOP.at([cards::rank(block.tip) - 1, block.is_floor.into()]));
    }
    if built != 0 {
        out.push(f::LENGTH.at([cover, block.is_rooted().into(), built.count_ones() as usize - 1]));
    }
    out.extend(
        cards::each(built).map(|card| f::BUILT_OVER.at([count_to_three(beneath.copies[0] & lower_in_suit(card))])),
    );
}

pub fn lower_in_suit(card: Card) -> Cards {
    cards::ranks_below(card) & cards::suit_of(card)
}

/// The cards lower in a pile: `copies[n]` has those that lie there more than `n` times.
#[derive(Default)]
struct Beneath {
    copies: [Cards; 3],
    top: Option<Card>,
}

impl Beneath {
    fn add(&mut self, block: &Block) {
        let [once, twice, thrice] = self.copies;
        self.copies = [once | block.cards, twice | once & block.cards, thrice | twice & block.cards];
        self.top = Some(block.tip);
    }
}
