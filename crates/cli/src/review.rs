//! `patience review`

use std::io::Write;

use clap::Args;
use patience_coach::{Player, Reviewer};
use patience_core::{Move, parse_moves, write_moves};

use crate::{DealArgs, Fallible, shipped};

#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    deal: DealArgs,
    /// In notation, separated by spaces or dots
    moves: Vec<String>,
    /// After a mistake or a doubtful move, add the better one
    #[arg(long)]
    better: bool,
}

impl Review {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let (start, moves) = (self.deal.position()?, self.read_moves()?);
        start.after(&moves)?;
        let mut player = Player::new(&shipped::model(start.game())?);
        let mut reviewer = Reviewer::new(&start, &mut player);
        for (made, number) in moves.into_iter().zip(1..) {
            let judgement = reviewer.judge(made, &mut player)?;
            write!(out, "{number} {made} {:.3} {}", judgement.chance, judgement.label.name())?;
            if let Some(correction) = judgement.correction.filter(|_| self.better) {
                write!(out, " {}", write_moves(&correction.better.gesture, ' '))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn read_moves(&self) -> Result<Vec<Move>, String> {
        let words = self.moves.iter().flat_map(|argument| parse_moves(argument)).zip(1..);
        words.map(|((word, read), number)| read.map_err(|cause| format!("move {number}, {word:?}: {cause}"))).collect()
    }
}
