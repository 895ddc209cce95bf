//! `patience solve`

use std::io::{self, Write};

use clap::Args;
use patience_core::{Deal, Move, Seed};
use patience_solver::{Solver, Verdict};

use crate::{Fallible, GameArg, budget::Budget, progress, tally::Tally};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    of: GameArg,
    /// The first seed
    #[arg(allow_negative_numbers = true)]
    first: Seed,
    /// The number of deals
    #[arg(allow_negative_numbers = true)]
    count: u64,
    #[command(flatten)]
    budget: Budget,
    /// End with the shares won, lost and unknown, on standard error
    #[arg(long)]
    summary: bool,
}

impl Solve {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let numbers = self.first.number()..self.first.number() + u128::from(self.count);
        if numbers.end > Seed::MAX.number() + 1 {
            return Err(
                format!("{} deals from {} would pass the last seed, {}", self.count, self.first, Seed::MAX).into()
            );
        }
        let (bar, mut tally) = (progress::bar(self.of.game, self.count), Tally::start());
        for number in numbers {
            let deal = Deal { game: self.of.game, seed: Seed::new(number)? };
            let (verdict, nodes) = self.budget.spend(|| Solver::new(&deal.position()));
            tally.add(&verdict, nodes);
            bar.suspend(|| write_verdict(deal, &verdict, out))?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        if self.summary {
            writeln!(io::stderr(), "{tally}")?;
        }
        Ok(())
    }
}

pub fn write_verdict(Deal { game, seed }: Deal, verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    let words = match verdict {
        Verdict::Won(line) => format!("won {}", line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")),
        Verdict::Lost => "lost".into(),
        Verdict::Unknown => "unknown".into(),
    };
    writeln!(out, "{game} {seed} {words}")
}
