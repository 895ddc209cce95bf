//! What a game's judgements add up to.

use serde::{Deserialize, Serialize};

use super::judgement::{Judgement, Label};

/// A game counts as gone once its chance stays below this, and below this share of the best that it had.
const GONE: (f32, f32) = (0.05, 0.25);

/// A review as it stands. Steps are counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The chance before the first step.
    pub opening: f32,
    /// One for each step, as far as the first pass has come.
    pub judgements: Vec<Judgement>,
    /// The errors among the gestures that the player first made and then undid, each with its step.
    pub undone: Vec<(usize, Judgement)>,
    /// The step that decided the game: the costliest mistake, or else the draw that did most for the result, or else
    /// the costliest doubtful move, or else where the chance ended.
    pub decisive: Option<usize>,
    /// In a game that had a chance and has next to none left, the step after which that stayed so.
    pub chance_ended: Option<usize>,
    /// From 0 to 100. Each point that a choice gave up takes off a hundredth of what is left. None if the player
    /// made no choice without a hint.
    pub accuracy: Option<u8>,
    /// What all the draws brought, in points of the chance.
    pub luck: i16,
    /// The share of the work that is done.
    pub progress: f32,
    pub is_final: bool,
}

/// What a choice of the player's own gave up.
pub struct Loss {
    pub size: f32,
    pub is_error: bool,
}

impl Report {
    pub(super) fn new(opening: f32, judgements: Vec<Judgement>, losses: &[Loss], progress: f32) -> Report {
        let chance_ended = chance_ended(opening, &judgements);
        Report {
            opening,
            decisive: decisive(&judgements, chance_ended),
            chance_ended,
            accuracy: (!losses.is_empty()).then(|| accuracy(losses)),
            luck: (100.0 * judgements.iter().map(|it| it.luck).sum::<f32>()).round() as i16,
            judgements,
            undone: Vec::new(),
            progress,
            is_final: progress == 1.0,
        }
    }
}

fn chance_ended(opening: f32, judgements: &[Judgement]) -> Option<usize> {
    let chances: Vec<_> = [opening].into_iter().chain(judgements.iter().map(|it| it.chance)).collect();
    let least = GONE.0.min(GONE.1 * chances.iter().copied().fold(0.0, f32::max));
    chances.iter().rposition(|&chance| chance > least).filter(|&step| step < judgements.len())
}

fn decisive(judgements: &[Judgement], chance_ended: Option<usize>) -> Option<usize> {
    let largest = |labels: &[Label]| {
        let size = |it: &Judgement| if it.label.is_error() { it.weight() } else { it.luck.abs() };
        let found = judgements.iter().enumerate().filter(|(_, it)| labels.contains(&it.label));
        found.max_by(|(_, a), (_, b)| size(a).total_cmp(&size(b))).map(|(step, _)| step)
    };
    let telling = if judgements.last()?.chance > 0.5 { Label::Lucky } else { Label::Unlucky };
    [&[Label::Blunder, Label::Mistake][..], &[telling], &[Label::Doubtful]]
        .into_iter()
        .find_map(largest)
        .or(chance_ended)
}

/// Losses too small to be confirmed one by one are added up with the gains, so that their noise cancels.
fn accuracy(losses: &[Loss]) -> u8 {
    let sizes = |is_error| losses.iter().filter(move |loss| loss.is_error == is_error).map(|loss| loss.size);
    let lost: f32 = [true, false].into_iter().map(|is_error| sizes(is_error).sum::<f32>().max(0.0)).sum();
    (100.0 * libm::expf(-lost)).round() as u8
}
