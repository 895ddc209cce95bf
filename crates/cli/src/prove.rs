//! `patience prove-catalogue`

use std::io::Write;

use clap::Args;

use crate::folder::Source;
use crate::series::write_line;
use crate::tally::{describe_grades, describe_lengths};
use crate::{Fallible, Games};

#[derive(Args)]
pub struct Prove {
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    source: Source,
    /// The deals that New deal offers, with the fair player's lines
    #[arg(long)]
    fair: bool,
    /// Print every line, as `solve` does, instead of a summary
    #[arg(long)]
    lines: bool,
}

impl Prove {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for game in self.games.chosen() {
            let proved = self.source.proved(game, self.fair)?;
            if self.lines {
                proved.iter().try_for_each(|one| write_line(one.deal, "won", &one.line, out))?;
            } else {
                let lengths: Vec<_> = proved.iter().map(|one| one.line.len()).collect();
                writeln!(out, "{game}: proved {}; {}", describe_grades(&proved), describe_lengths(&lengths))?;
            }
        }
        Ok(())
    }
}
