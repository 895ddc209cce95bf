//! The few moves and draws of a game that are worth a visit.

use patience_coach::{Judgement, Label};
use patience_core::Move;

use super::{GameReview, Place};

const MOST_ERRORS: usize = 3;
const MOST_POINTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The moves played where it is shown: before a choice, so that another can be tried, and after a draw, so that
    /// its card is in view.
    pub at: usize,
    /// The move's own, from 1.
    pub number: usize,
    pub kind: Kind,
    pub is_confirmed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Judged(Label),
    /// No error, but no win is known after it.
    LastWin,
}

impl GameReview {
    pub(super) fn turning_points(&self, place: &Place) -> Vec<TurningPoint> {
        let point = |step: usize, shown_after: bool, judgement: Option<&Judgement>| TurningPoint {
            at: place.stops[step + usize::from(shown_after)],
            number: place.stops[step] + 1,
            kind: judgement.map_or(Kind::LastWin, |it| Kind::Judged(it.label)),
            is_confirmed: judgement.is_none_or(|it| it.is_confirmed),
        };
        let first = [self.deciding_step(place), self.losing_step(place).map(|(step, _)| step)];
        let mut choices: Vec<usize> = first.into_iter().flatten().collect();
        choices.dedup();
        for step in self.by_weight(|step, it| self.error(step).map(|_| it.weight())) {
            let is_told =
                |&told: &usize| told == step || self.better(told).is_some_and(|it| self.better(step) == Some(it));
            if choices.len() < MOST_ERRORS && !choices.iter().any(is_told) {
                choices.push(step);
            }
        }
        // A choice has the position to itself.
        let is_free = |step: usize| self.error(step + 1).is_none() && !choices.contains(&(step + 1));
        let is_luck = |it: &Judgement| matches!(it.label, Label::Lucky | Label::Unlucky);
        let draws = self.by_weight(|step, it| (is_luck(it) && is_free(step)).then_some(it.luck.abs()));
        let draws = draws.take(MOST_ERRORS).map(|step| point(step, true, self.judgements().get(step)));
        choices.iter().map(|&step| point(step, false, self.error(step))).chain(draws).take(MOST_POINTS).collect()
    }

    /// The steps that have a weight, the heaviest first.
    fn by_weight(&self, weight: impl Fn(usize, &Judgement) -> Option<f32>) -> impl Iterator<Item = usize> {
        let weighed = self.judgements().iter().enumerate().filter_map(|(step, it)| Some((step, weight(step, it)?)));
        let mut weighed: Vec<_> = weighed.collect();
        weighed.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        weighed.into_iter().map(|(step, _)| step)
    }

    /// The move that was missed. One that was missed again and again is one lesson, unless it is a draw.
    fn better(&self, step: usize) -> Option<&[Move]> {
        let correction = self.error(step)?.correction.as_ref()?;
        Some(&correction.better.gesture[..]).filter(|gesture| *gesture != [Move::Draw])
    }
}
