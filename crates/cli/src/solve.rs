//! `patience solve`

use std::io::{self, Write};

use clap::Args;
use patience_core::DealId;
use patience_solver::{Solver, Verdict};
use rayon::prelude::*;

use crate::series::{Series, write_line};
use crate::{Fallible, Threads, budget::Budget, paired::Answer, progress, shipped, tally::Tally};

/// With several threads, each further one holds back up to this many lines, so that they come in order.
const DEALS_PER_THREAD: usize = 64;

#[derive(Args)]
#[command(mut_arg("threads", |arg| arg.default_value("1").help("The number of threads, each with a deal of its own")))]
pub struct Solve {
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    threads: Threads,
    /// End with the shares won, lost and unknown, on standard error
    #[arg(long)]
    summary: bool,
}

impl Solve {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let (mut deals, pool) = (self.series.deals()?.peekable(), self.threads.pool()?);
        let (bar, mut tally) = (progress::bar(self.series.of.game, self.series.count), Tally::start());
        let batch_size = 1 + (pool.current_num_threads() - 1) * DEALS_PER_THREAD;
        let solve = |&deal: &DealId| {
            let start = shipped::position(deal)?;
            let solved = self.budget.spend(|| Solver::new(&start));
            bar.inc(1);
            Ok(solved)
        };
        while deals.peek().is_some() {
            let batch: Vec<_> = deals.by_ref().take(batch_size).collect();
            let solved: Vec<_> =
                pool.install(|| batch.par_iter().with_max_len(1).map(solve).collect::<Fallible<_>>())?;
            for (deal, (verdict, nodes)) in batch.into_iter().zip(solved) {
                tally.add(&verdict, nodes);
                let line = if let Verdict::Won(line) = &verdict { &line[..] } else { &[] };
                bar.suspend(|| write_line(deal, Answer::of(&verdict).name(), line, out))?;
            }
        }
        bar.finish_and_clear();
        if self.summary {
            writeln!(io::stderr(), "{tally}")?;
        }
        Ok(())
    }
}
