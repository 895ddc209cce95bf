//! Roughly how much work it takes to reach each block, and to be rid of it. Where [`Ease`](super::ease::Ease) tells
//! how long the longest chain of dependence is, this adds up all that is in the way.

use patience_solver::board::cards::{self, Card, Cards};

use super::census::Census;
use super::features as f;
use super::pile::Block;
use crate::unseen::Unseen;

/// The work of moving a block, by its ease.
const OF_EASE: [u8; 6] = [1, 2, 3, 4, 6, 9];
/// The work of waiting for a card, by its copies in the stock.
const OF_WAITING: [u8; 4] = [ENDLESS, 6, 4, 3];
const ENDLESS: u8 = 63;
pub const TOILS: usize = 8;

/// One of [`TOILS`], on a scale that is nearly logarithmic.
fn grade(work: u8) -> usize {
    const GRADES: [u8; 64] = {
        let (mut grades, mut work) = ([0; 64], 0);
        while work < 64 {
            grades[work] = match work {
                0 => 0,
                1..=2 => 1,
                3..=5 => 2,
                6..=9 => 3,
                10..=15 => 4,
                16..=26 => 5,
                27..=62 => 6,
                _ => 7,
            };
            work += 1;
        }
        grades
    };
    GRADES[usize::from(work.min(ENDLESS))].into()
}

/// `tops` are the foundations' top cards.
pub fn describe(blocks: &[Block], eases: &[u8], census: &Census, unseen: &Unseen, tops: Cards, out: &mut Vec<u16>) {
    // By card, the work of baring its nearest copy; by kind, that of baring one that can take a child.
    let (mut to_bare, mut to_build_on) =
        (unseen.all_copies().map(|copies| OF_WAITING[usize::from(copies % 4)]), [ENDLESS; 64]);
    let mut above = 0;
    for (block, &ease) in blocks.iter().zip(eases) {
        above = if block.cover == 0 { 0 } else { above };
        let lessen = |work: &mut u8| *work = above.min(*work);
        cards::each(block.cards).for_each(|card| lessen(&mut to_bare[usize::from(card % 64)]));
        let own = OF_EASE[usize::from(ease)];
        let as_parent = &mut to_build_on[census.kind(block.tip)];
        *as_parent = (above + if block.is_in_waste { own } else { 0 }).min(*as_parent);
        if !block.is_rooted() {
            out.push(f::REACH.at([block.is_in_waste.into(), cards::rank(block.head) - 1, grade(above)]));
        }
        above = (above + own).min(ENDLESS - 1);
    }
    // By card, the work of bringing a foundation up to it.
    let mut to_want = [0; 64];
    for card in 8..56 {
        let before = card - 4;
        let through = (to_want[before] + to_bare[before] + 1).min(ENDLESS);
        to_want[card] = if cards::has(tops, before as Card) { 0 } else { through };
    }
    for (block, &ease) in blocks.iter().zip(eases).filter(|(block, _)| !block.is_rooted()) {
        let (by_parent, by_home) = (to_build_on[census.parent_kind(block.head)], to_want[usize::from(block.head % 64)]);
        let (pile, awaited) = (usize::from(block.is_in_waste), census.parents_in_stock(block.head));
        out.extend([
            f::EXITS.at([pile, grade(by_parent), grade(by_home), awaited]),
            f::BURDEN.at([
                pile,
                usize::from(block.beneath).div_ceil(2),
                ease.into(),
                grade(by_parent.min(by_home)) / 2,
            ]),
        ]);
    }
}
