//! `patience fit`

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use patience_core::{Deal, Seed};
use patience_lab::fit::Fitter;

use crate::folder::replace_file;
use crate::{Fallible, GameArg};

#[derive(Args)]
pub struct Fit {
    #[command(flatten)]
    of: GameArg,
    /// The weights to start from; they are replaced after each round
    file: PathBuf,
    /// The first seed. Keep clear of those used for measuring
    #[arg(long, default_value = "100000", allow_negative_numbers = true)]
    first: Seed,
    /// The rounds of play and learning
    #[arg(long, default_value_t = 8, allow_negative_numbers = true)]
    rounds: u32,
    /// The deals in each round
    #[arg(long, default_value_t = 250, allow_negative_numbers = true)]
    deals: usize,
    /// The widths of the passes to try on each deal
    #[arg(long, value_delimiter = ',', default_value = "16,80", value_parser = clap::value_parser!(u16).range(1..))]
    widths: Vec<u16>,
    /// For each pass, the cards that it must get home for the next to be tried
    #[arg(long, value_delimiter = ',')]
    least_home: Vec<usize>,
}

impl Fit {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let text = fs::read_to_string(&self.file).map_err(|error| format!("{}: {error}", self.file.display()))?;
        let (mut fitter, mut numbers) = (Fitter::new(&text)?, self.first.number()..);
        for round in 1..=self.rounds {
            let mut won = 0;
            for number in numbers.by_ref().take(self.deals) {
                let deal = Deal { game: self.of.game, seed: Seed::new(number)? };
                won += u32::from(fitter.play(&deal.position(), &self.widths, &self.least_home));
            }
            writeln!(out, "round {round}: won {won} of {}, loss {:.3}", self.deals, fitter.learn())?;
            replace_file(&self.file, fitter.weights().as_bytes())?;
        }
        Ok(())
    }
}
