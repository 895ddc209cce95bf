//! What a plan's first act is for. Where several things are true, the one that says most comes first.

use patience_core::{Card, Column, Move, Pile, Position, Spot};

use super::act::Act;
use super::{Claim, Point};

/// `act` is what `gesture` does, and `rest` is what the plan does next.
pub fn of(position: &Position, gesture: &[Move], act: &Act, rest: &[Act]) -> Option<Claim> {
    let after = position.after(gesture).ok()?;
    let of_card = |point, is_so: bool| is_so.then(|| Claim::new(point, act.head(), None, act));
    let tidies = matches!(act.from, Pile::Column(_)) && act.parent.is_some() && act.is_loose(position.rules());
    at_source(&after, act, rest)
        .or_else(|| at_destination(position, act, rest))
        .or_else(|| of_card(Point::NotNeeded, position.is_safe_move(gesture[0])))
        .or_else(|| of_card(Point::Rescues, act.from == Pile::Waste && act.stock > 0))
        .or_else(|| kept_from_home(position, act, rest))
        .or_else(|| of_card(Point::Tidies, tidies && !act.goes_home()))
}

/// What the plan does with the pile that the cards leave. `after` is the position without them.
fn at_source(after: &Position, act: &Act, rest: &[Act]) -> Option<Claim> {
    if act.takes_back() {
        return None;
    }
    let mut there = rest.iter().filter(|later| later.touches(act.from)).peekable();
    if act.empties_column() {
        return Some(match there.next().filter(|later| later.fills_space()) {
            Some(tenant) => Claim::new(Point::EmptiesFor, None, tenant.head(), tenant),
            None => Claim::new(Point::Empties, None, None, act),
        });
    }
    let (&uncovered, &next) = (act.left.last()?, there.peek()?);
    if next.parent == Some(uncovered) && next.head() != act.head() {
        return Some(Claim::new(Point::Uncovers, uncovered, next.head(), next));
    }
    // Cards that arrive in between, by a draw or a move, end the digging.
    let lay_beneath = |later: &&Act| later.from == act.from && later.cards.iter().all(|card| act.left.contains(card));
    let digging: Vec<_> = there.take_while(lay_beneath).collect();
    let &first = digging.first()?;
    let spot = Spot { pile: act.from, index: first.left.len() };
    let places = after.destinations(spot).unwrap_or_default();
    let is_free =
        if first.goes_home() { places.iter().any(|to| matches!(to, Pile::Foundation(_))) } else { !places.is_empty() };
    let of_card = |point, later: &Act| Claim::new(point, later.head(), None, later);
    Some(match (digging.iter().find(|later| later.goes_home()), digging.iter().find(|later| later.empties_column())) {
        _ if is_free && first.goes_home() => of_card(Point::FreesForHome, first),
        (Some(deeper), _) if !first.goes_home() => of_card(Point::DigsFor, deeper),
        _ if is_free => of_card(Point::Frees, first),
        (_, Some(last)) => Claim::new(Point::StartsEmptying, None, None, last),
        // Getting out of the waste in time says more.
        _ if act.from == Pile::Waste && act.stock > 0 => return None,
        _ => of_card(Point::Exposes, first),
    })
}

/// What the plan puts on the card in its new place, and could not have put on it before.
fn at_destination(position: &Position, act: &Act, rest: &[Act]) -> Option<Claim> {
    let card = act.head();
    if act.goes_home() {
        let twin_is_there = |pile| matches!(pile, Pile::Foundation(_)) && position.top(pile) == Some(card.face());
        let follows = |later: &&Act| later.goes_home() && later.parent.map(Card::face) == Some(card.face());
        let follower = rest
            .iter()
            .take_while(|later| !later.takes_back())
            .find(follows)
            .filter(|_| !position.piles().any(twin_is_there))?;
        return Some(Claim::new(Point::LeadsHome, card, follower.head(), follower));
    }
    let next = rest.iter().find(|later| later.touches(act.to)).filter(|later| later.parent == Some(card))?;
    (!matches!(act.from, Pile::Column(_))).then(|| Claim::new(Point::GivesPlace, card, next.head(), next))
}

/// A card that could go to a foundation now, and that the plan builds on instead.
fn kept_from_home(position: &Position, act: &Act, rest: &[Act]) -> Option<Claim> {
    let ready = Column::all().filter(|&column| position.check(Move::ColumnHome(column)).is_ok());
    ready.map(Pile::from).filter(|&pile| !act.touches(pile)).find_map(|pile| {
        let (&card, next) = (position.pile(pile).last()?, rest.iter().find(|later| later.touches(pile))?);
        (next.parent == Some(card)).then(|| Claim::new(Point::Keeps, card, next.head(), next))
    })
}
