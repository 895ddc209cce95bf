//! What a move that was made spoilt of a better plan.

use patience_core::{Card, Draw, Pile, Position};

use super::act::Act;
use super::{child_in_waste, reason};
use crate::{Point, Reason};

pub fn drawing(position: &Position, planned: &[Act]) -> Option<Reason> {
    let on_top = |card: Card| match position.rules().draw {
        Draw::ToWaste => position.pile(Pile::Waste).last() == Some(&card),
        Draw::Row => {
            position.piles().any(|pile| matches!(pile, Pile::Column(_)) && position.pile(pile).contains(&card))
        }
    };
    reason(Point::Buries, planned.iter().map(Act::head).find(|&card| on_top(card))?, None)
}

/// `can_wait` if the better plan draws first.
pub fn act(position: &Position, act: &Act, planned: &[Act], can_wait: bool) -> Option<Reason> {
    let card = act.head();
    let is_twin = |other: Card| other != card && other.face() == card.face();
    if act.goes_home() {
        let child = planned.iter().find(|later| later.parent == Some(card) && !later.goes_home()).map(Act::head);
        let first_home = planned.iter().find(|later| later.goes_home() && later.head().face() == card.face());
        return match (child, first_home.map(Act::head)) {
            (Some(child), _) => reason(Point::HomeTooSoon, card, child),
            (None, Some(twin)) => reason(Point::WrongTwin, twin, None).filter(|_| is_twin(twin)),
            (None, None) => reason(
                Point::HomeTooSoon,
                card,
                child_in_waste(position, card).or_else(|| child_in_stock(position, card))?,
            ),
        };
    }
    let instead = planned.iter().find(|later| later.touches(act.to));
    let too_early = reason(Point::TooEarly, act.parent, None).filter(|_| can_wait && act.from != Pile::Waste);
    let Some(parent) = act.parent else {
        return match instead.map(Act::head) {
            _ if act.from != Pile::Waste && act.left.is_empty() => None,
            Some(tenant) if tenant == card && !can_wait => None,
            Some(tenant) if is_twin(tenant) && planned[0].head() == tenant => reason(Point::WrongTwin, tenant, None),
            Some(tenant) if tenant != card && planned[0].head() == tenant => reason(Point::TakesPlace, None, tenant),
            _ => reason(Point::FillsSpace, None, None),
        };
    };
    match instead {
        Some(instead) if instead.head() == card => too_early,
        Some(instead) if instead.parent == Some(parent) && is_twin(instead.head()) => {
            reason(Point::WrongTwin, instead.head(), None)
        }
        Some(instead) if instead.parent == Some(parent) => reason(Point::TakesPlace, parent, instead.head()),
        Some(instead) if instead.cards.contains(&parent) && instead.goes_home() => reason(Point::Covers, parent, None),
        _ => too_early.or_else(|| reason(Point::Blocks, lower_of_suit(position.pile(act.to), card)?, None)),
    }
}

fn lower_of_suit(pile: &[Card], card: Card) -> Option<Card> {
    let is_lower = |other: &Card| other.face().suit == card.face().suit && other.face().rank < card.face().rank;
    pile.iter().copied().filter(is_lower).min_by_key(|lower| lower.face().rank)
}

/// Chosen by its face, which tells nothing of the stock's order.
fn child_in_stock(position: &Position, parent: Card) -> Option<Card> {
    let fits = |card: &Card| position.rules().builds(card.face(), parent.face());
    position.pile(Pile::Stock).iter().copied().filter(fits).min_by_key(|card| (card.face(), card.id()))
}
