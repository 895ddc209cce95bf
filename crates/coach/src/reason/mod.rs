//! Why a move is good, or bad. Every reason is read off a plan as it is replayed, so it cannot claim what the plan
//! does not do.

pub(crate) mod act;
mod against;
mod purpose;
mod remark;

use patience_core::{Card, Draw, Move, Pile, Position};

pub use remark::{CardId, Correction, Point, Reason, Suggestion};

pub use act::first_gesture;
use act::{Act, acts};

/// A person cannot follow a reason that lies more gestures ahead than this.
const HORIZON: usize = 24;

/// The first gesture of a plan, and what it is for. None if the plan is empty.
///
/// `plan` is a winning line, or [`Plan::intention`](crate::Plan::intention). The reason names a card of the stock
/// only if the plan plays one.
pub fn suggest(position: &Position, plan: &[Move]) -> Option<Suggestion> {
    let (gesture, acts) = (first_gesture(position, plan), acts(position, plan, HORIZON));
    let reason = match gesture.first()? {
        Move::Draw => purpose::of_drawing(position, &acts),
        &first => acts.split_first().and_then(|(act, rest)| purpose::of(position, first, act, rest)),
    };
    Some(Suggestion { gesture: gesture.into(), reason })
}

/// The start of a better plan, and what `played` did to that plan.
pub fn correct(position: &Position, played: &[Move], better: &[Move]) -> Option<Correction> {
    let planned = acts(position, better, HORIZON);
    let can_wait = better.first() == Some(&Move::Draw) && position.rules().draw == Draw::ToWaste;
    let harm = match Act::of(position, first_gesture(position, played)) {
        Some(act) => against::act(position, &act, &planned, can_wait),
        None => against::drawing(position, &planned),
    };
    Some(Correction { better: suggest(position, better)?, harm })
}

fn reason(point: Point, card: impl Into<Option<Card>>, other: impl Into<Option<Card>>) -> Option<Reason> {
    Some(Reason { point, card: card.into().map(CardId::from), other: other.into().map(CardId::from) })
}

/// The card of the waste, nearest its top, that could be built on `parent`.
fn child_in_waste(position: &Position, parent: Card) -> Option<Card> {
    position.pile(Pile::Waste).iter().rfind(|card| position.rules().builds(card.face(), parent.face())).copied()
}
