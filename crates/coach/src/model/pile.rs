//! A pile as blocks, and the features that depend on that pile alone.

use patience_core::Build;
use patience_solver::board::cards::{self, Card, Cards, KING, count_to_three};
use patience_solver::board::rulebook::Rulebook;

use super::features as f;

/// Cards that build alike are of one kind, which the lowest of them names.
#[derive(Clone, Copy)]
pub struct Kinds {
    /// The bits of a card that tell kinds apart.
    mask: u8,
    /// What turns a card's suit into that of its parents and children.
    partner_suit: u8,
}

impl Kinds {
    pub fn of(build: Build) -> Kinds {
        match build {
            Build::InSuit => Kinds { mask: !0, partner_suit: 0 },
            Build::AlternatingColour => Kinds { mask: !1, partner_suit: 0b10 },
        }
    }

    pub fn own(self, card: Card) -> u8 {
        card & self.mask
    }

    pub fn of_parents(self, card: Card) -> u8 {
        self.own((card + 4) ^ self.partner_suit)
    }

    pub fn of_children(self, card: Card) -> u8 {
        self.own((card - 4) ^ self.partner_suit)
    }
}

/// How hard a card is to get at, from 0 (the top run of a column) to `NOWHERE`.
pub type Depth = u8;
/// The card is in no column and not in the waste.
pub const NOWHERE: Depth = f::DEPTHS as Depth - 1;
/// A block's depth and its place, by the blocks on top of it. The last stands for all beyond it, too.
const IN_COLUMN: [(Depth, u8); 7] = [(0, 0), (1, 1), (3, 2), (4, 2), (5, 3), (5, 3), (5, 3)];
const IN_WASTE: [(Depth, u8); 7] = [(2, 4), (2, 4), (2, 4), (4, 5), (4, 5), (4, 5), (6, 5)];

/// A run in a column, or one card of the waste.
#[derive(Clone, Copy)]
pub struct Block {
    pub cards: Cards,
    /// The most buried card, and the least.
    pub head: Card,
    pub tip: Card,
    /// The kinds of those two, of the head's parents and of the tip's children.
    pub head_kind: u8,
    pub tip_kind: u8,
    pub parent_kind: u8,
    pub child_kind: u8,
    /// The blocks on top of it, and under it.
    pub cover: u8,
    pub beneath: u8,
    pub depth: Depth,
    /// One of [`PLACES`](f::PLACES).
    pub place: u8,
    pub is_in_waste: bool,
    /// A run down from a King at the bottom of a column never has to move.
    pub is_rooted: bool,
}

impl Block {
    fn new(run: &[Card], cover: usize, is_floor: bool, is_in_waste: bool, kinds: Kinds) -> Block {
        let (head, tip, table) = (run[0], run[run.len() - 1], if is_in_waste { IN_WASTE } else { IN_COLUMN });
        let (depth, place) = table[cover.min(table.len() - 1)];
        Block {
            cards: cards::set_of(run),
            head,
            tip,
            head_kind: kinds.own(head),
            tip_kind: kinds.own(tip),
            parent_kind: kinds.of_parents(head),
            child_kind: kinds.of_children(tip),
            cover: cover as u8,
            beneath: 0,
            depth,
            place,
            is_in_waste,
            is_rooted: is_floor && !is_in_waste && cards::rank(head) == KING,
        }
    }

    pub fn is_floor(&self) -> bool {
        self.beneath == 0
    }

    pub fn is_king(&self) -> bool {
        cards::rank(self.head) == KING
    }

    /// The cards that lie on a parent.
    pub fn built(&self) -> Cards {
        self.cards & !cards::only(self.head)
    }
}

/// Replaces `blocks` with the pile's, from the top down, and adds its features.
pub fn describe(pile: &[Card], is_in_waste: bool, rulebook: &Rulebook, blocks: &mut Vec<Block>, out: &mut Vec<u16>) {
    blocks.clear();
    let mut rest = pile;
    while !rest.is_empty() {
        let (under, run) = rest.split_at(rest.len() - if is_in_waste { 1 } else { rulebook.run(rest) });
        blocks.push(Block::new(run, blocks.len(), under.is_empty(), is_in_waste, Kinds::of(rulebook.rules.build)));
        rest = under;
    }
    blocks.iter_mut().rev().zip(0..).for_each(|(block, beneath)| block.beneath = beneath);
    let mut beneath = Beneath::default();
    for (index, block) in blocks.iter().enumerate().rev() {
        if !block.is_rooted {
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
    out.push(f::RANK.at([block.place.into(), cards::rank(head) - 1]));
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
    let (cover, built) = (usize::from(block.cover), block.built());
    if block.is_floor() {
        out.extend([f::RUNS.at([block.is_king().into(), cover]), f::FLOOR.at([cards::rank(block.head) - 1])]);
    }
    if cover == 0 {
        out.push(f::TOP.at([cards::rank(block.tip) - 1, block.is_floor().into()]));
    }
    if built != 0 {
        out.push(f::LENGTH.at([cover, block.is_rooted.into(), built.count_ones() as usize - 1]));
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
