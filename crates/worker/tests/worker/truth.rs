//! Checks what a hint says against the game that followed it, with none of the coach's code.

use patience_coach::{CardId, Point, Reason, Suggestion};
use patience_core::{Card, Move, Pile, Position, Spot};

/// A hint, and the position after each move of the rest of its game.
pub struct Told<'a> {
    pub before: &'a Position,
    pub suggestion: &'a Suggestion,
    pub later: &'a [Position],
}

fn find(position: &Position, card: Option<CardId>) -> (Card, Spot) {
    card.unwrap().find(position).unwrap()
}

fn pile(position: &Position, card: Option<CardId>) -> Pile {
    find(position, card).1.pile
}

fn is_home(position: &Position, card: Option<CardId>) -> bool {
    matches!(pile(position, card), Pile::Foundation(_))
}

fn lies_on(position: &Position, upper: Option<CardId>, lower: Option<CardId>) -> bool {
    let (upper, lower) = (find(position, upper).1, find(position, lower).1);
    matches!(upper.pile, Pile::Column(_)) && upper == Spot { index: lower.index + 1, ..lower }
}

/// Where a move takes cards from, and where to.
fn ends(before: &Position, after: &Position) -> (Pile, Pile) {
    let changed = |is_so: fn(&usize, &usize) -> bool| {
        before.piles().find(|&pile| is_so(&after.pile(pile).len(), &before.pile(pile).len())).unwrap()
    };
    (changed(usize::lt), changed(usize::gt))
}

impl Told<'_> {
    pub fn is_true(&self) -> bool {
        let Suggestion { reason, passes_over, plan, .. } = self.suggestion;
        let planned = self.before.after(plan).unwrap().key();
        self.ever(|at| at.key() == planned)
            && reason.is_none_or(|reason| self.comes_true(reason))
            && passes_over.is_none_or(|passed| self.would_harm(passed.tempting, passed.harm))
    }

    fn ever(&self, is_so: impl Fn(&Position) -> bool) -> bool {
        self.later.iter().any(is_so)
    }

    fn comes_true(&self, Reason { point, card, other }: Reason) -> bool {
        let (before, after) = (self.before, &self.before.after(&self.suggestion.gesture).unwrap());
        let (source, target) = ends(before, after);
        let lay_beneath = || pile(before, card) == source && pile(after, card) == source;
        let places = || after.destinations(find(after, card).1).unwrap_or_default();
        let leaves = || self.later.iter().find(|at| pile(at, card) != source);
        let is_built_on = || !lies_on(after, other, card) && self.ever(|at| lies_on(at, other, card));
        match point {
            Point::Frees => lay_beneath() && !places().is_empty() && leaves().is_some(),
            Point::FreesForHome => {
                let can_go = places().iter().any(|to| matches!(to, Pile::Foundation(_)));
                lay_beneath() && can_go && leaves().is_some_and(|at| is_home(at, card))
            }
            Point::Exposes => lay_beneath() && leaves().is_some(),
            Point::DigsFor => lay_beneath() && leaves().is_some_and(|at| is_home(at, card)),
            Point::Uncovers => {
                lay_beneath() && after.pile(source).last() == Some(&find(after, card).0) && is_built_on()
            }
            Point::Empties => after.pile(source).is_empty(),
            Point::EmptiesFor => {
                after.pile(source).is_empty() && self.ever(|at| find(at, other).1 == Spot { pile: source, index: 0 })
            }
            Point::StartsEmptying => !after.pile(source).is_empty() && self.ever(|at| at.pile(source).is_empty()),
            Point::GivesPlace => pile(before, card) == source && is_built_on(),
            Point::LeadsHome => {
                let [leader, follower] = [card, other].map(|it| find(before, it).0.face());
                let fits = leader.suit == follower.suit && leader.rank.above() == Some(follower.rank);
                fits && is_home(after, card) && !is_home(after, other)
            }
            Point::NotNeeded => {
                let in_play = after.piles().filter(|pile| !matches!(pile, Pile::Foundation(_)));
                let could_use = |it: &Card| before.rules().builds(it.face(), find(before, card).0.face());
                is_home(after, card) && !in_play.flat_map(|pile| after.pile(pile)).any(could_use)
            }
            Point::Rescues => source == Pile::Waste && before.check(Move::Draw).is_ok(),
            Point::Keeps => find(before, card) == find(after, card) && is_built_on(),
            Point::Tidies => {
                let fits =
                    |under: Option<_>| under.is_some_and(|it| before.rules().builds(find(before, card).0.face(), it));
                !fits(after.top(source)) && fits(before.top(target))
            }
            Point::OnlyMove => before.legal_moves() == [Move::Draw],
            Point::NoProgress => before
                .legal_moves()
                .into_iter()
                .all(|legal| !matches!(legal, Move::ColumnHome(_) | Move::WasteHome | Move::WasteToColumn(_))),
            against => panic!("{against:?} is no reason to make a move"),
        }
    }

    fn would_harm(&self, tempting: Move, Reason { point, card, other }: Reason) -> bool {
        let (before, after) = (self.before, &self.before.after(&[tempting]).unwrap());
        let target = ends(before, after).1;
        let fits = || before.rules().builds(find(before, other).0.face(), find(before, card).0.face());
        let is_covered = || before.pile(target).last() == Some(&find(before, card).0);
        match point {
            Point::Covers => is_covered(),
            Point::Blocks => pile(before, card) == target,
            Point::HoldsUp => !is_home(before, card),
            Point::TakesPlace if card.is_some() => is_covered() && self.ever(|at| lies_on(at, other, card)),
            Point::TakesPlace if matches!(target, Pile::Foundation(_)) => {
                after.top(target) == Some(find(before, other).0.face()) && !is_home(after, other)
            }
            Point::TakesPlace => {
                let heads_a_column =
                    |at: &Position| matches!(find(at, other).1, Spot { pile: Pile::Column(_), index: 0 });
                before.pile(target).is_empty() && self.ever(heads_a_column)
            }
            Point::MayTakePlace => is_covered() && fits() && !is_home(before, other),
            Point::HomeTooSoon => is_home(after, card) && self.ever(|at| lies_on(at, other, card)),
            Point::MayBeNeeded => is_home(after, card) && fits() && !is_home(before, other),
            Point::FillsSpace => before.pile(target).is_empty(),
            purpose => panic!("{purpose:?} is nothing against a move"),
        }
    }
}
