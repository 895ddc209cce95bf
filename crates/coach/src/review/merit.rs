//! Good moves that mattered: those where the obvious one would have been much worse.

use patience_core::{Move, Pile};

use super::judgement::{Judgement, Merit};
use super::prospect::{Left, Prospect, nothing_hidden};
use super::scale::{CARDS_WEIGHT, DOUBT, SLIM};
use crate::model::network::{Value, logit, sigmoid};
use crate::player::Player;
use crate::reason::against::temptations;
use crate::reason::{Point, Temptation, correct};
use crate::{Act, CardId};

/// A gesture that the network likes better than the obvious move.
#[derive(Clone, Copy)]
pub struct Contrast {
    merit: Merit,
    chosen: Value,
    obvious: Value,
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
        let (obvious, merit) =
            next.and_then(|next| made_room(before, left, next)).or_else(|| resisted(before, gesture, next))?;
        let Left::Other(other) = before.after(&[obvious], player) else { return None };
        Some(Contrast { merit, chosen: left.value, obvious: other.value })
    }

    /// With its weight, if that is as large as a doubtful move's, and the gesture itself gave up next to nothing.
    pub fn merit(&self, judgement: &Judgement) -> Option<(Merit, f32)> {
        let chance = judgement.chance - judgement.luck;
        let [chosen, obvious, shown] =
            [self.chosen.win, self.obvious.win, chance].map(|it| logit(it.clamp(0.002, 0.998)));
        let gain = match chance {
            ..SLIM => CARDS_WEIGHT * (self.chosen.progress - self.obvious.progress),
            _ => chance - sigmoid(shown - chosen + obvious),
        };
        (gain >= DOUBT && judgement.cost < DOUBT / 2.0 && !judgement.label.is_error()).then_some((self.merit, gain))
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
