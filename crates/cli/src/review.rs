//! `patience review`

use std::io::Write;

use clap::Args;
use patience_coach::{Label, Player};
use patience_core::{Move, parse_moves, write_moves};

use crate::{DealArgs, Fallible, shipped};

#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    deal: DealArgs,
    /// In notation, separated by spaces or dots
    moves: Vec<String>,
    /// After an error, add the better one
    #[arg(long)]
    better: bool,
    /// End with the accuracy, from 0 to 100, and the luck, in points of the chance
    #[arg(long)]
    summary: bool,
}

impl Review {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let (start, moves) = (self.deal.position()?, self.read_moves()?);
        let (steps, mut player) = (start.steps(&moves)?, Player::new(&shipped::model(start.game())?));
        let choices = steps.iter().cloned().map(Into::into).collect();
        let report = patience_coach::Review::new(&start, choices)?.finish(&mut player);
        let (mut numbers, mut before) = (1.., report.opening);
        for (step, judgement) in steps.iter().zip(&report.judgements) {
            // A gesture of several moves is judged where it is complete.
            for ((made, place), number) in step.moves().into_iter().zip(1..).zip(&mut numbers) {
                let chance = if place < step.gesture.len() { before } else { judgement.chance };
                let label = if place == step.gesture.len() { judgement.label } else { Label::Fine };
                write!(out, "{number} {made} {chance:.3} {}", label.name())?;
                if let Some(correction) = judgement.correction.as_ref().filter(|_| self.better && label.is_error()) {
                    write!(out, " {}", write_moves(&correction.better.gesture, ' '))?;
                }
                writeln!(out)?;
            }
            before = judgement.chance;
        }
        if self.summary {
            // No choice gave nothing up.
            writeln!(out, "accuracy {} luck {}", report.accuracy.unwrap_or(100), report.luck)?;
        }
        Ok(())
    }

    fn read_moves(&self) -> Result<Vec<Move>, String> {
        let words = self.moves.iter().flat_map(|argument| parse_moves(argument)).zip(1..);
        words.map(|((word, read), number)| read.map_err(|cause| format!("move {number}, {word:?}: {cause}"))).collect()
    }
}
