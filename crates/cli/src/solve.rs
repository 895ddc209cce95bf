//! `patience solve`

use std::io::{self, Write};

use clap::Args;
use patience_solver::{Solver, Verdict};

use crate::series::{Series, write_line};
use crate::{Fallible, budget::Budget, progress, shipped, tally::Tally};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    budget: Budget,
    /// End with the shares won, lost and unknown, on standard error
    #[arg(long)]
    summary: bool,
}

impl Solve {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let deals = self.series.deals()?;
        let (bar, mut tally) = (progress::bar(self.series.of.game, self.series.count), Tally::start());
        for deal in deals {
            let start = shipped::position(deal)?;
            let (verdict, nodes) = self.budget.spend(|| Solver::new(&start));
            tally.add(&verdict, nodes);
            bar.suspend(|| match &verdict {
                Verdict::Won(line) => write_line(deal, "won", line, out),
                Verdict::Lost => write_line(deal, "lost", &[], out),
                Verdict::Unknown => write_line(deal, "unknown", &[], out),
            })?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        if self.summary {
            writeln!(io::stderr(), "{tally}")?;
        }
        Ok(())
    }
}
