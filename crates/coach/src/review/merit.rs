//! Good moves that mattered: those where the obvious one would have been much worse.

use patience_core::{Move, Pile};

use super::judgement::Merit;
use super::pass::{Field, Passed};
use super::prospect::{Left, Prospect, nothing_hidden};
use super::scale::{CARDS_WEIGHT, DOUBT};
use crate::player::Player;
use crate::reason::against::temptations;
use crate::reason::{Point, Temptation, correct};
use crate::{Act, CardId};

/// Errors come first, so few good moves are played out. Each counts for the cards of its stock and so many more,
const OVERHEAD: usize = 8;
/// and all of them for this many at most.
const ALLOWANCE: usize = 100;

/// A gesture that the network likes better than the obvious move.
pub struct Contrast {
    pub merit: Merit,
    obvious: Prospect,
    gain: f32,
    /// Its place, if the two are played out.
    pub contest: Option<usize>,
}

impl Contrast {
    /// For a legal gesture that left the prospect `left`. `next` is the gesture after it.
    pub fn of(
        before: &Prospect,
        gesture: &[Move],
        left: &Prospect,
        next: Option<&[Move]>,
        player: &mut Player,
    ) -> Option<Contrast> {
        if nothing_hidden(&before.position) {
            return None;
        }
        let room = next.and_then(|next| made_room(before, left, next));
        let (obvious, merit) = room.or_else(|| resisted(before, gesture, next))?;
        let Left::Other(obvious) = before.after(&[obvious], player) else { return None };
        let (chosen, other) = (left.value, obvious.value);
        let gain = (chosen.win - other.win).max(CARDS_WEIGHT * (chosen.progress - other.progress));
        (gain >= DOUBT).then_some(Contrast { merit, obvious, gain, contest: None })
    }
}

/// Has the likeliest good moves played out. The network alone is wrong about most of them.
pub fn contest_likeliest(passed: &mut [Passed], field: &mut Field) {
    let mut found: Vec<_> = passed.iter_mut().filter_map(|it| Some((&it.made.stop, it.contrast.as_mut()?))).collect();
    found.sort_by(|(_, a), (_, b)| b.gain.total_cmp(&a.gain));
    let mut allowance = ALLOWANCE;
    for (made, contrast) in found {
        if let Some(left) = allowance.checked_sub(field.outsets[made.outset].stock_left() + OVERHEAD) {
            (allowance, contrast.contest) = (left, field.rival(made, contrast.obvious.clone()).contest);
        }
    }
}

/// The next gesture plays the waste's card where it could not go before.
fn made_room(before: &Prospect, left: &Prospect, next: &[Move]) -> Option<(Move, Merit)> {
    let (position, rescue) = (&before.position, Act::of(&left.position, next)?);
    let was_stuck = !position.legal_moves().iter().any(|it| matches!(it, Move::WasteHome | Move::WasteToColumn(_)));
    let is_rescued = rescue.from == Pile::Waste && position.pile(Pile::Waste).last() == Some(&rescue.head());
    (was_stuck && is_rescued).then(|| (Move::Draw, Merit::MadeRoom(CardId::from(rescue.head()))))
}

/// The gesture is the plan's, and the most tempting move would have spoilt that plan in a way that can be shown.
fn resisted(before: &Prospect, gesture: &[Move], next: Option<&[Move]>) -> Option<(Move, Merit)> {
    let (tempting, _) = temptations(&before.position).into_iter().next()?;
    // To make another move first is not yet to resist it.
    let is_passed_over = match gesture {
        [Move::Draw] => next != Some(&[tempting]),
        _ => gesture != [tempting] && before.position.after(&[gesture, &[tempting]].concat()).is_err(),
    };
    if !is_passed_over || gesture != before.position.first_gesture(&before.plan) {
        return None;
    }
    let harm =
        correct(&before.position, &[tempting], &before.plan)?.harm.filter(|harm| harm.point != Point::HoldsUp)?;
    Some((tempting, Merit::Resisted(Temptation { tempting, harm })))
}
