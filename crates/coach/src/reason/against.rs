//! What a move spoils: of a plan, or else of what the cards in view might need.

use patience_core::{Card, Draw, Lift, Move, Pile, Position, Rank};

use super::act::Act;
use super::replay::Replay;
use super::{Claim, Point, Reason};

/// The moves that look like progress, the most obvious first: home, from the waste, and a loose card to a better place.
pub fn temptations(position: &Position) -> Vec<(Move, Act)> {
    let tempts = |act: &Act| match act.from {
        Pile::Foundation(_) => false,
        Pile::Column(_) if act.fills_space() => act.head().face().rank == Rank::KING && !act.left.is_empty(),
        Pile::Column(_) => act.goes_home() || act.is_loose(position.rules()),
        Pile::Waste | Pile::Stock => true,
    };
    let options = position.legal_moves().into_iter().filter_map(|legal| Some((legal, Act::of(position, &[legal])?)));
    let mut found: Vec<_> = options.filter(|(_, act)| tempts(act)).collect();
    found.sort_by_key(|(_, act)| (!act.goes_home(), act.fills_space(), act.from != Pile::Waste));
    found
}

/// The first act of the plan that cannot be done after `gesture`.
fn prevented<'a>(position: &Position, gesture: &[Move], plan: &'a [Act]) -> Option<&'a Act> {
    let mut replay = Replay::by_hand(position);
    replay.play(gesture);
    replay.follow(plan).err()
}

pub fn of_drawing(position: &Position, plan: &[Act]) -> Option<Reason> {
    let stuck = prevented(position, &[Move::Draw], plan)?;
    let is_buried = position.rules().draw == Draw::Row || stuck.from == Pile::Waste;
    Some(Reason::new(if is_buried { Point::Buries } else { Point::HoldsUp }, stuck.head(), None))
}

/// `act` is what `gesture` does.
pub fn of_moving(position: &Position, gesture: &[Move], act: &Act, plan: &[Act]) -> Option<Claim> {
    let may_harm = || risk(position, act).map(Claim::from);
    let Some(stuck) = prevented(position, gesture, plan) else { return may_harm() };
    let claim = |point, card: Option<Card>, other: Option<Card>| Some(Claim::new(point, card, other, stuck));
    let (card, is_rival) = (stuck.head(), stuck.head() != act.head() && stuck.goes_home() == act.goes_home());
    let lies_beneath = !act.goes_home() && position.pile(act.to).contains(&card);
    let fits_a_space = position.rules().fills_space(card.face(), act.stock == 0);
    if act.goes_home() && !stuck.goes_home() && stuck.parent == Some(act.head()) {
        claim(Point::HomeTooSoon, Some(act.head()), Some(card))
    } else if is_rival && act.goes_home() && card.face() == act.head().face() {
        claim(Point::TakesPlace, None, Some(card))
    } else if is_rival && !act.goes_home() && stuck.parent == act.parent && (act.parent.is_some() || fits_a_space) {
        claim(Point::TakesPlace, act.parent, Some(card))
    } else if lies_beneath {
        claim(if act.parent == Some(card) { Point::Covers } else { Point::Blocks }, Some(card), None)
    } else {
        may_harm().or_else(|| claim(Point::HoldsUp, Some(card), None))
    }
}

/// What could go wrong with a move, by the cards alone.
pub fn risk(position: &Position, act: &Act) -> Option<Reason> {
    let (rules, card) = (position.rules(), act.head());
    let child_of = |parent: Card| unplaced(position, act).find(|other| rules.builds(other.face(), parent.face()));
    if act.goes_home() {
        return child_of(card).map(|child| Reason::new(Point::MayBeNeeded, card, child));
    }
    let Some(parent) = act.parent else { return Some(Reason::new(Point::FillsSpace, None, None)) };
    // Where runs move whole, a card that is built on is no harder to move than before.
    let is_lower = |other: &&Card| other.face().suit == card.face().suit && other.face().rank < card.face().rank;
    let blocked = position.pile(act.to).iter().rfind(is_lower).filter(|_| rules.lift == Lift::OneCard);
    let blocks = blocked.map(|&lower| Reason::new(Point::Blocks, lower, None));
    blocks.or_else(|| child_of(parent).map(|rival| Reason::new(Point::MayTakePlace, parent, rival)))
}

/// The other cards that have yet to find a parent: those of the waste from its top, of the stock, and of the columns.
fn unplaced(position: &Position, act: &Act) -> impl Iterator<Item = Card> {
    // Sorted, so that which one is named tells nothing of the stock's order.
    let mut stock = position.pile(Pile::Stock).to_vec();
    stock.sort_by_key(|card| card.face());
    let columns = position.piles().filter(|pile| matches!(pile, Pile::Column(_))).map(|pile| position.pile(pile));
    let loose = columns.flat_map(|cards| {
        let is_loose =
            |&index: &usize| index == 0 || !position.rules().builds(cards[index].face(), cards[index - 1].face());
        (0..cards.len()).rev().filter(is_loose).map(|index| cards[index])
    });
    let waste = position.pile(Pile::Waste).iter().rev().copied();
    // An Ace can always go home.
    waste.chain(stock).chain(loose).filter(|other| !act.cards.contains(other) && other.face().rank != Rank::ACE)
}
