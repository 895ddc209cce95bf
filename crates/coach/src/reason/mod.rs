//! Why a move is good, or bad. Every reason is read off a plan as it is replayed, so it cannot claim what the plan
//! does not do.

pub(crate) mod act;
pub(crate) mod against;
mod purpose;
mod remark;
pub(crate) mod replay;

use patience_core::{Card, Move, Position};

use act::{Act, acts};
pub use remark::{CardId, Correction, Point, Reason, Suggestion, Temptation};

/// A person cannot follow a purpose that lies more gestures ahead than this.
const HORIZON: usize = 24;
/// Nor take in more steps than this at a glance.
const MOST_STEPS_SHOWN: usize = 6;

/// A reason, and how many moves of its plan it takes to come true.
pub(crate) struct Claim {
    reason: Reason,
    reach: usize,
}

impl Claim {
    fn new(point: Point, card: impl Into<Option<Card>>, other: impl Into<Option<Card>>, rests_on: &Act) -> Claim {
        Claim { reason: Reason::new(point, card, other), reach: rests_on.reach }
    }
}

impl From<Reason> for Claim {
    fn from(reason: Reason) -> Claim {
        Claim { reason, reach: 0 }
    }
}

/// The first gesture of a plan, and what it is for. None if the plan is empty.
///
/// `plan` is a winning line, or [`Plan::intention`](crate::Plan::intention).
pub fn suggest(position: &Position, plan: &[Move]) -> Option<Suggestion> {
    let gesture = position.first_gesture(plan);
    let (claim, passes_over) = match gesture.first()? {
        Move::Draw => of_drawing(position, plan),
        _ => {
            let acts = acts(position, plan, HORIZON);
            (acts.split_first().and_then(|(act, rest)| purpose::of(position, gesture, act, rest)), None)
        }
    };
    Some(Suggestion {
        gesture: gesture.into(),
        reason: claim.as_ref().map(|claim| claim.reason).filter(|_| passes_over.is_none()),
        passes_over,
        plan: shown(position, plan),
        reach: claim.map_or(0, |claim| claim.reach),
    })
}

/// Why not to move instead. Of several tempting moves, it takes the most obvious whose harm is plain.
fn of_drawing(position: &Position, plan: &[Move]) -> (Option<Claim>, Option<Temptation>) {
    if position.legal_moves() == [Move::Draw] {
        return (Some(Reason::new(Point::OnlyMove, None, None).into()), None);
    }
    let temptations = against::temptations(position);
    if temptations.is_empty() {
        return (Some(Reason::new(Point::NoProgress, None, None).into()), None);
    }
    let plan = acts(position, plan, plan.len());
    let harms = temptations.iter().filter_map(|(tempting, act)| {
        against::of_moving(position, &[*tempting], act, &plan).map(|claim| (claim, *tempting))
    });
    let worst = harms.min_by_key(|(claim, _)| claim.reason.point == Point::HoldsUp);
    let temptation = worst.as_ref().map(|(claim, tempting)| Temptation { tempting: *tempting, harm: claim.reason });
    (worst.map(|(claim, _)| claim), temptation)
}

/// The plan's first steps. They end with a draw, since what comes after it would give the card away.
fn shown(position: &Position, plan: &[Move]) -> Vec<Move> {
    let turn = plan.split_inclusive(|&next| next == Move::Draw).next().unwrap_or_default();
    let steps = position.steps(turn).unwrap_or_default();
    steps.iter().take(MOST_STEPS_SHOWN).flat_map(|step| step.moves()).collect()
}

/// The start of a better plan, and what `played` did to that plan.
pub fn correct(position: &Position, played: &[Move], better: &[Move]) -> Option<Correction> {
    let (gesture, plan) = (position.first_gesture(played), acts(position, better, better.len()));
    let harm = match Act::of(position, gesture) {
        Some(act) => against::of_moving(position, gesture, &act, &plan).map(|claim| claim.reason),
        None => against::of_drawing(position, &plan),
    };
    // The move that was made is the one that matters here.
    Some(Correction { better: Suggestion { passes_over: None, ..suggest(position, better)? }, harm })
}
