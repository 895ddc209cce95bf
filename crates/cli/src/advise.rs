//! `patience advise`

use std::io::{self, Read, Write};

use clap::Args;
use encoding_rs_io::DecodeReaderBytes;
use patience_coach::{Effort, Player};
use patience_core::Position;

use crate::{Fallible, GameArg, shipped};

/// A position takes under 700 bytes.
const LONGEST_INPUT: usize = 100_000;

#[derive(Args)]
pub struct Advise {
    #[command(flatten)]
    of: GameArg,
    /// Add a line for each other legal move, best first, with the chance after it
    #[arg(long)]
    others: bool,
}

impl Advise {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let text = io::read_to_string(DecodeReaderBytes::new(io::stdin()).take(LONGEST_INPUT as u64 + 1));
        let text = text.map_err(|error| format!("cannot read the position: {error}"))?;
        if text.len() > LONGEST_INPUT {
            return Err("the input is over 100 kB, which no position is".into());
        }
        let game = self.of.game;
        let position = Position::parse(game, &text).map_err(|fault| format!("not a position of {game}: {fault}"))?;
        let advice = Player::new(&shipped::model(game)?).advise(&position.view(), Effort::FULL);
        writeln!(out, "{}", advice.plan)?;
        for other in advice.others.iter().filter(|_| self.others) {
            writeln!(out, "{:.3} {}", other.chance, other.first)?;
        }
        Ok(())
    }
}
