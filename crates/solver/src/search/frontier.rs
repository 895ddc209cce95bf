//! The boards that a layer has met and not yet expanded.
//!
//! Left to their scores, they would be one good board with every mix of a few small changes, and would all fail alike.
//! So a board pays for crowding: for each of its piles, by how many of the layer's expanded boards have that pile.

use std::collections::BinaryHeap;

use crate::board::{Board, PILES};
use crate::search::pass::Edge;
use crate::search::plan::{ON_KNOWN_WIN, Plan};

/// Piles are counted by their hashes, in so many slots for each board of the width, up to what 16 bits can number.
const SLOTS_PER_BOARD: usize = 32;

#[derive(Clone, Copy)]
struct Met {
    edge: Edge,
    priority: i32,
    slots: [u16; PILES],
}

pub struct Frontier {
    met: Vec<Met>,
    /// A priority less its crowding in the high half, and a place in `met` in the low half. Crowding only grows, so
    /// an entry is brought up to date when it comes to the top.
    queue: BinaryHeap<i64>,
    crowds: Crowds,
    taken: usize,
}

struct Crowds {
    /// What each doubling of a count costs.
    cost: i32,
    counts: Vec<u16>,
    /// How often each count has doubled, which is read far more often than it changes.
    doublings: Vec<u8>,
}

impl Crowds {
    fn entry(&self, met: &Met, place: usize) -> i64 {
        let doublings = |&slot: &u16| i32::from(self.doublings[usize::from(slot)]);
        let pays = self.cost > 0 && met.priority < ON_KNOWN_WIN;
        let crowding = if pays { self.cost * met.slots.iter().map(doublings).sum::<i32>() } else { 0 };
        i64::from(met.priority - crowding) << 32 | place as i64
    }
}

fn place(entry: i64) -> usize {
    entry as u32 as usize
}

impl Frontier {
    pub fn new(plan: &Plan) -> Frontier {
        let slots = Frontier::slots(plan);
        Frontier {
            met: Vec::with_capacity(plan.met_room),
            queue: BinaryHeap::with_capacity(plan.met_room),
            crowds: Crowds { cost: plan.crowding, counts: vec![0; slots], doublings: vec![0; slots] },
            taken: 0,
        }
    }

    fn slots(plan: &Plan) -> usize {
        (plan.width.min(plan.layer_room) * SLOTS_PER_BOARD).next_power_of_two().min(1 << u16::BITS)
    }

    pub fn bytes(plan: &Plan) -> u64 {
        plan.met_room as u64 * (size_of::<Met>() + size_of::<i64>()) as u64
            + (Frontier::slots(plan) * (size_of::<u16>() + size_of::<u8>())) as u64
    }

    pub fn restart(&mut self) {
        self.met.clear();
        self.queue.clear();
        self.crowds.counts.fill(0);
        self.crowds.doublings.fill(0);
        self.taken = 0;
    }

    pub fn give_up(&mut self) {
        self.queue.clear();
    }

    /// In this layer, including those that have been taken.
    pub fn boards_met(&self) -> usize {
        self.met.len()
    }

    pub fn add(&mut self, edge: Edge, board: &Board, priority: i32) {
        let mask = self.crowds.counts.len() - 1;
        let slots = std::array::from_fn(|pile| ((board.hash(pile) as usize ^ pile) & mask) as u16);
        let met = Met { edge, priority, slots };
        self.queue.push(self.crowds.entry(&met, self.met.len()));
        self.met.push(met);
    }

    /// The board to expand next, and its priority.
    pub fn take(&mut self) -> Option<(Edge, i32)> {
        if self.crowds.cost > 0 {
            self.bring_top_up_to_date();
        }
        let met = self.met[place(self.queue.pop()?)];
        if self.crowds.cost > 0 {
            self.count(&met);
        }
        Some((met.edge, met.priority))
    }

    fn bring_top_up_to_date(&mut self) {
        while let Some(mut top) = self.queue.peek_mut() {
            let now = self.crowds.entry(&self.met[place(*top)], place(*top));
            if now == *top {
                return;
            }
            *top = now;
        }
    }

    fn count(&mut self, met: &Met) {
        for slot in met.slots.map(usize::from) {
            let count = &mut self.crowds.counts[slot];
            *count = count.saturating_add(1);
            self.crowds.doublings[slot] = count.saturating_add(1).ilog2() as u8;
        }
        self.taken += 1;
        // The piles that all boards share have just doubled, and it is quicker to renew every entry at once.
        if (self.taken + 1).is_power_of_two() {
            let mut entries = std::mem::take(&mut self.queue).into_vec();
            entries.iter_mut().for_each(|entry| *entry = self.crowds.entry(&self.met[place(*entry)], place(*entry)));
            self.queue = entries.into();
        }
    }
}
