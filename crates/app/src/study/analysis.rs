//! A game's judgements as they come in, and what they add up to.

use patience_coach::{Judgement, Label};
use patience_core::Move;

const MOST_ERRORS: usize = 3;
const MOST_POINTS: usize = 5;
/// A deal that starts below this was never likely to be won.
const SLIM_CHANCE: f32 = 0.1;

#[derive(Debug, Default)]
pub struct Analysis {
    pub(super) opening: Option<f32>,
    pub(super) judgements: Vec<Judgement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The moves played where it is shown: before an error, so that a better move can be tried, and after a draw,
    /// so that its card is in view.
    pub at: usize,
    /// The move's own, from 1.
    pub number: usize,
    pub label: Label,
}

/// How the game went, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    CleanWin,
    WonDespiteErrors,
    StillWinnable,
    Errors,
    ErrorsAndBadLuck,
    MostlyBadLuck,
    OnlyBadLuck,
    SlimFromTheStart,
    /// The chance has fallen by half, and no one move or draw did it.
    SlippedAway,
    NoErrors,
}

impl Analysis {
    /// At the deal and after each move, as far as they are known.
    pub fn chances(&self) -> impl Iterator<Item = f32> {
        self.opening.into_iter().chain(self.judgements.iter().map(|judgement| judgement.chance))
    }

    pub fn judged(&self) -> usize {
        self.judgements.len()
    }

    /// The judgement of the move after so many, if that is an error.
    pub(super) fn error_after(&self, played: usize) -> Option<&Judgement> {
        self.judgements.get(played).filter(|judgement| judgement.label.is_error())
    }

    /// The judgement of the move that makes so many, if that is a lucky or an unlucky draw.
    pub(super) fn luck_at(&self, played: usize) -> Option<&Judgement> {
        self.judgements
            .get(played.checked_sub(1)?)
            .filter(|judgement| matches!(judgement.label, Label::Lucky | Label::Unlucky))
    }

    /// The costliest errors, and the draws that mattered most, in the order of the game.
    pub fn turning_points(&self) -> Vec<TurningPoint> {
        let largest = |size: fn(&Judgement) -> f32, is_error: bool| {
            let is_wanted = |(_, it): &(usize, &Judgement)| it.label != Label::Fine && it.label.is_error() == is_error;
            let mut found: Vec<_> = self.judgements.iter().enumerate().filter(is_wanted).collect();
            found.sort_by(|(_, a), (_, b)| size(b).total_cmp(&size(a)));
            // A chance that was missed again and again is one lesson.
            let better = |it: &Judgement| it.correction.as_ref().map(|correction| correction.better.gesture.clone());
            let mut told = Vec::new();
            found.retain(|(_, it)| {
                let lesson = better(it).filter(|gesture| *gesture != [Move::Draw]);
                let is_new = lesson.is_none() || !told.contains(&lesson);
                told.push(lesson);
                is_new
            });
            let point = move |(before, it): (usize, &Judgement)| TurningPoint {
                at: before + usize::from(!is_error),
                number: before + 1,
                label: it.label,
            };
            found.into_iter().map(point)
        };
        let mut points: Vec<_> = largest(|it| it.cost, true).take(MOST_ERRORS).collect();
        // An error has the position to itself.
        let draws = largest(|it| it.luck.abs(), false).filter(|draw| self.error_after(draw.at).is_none());
        points.extend(draws.take((MOST_POINTS - points.len()).min(MOST_ERRORS)));
        points.sort_by_key(|point| point.at);
        points
    }

    pub fn story(&self, is_won: bool) -> Story {
        let total = |size: fn(&Judgement) -> Option<f32>| self.judgements.iter().filter_map(size).sum::<f32>();
        let errors = total(|it| it.label.is_error().then_some(it.cost));
        let bad_luck = total(|it| (it.label == Label::Unlucky).then_some(-it.luck));
        let (first, last) = (self.opening.unwrap_or_default(), self.chances().last().unwrap_or_default());
        match (is_won, errors > 0.0, bad_luck > 0.0) {
            (true, false, _) => Story::CleanWin,
            (true, true, _) => Story::WonDespiteErrors,
            _ if last == 1.0 => Story::StillWinnable,
            (false, true, _) if errors >= 2.0 * bad_luck => Story::Errors,
            (false, true, _) if bad_luck >= 2.0 * errors => Story::MostlyBadLuck,
            (false, true, _) => Story::ErrorsAndBadLuck,
            (false, false, true) if last < first => Story::OnlyBadLuck,
            (false, false, _) if first < SLIM_CHANCE && last < SLIM_CHANCE => Story::SlimFromTheStart,
            (false, false, _) if last < first / 2.0 => Story::SlippedAway,
            (false, false, _) => Story::NoErrors,
        }
    }
}
