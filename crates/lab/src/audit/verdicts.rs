//! The benchmark of the review, on the games of weak players. Only steps with cards still hidden count, since the
//! solver proves the others.

use fastrand::Rng;
use patience_coach::{Effort, Judgement, Label, Player, Review};
use patience_core::{IllegalMove, Move, Pile, Position};

use super::Referee;

/// The fair player's time for a game.
const FULL_MS: u64 = 100;
/// What correcting a mistake should gain, and what a large error costs.
const WORTHWHILE: f32 = 0.05;
const LARGE: f32 = 0.25;
/// Large errors are sought among all steps, which takes a hastier player, and stopping once a step looks harmless.
const SCREEN_MS: u64 = 10;
const SCREEN_PAIRS: [usize; 3] = [8, 16, 40];
const SCREEN_BAR: f32 = 0.2;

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

fn share(wins: &[bool]) -> f32 {
    wins.iter().filter(|&&won| won).count() as f32 / wins.len() as f32
}

impl Verdicts {
    pub fn worthwhile_corrections(&self) -> usize {
        self.gains.iter().filter(|&&gain| gain >= WORTHWHILE).count()
    }

    /// Reviews a game, and checks that against so many play-outs: its errors, and its chance at so many positions.
    pub fn observe(
        &mut self,
        start: &Position,
        moves: &[Move],
        referee: &mut Referee,
        play_outs: usize,
        samples: usize,
    ) -> Result<(), IllegalMove> {
        let (steps, mut player) = (start.steps(moves)?, Player::new(referee.model()));
        let report = Review::new(start, steps.iter().cloned().map(Into::into).collect())?.finish(&mut player);
        let (mut position, mut chance, mut hidden) = (start.clone(), report.opening, Vec::new());
        for (step, judgement) in steps.iter().zip(&report.judgements) {
            if position.pile(Pile::Stock).len() < 2 {
                break;
            }
            let own = player.plan(&position.view(), Effort::FULL).moves;
            let rivals = [position.first_gesture(&own), &step.gesture];
            self.check_step(&position, rivals, judgement, referee, play_outs);
            hidden.push((position.clone(), chance));
            (position, chance) = (position.after(&step.moves())?, judgement.chance);
        }
        Rng::with_seed(start.key()).shuffle(&mut hidden);
        for (position, chance) in hidden.into_iter().take(samples) {
            self.chances.push((chance, share(&referee.wins(&position, &[], FULL_MS, play_outs))));
        }
        Ok(())
    }

    /// `own` is the fair player's gesture.
    fn check_step(
        &mut self,
        position: &Position,
        [own, made]: [&[Move]; 2],
        Judgement { label, correction, cards_lost, .. }: &Judgement,
        referee: &mut Referee,
        play_outs: usize,
    ) {
        let mut gain = |better: &[Move], ms, count| {
            share(&referee.wins(position, better, ms, count)) - share(&referee.wins(position, made, ms, count))
        };
        if let (Label::Mistake | Label::Blunder, Some(correction), None) = (label, correction, cards_lost) {
            self.gains.push(gain(&correction.better.gesture, FULL_MS, play_outs));
        }
        // The search for large errors takes no notice of the review.
        let margin = |pairs: usize| 0.5 / (pairs as f32).sqrt();
        let mut looks_large = |pairs, ms| gain(own, ms, pairs) + margin(pairs) >= SCREEN_BAR + margin(SCREEN_PAIRS[2]);
        let is_suspect = own != made
            && SCREEN_PAIRS.into_iter().all(|pairs| looks_large(pairs, SCREEN_MS))
            && looks_large(SCREEN_PAIRS[1], FULL_MS);
        if is_suspect && gain(own, FULL_MS, play_outs) >= LARGE {
            self.large_errors.push(*label);
        }
    }
}
