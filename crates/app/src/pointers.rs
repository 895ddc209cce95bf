//! What the coach points out on the table.

use patience_coach::{Act, CardId, Point, Reason, Suggestion};
use patience_core::{Card, Move, Pile, Position, Spot, Step};

use crate::layout::{Arrow, ArrowKind, Route};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pointers {
    pub arrows: Vec<Arrow>,
    /// The face-up cards that a sentence names, so that they are not taken for their twins.
    pub named: Vec<Card>,
}

impl Pointers {
    pub(crate) fn and(mut self, more: Pointers) -> Pointers {
        self.arrows.extend(more.arrows);
        self.named.extend(more.named);
        self
    }

    /// The move to make, and the cards that its reason speaks of.
    pub(crate) fn suggestion(position: &Position, suggestion: &Suggestion) -> Pointers {
        let mut named = named(position, suggestion.reason.or(suggestion.passes_over.map(|it| it.harm)));
        named.extend(suggestion.passes_over.and_then(|it| Act::of(position, &[it.tempting])).map(|act| act.head()));
        Pointers { arrows: Arrow::of(ArrowKind::Hint, position, &suggestion.gesture).into_iter().collect(), named }
    }

    /// Numbered arrows. A card that moves again, or is built on, is met where its earlier arrow ended.
    pub(crate) fn plan(position: &Position, suggestion: &Suggestion) -> Pointers {
        let (mut spots, mut arrows) = (position.spots(), Vec::new());
        for ((before, gesture), number) in plan_steps(position, suggestion).iter().zip(1..) {
            let route = Act::of(before, gesture).map_or(Route::Draw, |act| {
                let parent = act.parent.filter(|_| !act.goes_home()).map(|parent| spots[parent.id()]);
                let (from, to) = (spots[act.head().id()], parent.unwrap_or(Spot { pile: act.to, index: 0 }));
                act.cards.iter().for_each(|card| spots[card.id()] = to);
                Route::Between { from, to }
            });
            arrows.push(Arrow { kind: ArrowKind::Plan(number), route });
        }
        Pointers { arrows, named: Vec::new() }
    }

    pub(crate) fn fault(position: &Position, gesture: &[Move], harm: Option<Reason>) -> Pointers {
        let arrows = Arrow::of(ArrowKind::Mistake, position, gesture).into_iter().collect();
        Pointers { arrows, named: named(position, harm) }
    }

    /// A bad move, and the one that it stands in the way of.
    pub(crate) fn failure(position: &Position, gesture: &[Move], harm: Reason) -> Pointers {
        let landing = Act::of(position, gesture).map(|act| Spot { pile: act.to, index: 0 });
        Pointers::fault(position, gesture, None).and(Pointers::harm(position, harm, landing))
    }

    /// The cards that a harm is about, before or after the move. `landing` is where that goes.
    pub(crate) fn harm(position: &Position, harm: Reason, landing: Option<Spot>) -> Pointers {
        let mut pointers = Pointers { arrows: Vec::new(), named: named(position, Some(harm)) };
        let spot = |card: Option<CardId>| card?.find(position).map(|(_, spot)| spot);
        let is_rival =
            matches!(harm.point, Point::TakesPlace | Point::MayTakePlace | Point::HomeTooSoon | Point::MayBeNeeded);
        if let (true, Some(from), Some(to)) = (is_rival, spot(harm.other), spot(harm.card).or(landing)) {
            // An arrow from deep in the stock would give the card's place away.
            let from = if from.pile == Pile::Stock { Spot { index: 0, ..from } } else { from };
            pointers.arrows.push(Arrow { kind: ArrowKind::Prevented, route: Route::Between { from, to } });
        }
        pointers
    }
}

/// Each gesture of a suggestion's plan, with the position that it is made from.
pub fn plan_steps(position: &Position, suggestion: &Suggestion) -> Vec<(Position, Vec<Move>)> {
    let steps = position.steps(&suggestion.plan).unwrap_or_default().into_iter();
    let advance = |position: &mut Position, step: Step| {
        let after = position.after(&step.moves()).ok()?;
        Some((std::mem::replace(position, after), step.gesture))
    };
    steps.scan(position.clone(), advance).collect()
}

/// Whether there is enough to show. With fewer steps, the reason has said it all.
pub(crate) fn has_plan(position: &Position, suggestion: &Suggestion) -> bool {
    plan_steps(position, suggestion).len() >= 3
}

fn named(position: &Position, reason: Option<Reason>) -> Vec<Card> {
    let cards = reason.into_iter().flat_map(|reason| [reason.card, reason.other]).flatten();
    cards
        .filter_map(|id| id.find(position))
        .filter(|(_, spot)| spot.pile != Pile::Stock)
        .map(|(card, _)| card)
        .collect()
}
