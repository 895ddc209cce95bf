//! Where the copies of each card are, and roughly how much work it takes to get at them, which every feature that spans
//! piles looks up. Where a block's ease tells how long its longest chain of dependence is, work adds up all that is in
//! the way.

use patience_solver::board::cards::{self, Card, Cards};

use super::backdrop::Backdrop;
use super::features::EASES;
use super::pile::{Block, Depth, NOWHERE};

type Work = u8;
const ENDLESS: Work = 63;
/// The work of moving a block, by its ease, and of waiting for a card, by its copies in the stock.
const OF_EASE: [Work; EASES] = [1, 2, 3, 4, 6, 9];
const OF_WAITING: [Work; 4] = [ENDLESS, 6, 4, 3];
/// The least work of each grade but the first. The scale is nearly logarithmic.
const GRADES: [Work; 7] = [1, 3, 6, 10, 16, 27, ENDLESS];

/// Counting, and not a table, so that it is done for many cards at once.
fn grade(work: Work) -> u8 {
    GRADES.iter().map(|&least| u8::from(work >= least)).sum()
}

/// A number for each card, or for each kind.
#[derive(Clone, Copy)]
pub struct Table([u8; 64]);

impl Table {
    pub fn get(&self, card: Card) -> usize {
        self.0[usize::from(card % 64)].into()
    }

    fn at(&mut self, card: Card) -> &mut u8 {
        &mut self.0[usize::from(card % 64)]
    }

    fn lessen(&mut self, card: Card, most: u8) {
        *self.at(card) = most.min(*self.at(card));
    }
}

pub struct Census {
    /// By card: the depth of its nearest copy.
    pub nearest: Table,
    /// By kind: the depth of the nearest card that carries no child, and of the nearest that lies on no parent.
    pub nearest_free: Table,
    pub nearest_loose: Table,
    /// By kind: the cards of the columns that carry no child, and the cards in view that lie on no parent.
    pub free: Table,
    pub loose: Table,
    /// Grades of work. By kind, to bare a card that can take a child; by card, to bring a foundation up to it.
    pub to_build_on: Table,
    pub to_want: Table,
}

impl Census {
    /// Also replaces `to_reach` with the grade of the work of baring each block.
    pub fn take(blocks: &[Block], eases: &[u8], backdrop: &Backdrop, to_reach: &mut Vec<u8>) -> Census {
        let [mut nearest, mut nearest_free, mut nearest_loose] = [Table([NOWHERE; _]); 3];
        let ([mut free, mut loose], mut to_build_on) = ([Table([0; _]); 2], Table([ENDLESS; _]));
        let waiting =
            |copies| (1..4).fold(ENDLESS, |work, nth| if copies == nth { OF_WAITING[usize::from(nth)] } else { work });
        let (mut to_bare, mut above) = (Table(backdrop.unseen.all_copies().map(waiting)), 0);
        to_reach.resize(blocks.len(), 0);
        for ((block, &ease), reach) in blocks.iter().zip(eases).zip(&mut *to_reach) {
            above = if block.cover == 0 { 0 } else { above };
            let mut note = |card: Card, depth: Depth| {
                nearest.lessen(card, depth);
                to_bare.lessen(card, above);
            };
            note(block.head, block.depth);
            cards::each(block.built()).for_each(|card| note(card, block.depth));
            nearest_free.lessen(block.tip_kind, block.depth);
            nearest_loose.lessen(block.head_kind, block.depth);
            *free.at(block.tip_kind) += u8::from(!block.is_in_waste);
            *loose.at(block.head_kind) += 1;
            let own = OF_EASE[usize::from(ease)];
            to_build_on.lessen(block.tip_kind, above + if block.is_in_waste { own } else { 0 });
            (*reach, above) = (above, (above + own).min(ENDLESS - 1));
        }
        to_reach.iter_mut().for_each(|work| *work = grade(*work));
        let [to_build_on, to_want] =
            [to_build_on, to_want(&to_bare, backdrop.tops)].map(|work| Table(work.0.map(grade)));
        Census { nearest, nearest_free, nearest_loose, free, loose, to_build_on, to_want }
    }
}

fn to_want(to_bare: &Table, tops: Cards) -> Table {
    let mut to_want = Table([0; _]);
    for before in 4..52 {
        let through = (to_want.0[before] + to_bare.0[before] + 1).min(ENDLESS);
        to_want.0[before + 4] = if cards::has(tops, before as Card) { 0 } else { through };
    }
    to_want
}
