//! The benchmark of the review, on the games of weak players. Only steps with cards still hidden count, since the
//! solver proves the others.

use fastrand::Rng;
use patience_coach::{Judgement, Label, Report};
use patience_core::{IllegalMove, Move, Pile, Position, Step};

use super::{FULL_MS, Referee};

/// What correcting a mistake should gain, and what a large error costs.
const WORTHWHILE: f32 = 0.05;
const LARGE: f32 = 0.25;
/// Large errors are sought among all steps, which takes a hastier player, and stopping once a step looks harmless.
/// Each stage has its time for a game, its pairs of play-outs, and the cost that a step must show to stay a suspect.
const SCREEN: [(u64, usize, f32); 5] =
    [(10, 8, 0.1), (10, 16, 0.12), (10, 40, 0.15), (FULL_MS, 24, 0.12), (FULL_MS, 64, 0.17)];

/// What was found so far.
#[derive(Default)]
pub struct Verdicts {
    /// For each step called a mistake or a blunder for the chance that it gave up, what the better move gained.
    pub gains: Vec<f32>,
    /// For each large error, the label that it got.
    pub large_errors: Vec<Label>,
    /// For each sampled position, the chance that was given and the share of play-outs that were won.
    pub chances: Vec<(f32, f32)>,
}

impl Verdicts {
    pub fn worthwhile_corrections(&self) -> usize {
        self.gains.iter().filter(|&&gain| gain >= WORTHWHILE).count()
    }

    /// Checks a game's review against so many play-outs: its verdicts, and its chance at so many positions.
    pub fn observe(
        &mut self,
        start: &Position,
        steps: &[Step],
        report: &Report,
        referee: &mut Referee,
        play_outs: usize,
        samples: usize,
    ) -> Result<(), IllegalMove> {
        let (mut position, mut chance, mut hidden) = (start.clone(), report.opening, Vec::new());
        for (step, judgement) in steps.iter().zip(&report.judgements) {
            if position.pile(Pile::Stock).len() < 2 {
                break;
            }
            self.check_step(&position, &step.gesture, judgement, referee, play_outs);
            hidden.push((position.clone(), chance));
            (position, chance) = (position.after(&step.moves())?, judgement.chance);
        }
        Rng::with_seed(start.key()).shuffle(&mut hidden);
        for (position, chance) in hidden.into_iter().take(samples) {
            self.chances.push((chance, referee.share_won(&position, &[], FULL_MS, play_outs)));
        }
        Ok(())
    }

    fn check_step(
        &mut self,
        position: &Position,
        made: &[Move],
        Judgement { label, correction, cards_lost, .. }: &Judgement,
        referee: &mut Referee,
        play_outs: usize,
    ) {
        let mut won = |gesture: &[Move], ms, count| referee.share_won(position, gesture, ms, count);
        if let (Label::Mistake | Label::Blunder, Some(correction), None) = (label, correction, cards_lost) {
            self.gains.push(won(&correction.better.gesture, FULL_MS, play_outs) - won(made, FULL_MS, play_outs));
        }
        // The search for large errors takes no notice of the review: it sets the fair player's turn against the step.
        let costs = |(ms, pairs, bar): (u64, usize, f32)| {
            let best = won(&[], ms, pairs);
            best >= bar && best - won(made, ms, pairs) >= bar
        };
        if SCREEN.into_iter().chain([(FULL_MS, play_outs, LARGE)]).all(costs) {
            self.large_errors.push(*label);
        }
    }
}
