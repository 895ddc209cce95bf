//! Which steps the search tries from a board. Drawing is left to the caller.

use patience_core::Lift;

use crate::board::{Board, COLUMNS, PILES, WASTE};
use crate::cards::{self, Card, Cards, NO_CARD};
use crate::step::{Step, relay_capacity};
use crate::table::{Stage, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// Leaves out steps that seldom help. It may miss a win, so it proves nothing.
    Purposeful,
    /// If the board can be won, it can be won by these steps.
    Complete,
}

struct Chooser<'a> {
    board: &'a Board,
    table: &'a Table,
    stage: &'a Stage,
    breadth: Breadth,
    /// The cards that each column would take.
    takes: [Cards; COLUMNS],
    taken_somewhere: Cards,
    spaces: usize,
    wanted: Cards,
    steps: &'a mut Vec<Step>,
}

/// Replaces `steps` with those worth trying, and returns whether they are as good as complete.
pub fn list(board: &Board, table: &Table, breadth: Breadth, steps: &mut Vec<Step>) -> bool {
    steps.clear();
    let stage = table.stage(board.stock_left());
    let mut spaces = 0;
    let takes = std::array::from_fn(|column| match board.top(column) {
        NO_CARD => {
            spaces += 1;
            // Empty columns are all alike, unless a row is still to fall on them.
            if spaces == 1 || stage.rows_to_come { stage.fills_space } else { 0 }
        }
        top => table.children(top),
    });
    let taken_somewhere = takes.iter().fold(0, |all, cards| all | cards);
    let wanted = board.wanted(table);
    let mut chooser = Chooser { board, table, stage, breadth, takes, taken_somewhere, spaces, wanted, steps };
    for from in (0..PILES).filter(|&from| cards::has(wanted, board.top(from))) {
        chooser.steps.push(Step::Home { from: from as u8 });
    }
    for to in chooser.targets(board.top(WASTE)) {
        chooser.steps.push(Step::Shift { from: WASTE as u8, to, count: 1 });
    }
    let stranded = (0..COLUMNS).fold(0, |stranded, from| stranded | chooser.shifts_from(from));
    if table.rules.take_back {
        chooser.take_backs(stranded | cards::only(board.top(WASTE)) & !taken_somewhere);
    }
    breadth == Breadth::Complete || stage.runs_are_fluid && !table.rules.take_back
}

impl Chooser<'_> {
    /// The columns that take a card. Where runs are fluid, one is as good as another.
    fn targets(&self, card: Card) -> impl Iterator<Item = u8> + use<> {
        let mut columns = 0;
        if cards::has(self.taken_somewhere, card) {
            columns = (0..COLUMNS).map(|to| u64::from(cards::has(self.takes[to], card)) << to).sum();
        }
        cards::each(columns).take(if self.stage.runs_are_fluid { 1 } else { COLUMNS })
    }

    /// Lists the shifts from a column, and returns the cards there that are out of order and have nowhere to go.
    fn shifts_from(&mut self, from: usize) -> Cards {
        let pile = self.board.pile(from);
        let mut stranded = 0;
        for (height, &card) in pile.iter().enumerate().rev() {
            let under = if height == 0 { NO_CARD } else { pile[height - 1] };
            let in_order = self.table.builds(card, under);
            if cards::has(self.taken_somewhere, card) {
                for to in self.targets(card).filter(|&to| usize::from(to) != from) {
                    self.consider(from as u8, to, pile.len() - height, under, in_order);
                }
            } else if !in_order {
                stranded |= cards::only(card);
            }
            if !in_order && self.table.rules.lift != Lift::AnyGroup {
                break;
            }
        }
        stranded
    }

    fn consider(&mut self, from: u8, to: u8, count: usize, under: Card, in_order: bool) {
        let lift = self.table.rules.lift;
        let to_space = self.board.height(to.into()) == 0;
        if lift == Lift::OneCard && count > relay_capacity(self.spaces - usize::from(to_space)) {
            return;
        }
        // Moving a whole column to an empty one only renames it.
        if to_space && under == NO_CARD && !(self.stage.rows_to_come && self.breadth == Breadth::Complete) {
            return;
        }
        // A card that is in order gains nothing by moving, except to bare its parent. With fluid runs the parent
        // is only ever needed bare to go home, as a card that could be built on it has the other parent to go to.
        let only_to_unearth = in_order
            && (self.stage.runs_are_fluid
                || self.breadth == Breadth::Purposeful && (lift == Lift::AnyGroup || to_space && count > 1));
        let count = count as u8;
        if !only_to_unearth {
            self.steps.push(Step::Shift { from, to, count });
        } else if cards::has(self.wanted, under) {
            self.steps.push(Step::Unearth { from, to, count });
        }
    }

    fn take_backs(&mut self, stranded: Cards) {
        let mut candidates = self.board.showing() & self.taken_somewhere;
        if self.breadth == Breadth::Purposeful {
            candidates &= cards::parents(self.table.rules.build, stranded);
        }
        for card in cards::each(candidates) {
            self.steps.extend(self.targets(card).map(|to| Step::TakeBack { card, to }));
        }
    }
}
