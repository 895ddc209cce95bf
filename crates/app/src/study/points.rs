//! The few moves and draws of a game that are worth a visit.

use patience_coach::{Judgement, Label};

use super::{GameReview, Place};

const MOST_ERRORS: usize = 3;
const MOST_GOOD_MOVES: usize = 2;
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
    /// A good move that mattered.
    Good,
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
            let is_repeat = |told| self.error(told).zip(self.error(step)).is_some_and(|(a, b)| a.has_same_lesson(b));
            let is_told = |&told: &usize| told == step || is_repeat(told);
            if choices.len() < MOST_ERRORS && !choices.iter().any(is_told) {
                choices.push(step);
            }
        }
        // A choice has the position to itself.
        let is_free = |step: usize| self.error(step + 1).is_none() && !choices.contains(&(step + 1));
        let is_luck = |it: &Judgement| matches!(it.label, Label::Lucky | Label::Unlucky);
        let draws = self.by_weight(|step, it| (is_luck(it) && is_free(step)).then_some(it.luck.abs()));
        let draws = draws.take(MOST_ERRORS).map(|step| point(step, true, self.judgements().get(step)));
        let mut points: Vec<_> =
            choices.iter().map(|&step| point(step, false, self.error(step))).chain(draws).collect();
        let mut good: Vec<_> = self
            .good_moves(place)
            .into_iter()
            .map(|step| TurningPoint { kind: Kind::Good, ..point(step, false, None) })
            .collect();
        good.retain(|good| points.iter().all(|other| other.at != good.at));
        // The best of them always has a place.
        points.truncate(MOST_POINTS - good.len().min(1));
        points.into_iter().chain(good).take(MOST_POINTS).collect()
    }

    /// The best first. One that leads straight to an error is not praised, nor the same thing twice.
    fn good_moves(&self, place: &Place) -> Vec<usize> {
        let losing = self.losing_step(place).map(|(step, _)| step);
        let is_clean = |step| [step, step + 1].into_iter().all(|it| self.error(it).is_none() && losing != Some(it));
        let merit = |step: usize| self.judgements()[step].merit.map(|(merit, _)| merit);
        let mut steps = Vec::new();
        for step in self.by_weight(|step, it| it.merit.filter(|_| is_clean(step)).map(|(_, gain)| gain)) {
            if steps.len() < MOST_GOOD_MOVES && steps.iter().all(|&told| merit(told) != merit(step)) {
                steps.push(step);
            }
        }
        steps
    }

    /// The steps that have a weight, the heaviest first.
    fn by_weight(&self, weight: impl Fn(usize, &Judgement) -> Option<f32>) -> impl Iterator<Item = usize> {
        let weighed = self.judgements().iter().enumerate().filter_map(|(step, it)| Some((step, weight(step, it)?)));
        let mut weighed: Vec<_> = weighed.collect();
        weighed.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        weighed.into_iter().map(|(step, _)| step)
    }
}
