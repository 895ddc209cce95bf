//! Which steps the search tries from a board. Drawing is left to the caller.

use patience_core::Lift;

use crate::board::cards::{self, Card, Cards, KINGS, NO_CARD};
use crate::board::rulebook::{Rulebook, Stage};
use crate::board::step::{Step, relay_capacity};
use crate::board::{Board, COLUMNS, WASTE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// Leaves out steps that seldom help, and with them the many boards that differ only by such steps.
    Purposeful,
    /// If the board can be won, it can be won by these steps.
    Complete,
}

/// Cards at the top of a column that could move together.
#[derive(Clone, Copy)]
struct Group {
    from: usize,
    count: usize,
    head: Card,
    under: Card,
}

struct Chooser<'a> {
    board: &'a Board,
    rulebook: &'a Rulebook,
    stage: &'a Stage,
    purposeful: bool,
    /// The cards that some column's top card takes, and those that an empty column takes now.
    onto_parent: Cards,
    onto_space: Cards,
    /// A bit for each empty column.
    spaces: u64,
    wanted: Cards,
    steps: &'a mut Vec<Step>,
}

/// Replaces `steps` with those worth trying, and returns whether they are as good as complete.
pub fn list(board: &Board, rulebook: &Rulebook, breadth: Breadth, steps: &mut Vec<Step>) -> bool {
    let mut chooser = Chooser::new(board, rulebook, breadth, steps);
    let Chooser { stage, purposeful, onto_parent, onto_space, .. } = chooser;
    (0..COLUMNS).for_each(|from| chooser.send_home(from));
    chooser.steps_from_waste();
    let heads = (0..COLUMNS).fold(cards::only(board.top(WASTE)), |heads, from| heads | chooser.shifts_from(from));
    if rulebook.rules.take_back {
        chooser.take_backs(heads & !onto_parent & !onto_space);
    }
    !purposeful || stage.runs_are_fluid && !rulebook.rules.take_back
}

/// Replaces `steps` with those that take the waste's top card.
pub fn list_from_waste(board: &Board, rulebook: &Rulebook, steps: &mut Vec<Step>) {
    Chooser::new(board, rulebook, Breadth::Complete, steps).steps_from_waste();
}

/// Whether a step was a draw that changed nothing for the steps that leave the waste alone. Each of those then leads
/// to the same board whether it is made before the draw or after.
pub fn only_adds_to_the_waste(before: &Board, after: &Board, rulebook: &Rulebook) -> bool {
    after.pile(WASTE).len() > before.pile(WASTE).len()
        && rulebook.stage(after.stock_left()).fills_space == rulebook.stage(before.stock_left()).fills_space
}

impl<'a> Chooser<'a> {
    fn new(board: &'a Board, rulebook: &'a Rulebook, breadth: Breadth, steps: &'a mut Vec<Step>) -> Chooser<'a> {
        steps.clear();
        let (stage, wanted, spaces) = (rulebook.stage(board.stock_left()), board.wanted(rulebook), board.spaces());
        let onto_parent = cards::children(rulebook.rules.build, board.column_tops());
        let onto_space = if spaces == 0 { 0 } else { stage.fills_space };
        let purposeful = breadth == Breadth::Purposeful;
        Chooser { board, rulebook, stage, purposeful, onto_parent, onto_space, spaces, wanted, steps }
    }

    fn send_home(&mut self, from: usize) {
        if cards::has(self.wanted, self.board.top(from)) {
            self.steps.push(Step::Home { from: from as u8 });
        }
    }

    fn steps_from_waste(&mut self) {
        self.send_home(WASTE);
        for to in cards::each(self.targets(self.board.top(WASTE))) {
            self.steps.push(Step::Shift { from: WASTE as u8, to, count: 1 });
        }
    }

    /// A bit for each column to which a card should go.
    fn targets(&self, card: Card) -> u64 {
        let first = |columns: u64| columns & columns.wrapping_neg();
        let mut columns = 0;
        if cards::has(self.onto_parent, card) {
            columns = (0..COLUMNS).map(|to| u64::from(self.rulebook.builds(card, self.board.top(to))) << to).sum();
        }
        if cards::has(self.onto_space, card) {
            // Empty columns are all alike, unless a row is still to fall on them.
            columns |= if self.stage.rows_to_come { self.spaces } else { first(self.spaces) };
        }
        // A fluid run can hop to the other parent later, for as long as that one is free.
        if self.stage.runs_are_fluid { first(columns) } else { columns }
    }

    /// Lists the shifts from a column, and returns the cards there that could lead one and are not on a parent.
    fn shifts_from(&mut self, from: usize) -> Cards {
        let pile = self.board.pile(from);
        let mut heads = 0;
        for (height, &head) in pile.iter().enumerate().rev() {
            let under = if height == 0 { NO_CARD } else { pile[height - 1] };
            let in_order = self.rulebook.builds(head, under);
            if cards::has(self.onto_parent | self.onto_space, head) {
                let group = Group { from, count: pile.len() - height, head, under };
                if in_order { self.split_run(group) } else { self.move_run(group) }
            }
            if !in_order {
                heads |= cards::only(head);
                if self.rulebook.rules.lift != Lift::AnyGroup {
                    break;
                }
            }
        }
        heads
    }

    /// Takes a group off its parent, which gains nothing but to bare the parent.
    fn split_run(&mut self, group: Group) {
        let lift = self.rulebook.rules.lift;
        // A fluid run's parent need only be bare to go home: what could be built on it can go where the run would.
        let needs_a_reason = self.stage.runs_are_fluid || self.purposeful && lift != Lift::OrderedRun;
        if !needs_a_reason {
            self.offer(group, self.targets(group.head), false);
        } else if cards::has(self.wanted, group.under) {
            self.offer(group, self.targets(group.head), true);
        } else if lift == Lift::OneCard && cards::has(self.onto_parent, group.head) && self.lightens_run(group) {
            self.offer(group, self.targets(group.head) & !self.spaces, false);
        }
    }

    /// Whether the run has a parent to go to, and is too long to get there unless the group goes first.
    fn lightens_run(&self, group: Group) -> bool {
        let pile = self.board.pile(group.from);
        let (run, capacity) = (self.rulebook.run(pile), relay_capacity(self.spaces));
        run > capacity && run - group.count <= capacity && cards::has(self.onto_parent, pile[pile.len() - run])
    }

    fn move_run(&mut self, group: Group) {
        let mut targets = self.targets(group.head);
        if targets & self.spaces != 0 && !self.is_worth_a_space(group) {
            targets &= !self.spaces;
        }
        self.offer(group, targets, false);
    }

    fn is_worth_a_space(&self, Group { from, count, head, under }: Group) -> bool {
        if under == NO_CARD {
            // This only renames the column, which matters just to rows.
            return self.stage.rows_to_come && !self.purposeful;
        }
        if !self.purposeful || cards::has(KINGS, head) || cards::has(self.wanted, under) {
            return true;
        }
        // Otherwise what it uncovers must have somewhere to go, or be a parent for something.
        let run_head = |pile: &[Card]| pile.get(pile.len() - self.rulebook.run(pile)).copied().unwrap_or(NO_CARD);
        let pile = self.board.pile(from);
        let mut needy = (0..COLUMNS).map(|column| run_head(self.board.pile(column))).chain([self.board.top(WASTE)]);
        cards::has(self.onto_parent, run_head(&pile[..pile.len() - count]))
            || needy.any(|card| self.rulebook.builds(card, under))
    }

    fn offer(&mut self, group: Group, targets: u64, unearth: bool) {
        let (from, count) = (group.from as u8, group.count as u8);
        for to in cards::each(targets & !(1 << from)) {
            if self.rulebook.rules.lift != Lift::OneCard || group.count <= relay_capacity(self.spaces & !(1 << to)) {
                self.steps.push(if unearth {
                    Step::Unearth { from, to, count }
                } else {
                    Step::Shift { from, to, count }
                });
            }
        }
    }

    /// With a purpose, a card comes back only to be the parent of a stranded one.
    fn take_backs(&mut self, stranded: Cards) {
        let useful = if self.purposeful { cards::parents(self.rulebook.rules.build, stranded) } else { Cards::MAX };
        for card in cards::each(self.board.showing() & useful & (self.onto_parent | self.onto_space)) {
            self.steps.extend(cards::each(self.targets(card)).map(|to| Step::TakeBack { card, to }));
        }
    }
}

#[cfg(test)]
mod tests {
    use patience_core::{Face, Game, Position};

    use super::*;
    use crate::board;

    /// The sampled endings miss this case.
    #[test]
    fn a_draw_that_opens_the_spaces_to_any_card_adds_more_than_the_waste() {
        let faces = |names: &str| names.split(' ').map(|name| name.parse().unwrap()).collect::<Vec<Face>>();
        let adds_only_the_waste = |column, stock| {
            let position = Position::from_piles(Game::DARWIN_CLASSIC, &[faces(column)], &faces(stock), &[]).unwrap();
            let (rulebook, before) = (Rulebook::new(position.rules()), Board::new(&position));
            let mut after = before;
            Step::Draw.play(&mut after, &rulebook, &board::stock(&position));
            only_adds_to_the_waste(&before, &after, &rulebook)
        };
        assert!(adds_only_the_waste("9H TH KH", "JH QH"));
        assert!(!adds_only_the_waste("9H TH JH KH", "QH"));
    }
}
