//! What a plan's first gesture is for. Where several things are true, the one that says most comes first.

use patience_core::{Card, Column, Draw, Move, Pile, Position};

use super::act::Act;
use super::{child_in_waste, reason};
use crate::{Point, Reason};

/// `first` is the act's first move, and `rest` is what the plan does next.
pub fn of(position: &Position, first: Move, act: &Act, rest: &[Act]) -> Option<Reason> {
    let is_safe = position.is_safe_move(first);
    let rescues = act.from == Pile::Waste && !position.pile(Pile::Stock).is_empty();
    at_source(act, rest)
        .or_else(|| at_destination(position, act, rest))
        .or_else(|| reason(Point::NotNeeded, act.head(), None).filter(|_| is_safe))
        .or_else(|| reason(Point::Rescues, act.head(), None).filter(|_| rescues))
        .or_else(|| kept_from_home(position, act, rest))
}

/// What the plan does with the pile that the cards leave.
fn at_source(act: &Act, rest: &[Act]) -> Option<Reason> {
    if matches!(act.from, Pile::Foundation(_)) {
        return None;
    }
    let mut there = rest.iter().filter(|later| later.touches(act.from)).peekable();
    if act.empties_column() {
        let tenant = there.next().filter(|later| later.fills_space()).map(Act::head);
        return reason(if tenant.is_some() { Point::EmptiesFor } else { Point::Empties }, None, tenant);
    }
    let (&uncovered, &next) = (act.left.last()?, there.peek()?);
    if next.parent == Some(uncovered) {
        return reason(Point::Uncovers, uncovered, next.head());
    }
    // Cards that arrive in between, by a draw or a move, end the digging.
    let lay_beneath = |later: &&Act| later.cards.iter().all(|card| act.left.contains(card));
    let digging: Vec<_> = there.take_while(lay_beneath).collect();
    let freed = digging.first()?;
    match digging.iter().find(|later| later.goes_home()) {
        _ if freed.goes_home() => reason(Point::FreesForHome, freed.head(), None),
        Some(deeper) => reason(Point::DigsFor, deeper.head(), None),
        None if digging.iter().any(|later| later.empties_column()) => reason(Point::StartsEmptying, None, None),
        None => reason(Point::Frees, freed.head(), None),
    }
}

/// What the plan puts on the card in its new place, and could not have put on it before.
fn at_destination(position: &Position, act: &Act, rest: &[Act]) -> Option<Reason> {
    let card = act.head();
    if act.goes_home() {
        let twin_is_there = |pile| matches!(pile, Pile::Foundation(_)) && position.top(pile) == Some(card.face());
        let follows = |later: &&Act| later.goes_home() && later.parent.map(Card::face) == Some(card.face());
        let follower = rest.iter().find(follows).filter(|_| !position.piles().any(twin_is_there))?;
        return reason(Point::LeadsHome, card, follower.head());
    }
    let next = rest.iter().find(|later| later.touches(act.to)).filter(|later| later.parent == Some(card))?;
    reason(Point::GivesPlace, card, next.head()).filter(|_| !matches!(act.from, Pile::Column(_)))
}

/// A card that could go to a foundation now, and that the plan builds on instead.
fn kept_from_home(position: &Position, act: &Act, rest: &[Act]) -> Option<Reason> {
    homeward(position).find_map(|(pile, card)| {
        let next = rest.iter().find(|later| later.touches(pile)).filter(|_| !act.touches(pile))?;
        reason(Point::Keeps, card, next.head()).filter(|_| next.parent == Some(card))
    })
}

/// The cards of the columns that a foundation would take.
fn homeward(position: &Position) -> impl Iterator<Item = (Pile, Card)> {
    let ready = Column::all().filter(|&column| position.check(Move::ColumnHome(column)).is_ok());
    ready.map(Pile::from).filter_map(|pile| Some((pile, *position.pile(pile).last()?)))
}

/// Why to draw rather than move. `later` is what the plan means to do afterwards.
pub fn of_drawing(position: &Position, later: &[Act]) -> Option<Reason> {
    let others: Vec<_> = position.legal_moves().into_iter().filter_map(|other| Act::of(position, &[other])).collect();
    if others.is_empty() {
        return reason(Point::OnlyMove, None, None);
    }
    if position.rules().draw == Draw::Row {
        return None;
    }
    let next_at = |pile| later.iter().find(|act| act.touches(pile));
    let mut forgone = others.iter().filter(|other| other.from == Pile::Waste).peekable();
    if forgone.peek().is_some() {
        return forgone.find_map(|other| match (other.parent, next_at(other.to)) {
            _ if other.goes_home() => None,
            (None, _) => reason(Point::KeepsSpace, None, None),
            (Some(parent), Some(next)) if next.parent == Some(parent) && next.head() != other.head() => {
                reason(Point::Keeps, parent, next.head())
            }
            _ => None,
        });
    }
    let mut stays = homeward(position).filter(|&(pile, _)| next_at(pile).is_none());
    let kept = stays.find_map(|(_, card)| reason(Point::Keeps, card, child_in_waste(position, card)?));
    kept.or(reason(Point::OthersCanWait, None, None))
}
