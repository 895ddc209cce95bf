//! How soon each block could leave its pile in an easier game, where no parent is used up and nothing is covered
//! anew. That sees chains of dependence which no feature of one card can.

use patience_core::Lift;
use patience_solver::board::Board;
use patience_solver::board::cards::{self, Cards, KINGS};
use patience_solver::board::rulebook::Rulebook;

use super::pile::Block;

/// The eases are: at once; later, without the stock; early, later and late with the whole stock at hand; never.
const WITHOUT_STOCK: [u8; 2] = [0, 1];
const WITH_STOCK: [u8; 6] = [2, 2, 3, 3, 3, 4];
const NEVER: u8 = 5;

#[derive(Default)]
pub struct Ease {
    /// By block.
    pub of: Vec<u8>,
    /// The blocks that nothing holds down, and that have yet to leave.
    liftable: Vec<u8>,
    still_liftable: Vec<u8>,
}

/// What the easier game has brought to light.
#[derive(Clone, Copy, PartialEq)]
struct Light {
    /// The cards that could take a child, that could go home if wanted, and that are wanted.
    parents: Cards,
    bare: Cards,
    wanted: Cards,
    /// The Kings, once a column is empty.
    onto_space: Cards,
}

impl Ease {
    pub fn measure(&mut self, blocks: &[Block], board: &Board, in_stock: Cards, rulebook: &Rulebook) {
        let any_group = rulebook.rules.lift == Lift::AnyGroup;
        let is_liftable = |block: &Block| block.cover == 0 || any_group && !block.is_in_waste;
        self.of.clear();
        self.of.resize(blocks.len(), NEVER);
        self.liftable.clear();
        self.liftable.extend((0..).zip(blocks).filter(|(_, block)| is_liftable(block)).map(|(index, _)| index));
        let mut light = Light {
            parents: board.column_tops(),
            bare: blocks.iter().filter(|block| block.cover == 0).fold(0, |bare, block| bare | block.cards),
            wanted: board.wanted(rulebook),
            onto_space: if board.spaces() == 0 { 0 } else { KINGS },
        };
        for (eases, at_hand) in [(&WITHOUT_STOCK[..], 0), (&WITH_STOCK, in_stock)] {
            (light.parents, light.bare) = (light.parents | at_hand, light.bare | at_hand);
            for wave in 0.. {
                let (before, pending) = (light, self.liftable.len());
                let left = self.wave(blocks, &mut light, eases[wave.min(eases.len() - 1)], rulebook);
                if pending == 0 || !left && light == before {
                    break;
                }
            }
        }
    }

    /// Returns whether any block left.
    fn wave(&mut self, blocks: &[Block], light: &mut Light, ease: u8, rulebook: &Rulebook) -> bool {
        let exits = cards::children(rulebook.rules.build, light.parents) | light.onto_space | light.wanted & light.bare;
        light.wanted |= cards::above(light.wanted & light.bare);
        let mut any_left = false;
        self.still_liftable.clear();
        for &index in &self.liftable {
            let block = &blocks[usize::from(index)];
            if !cards::has(exits, block.head) {
                self.still_liftable.push(index);
                continue;
            }
            (self.of[usize::from(index)], any_left) = (ease, true);
            light.parents |= cards::only(block.tip);
            if block.is_floor() {
                light.onto_space |= if block.is_in_waste { 0 } else { KINGS };
                continue;
            }
            let under = &blocks[usize::from(index) + 1];
            light.bare |= under.cards;
            light.parents |= if under.is_in_waste { 0 } else { cards::only(under.tip) };
            if under.is_in_waste || rulebook.rules.lift != Lift::AnyGroup {
                self.still_liftable.push(index + 1);
            }
        }
        std::mem::swap(&mut self.liftable, &mut self.still_liftable);
        any_left
    }
}
