//! What a move that was made spoilt of a better plan.

use patience_core::{Card, Draw, Pile, Position};
use patience_remarks::{Point, Reason};

use super::act::Act;
use super::{child_in_waste, reason};

pub fn drawing(position: &Position, planned: &[Act]) -> Option<Reason> {
    let on_top = |card: Card| match position.rules().draw {
        Draw::ToWaste => position.pile(Pile::Waste).last() == Some(&card),
        Draw::Row => {
            position.piles().any(|pile| matches!(pile, Pile::Column(_)) && position.pile(pile).contains(&card))
        }
    };
    reason(Point::Buries, planned.iter().map(Act::head).find(|&card| on_top(card))?, None)
}

pub fn act(position: &Position, act: &Act, planned: &[Act]) -> Option<Reason> {
    let card = act.head();
    let is_twin = |other: Card| other != card && other.face() == card.face();
    if act.goes_home() {
        let child = planned.iter().find(|later| later.parent == Some(card) && !later.goes_home()).map(Act::head);
        let first_home = planned.iter().find(|later| later.goes_home() && later.head().face() == card.face());
        return match (child, first_home.map(Act::head)) {
            (Some(child), _) => reason(Point::HomeTooSoon, card, child),
            (None, Some(twin)) => reason(Point::WrongTwin, twin, None).filter(|_| is_twin(twin)),
            (None, None) => reason(Point::HomeTooSoon, card, child_in_waste(position, card)?),
        };
    }
    let instead = planned.iter().find(|later| later.touches(act.to));
    if instead.is_some_and(|instead| instead.head() == card) {
        return None;
    }
    let Some(parent) = act.parent else {
        return reason(Point::FillsSpace, None, None).filter(|_| !act.left.is_empty());
    };
    match instead {
        Some(instead) if instead.parent == Some(parent) && is_twin(instead.head()) => {
            reason(Point::WrongTwin, instead.head(), None)
        }
        Some(instead) if instead.parent == Some(parent) => reason(Point::TakesPlace, parent, instead.head()),
        Some(instead) if instead.cards.contains(&parent) && instead.goes_home() => reason(Point::Covers, parent, None),
        _ => {
            let goes_first =
                |lower: &&Card| lower.face().suit == card.face().suit && lower.face().rank < card.face().rank;
            reason(
                Point::Blocks,
                *position.pile(act.to).iter().filter(goes_first).min_by_key(|it| it.face().rank)?,
                None,
            )
        }
    }
}
