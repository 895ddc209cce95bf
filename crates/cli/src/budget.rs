//! How long the solver may work on one position.

use std::time::{Duration, Instant};

use clap::Args;
use patience_solver::{Solver, Verdict};

/// The nodes between two looks at the clock: well under a millisecond's worth.
const SLICE: u64 = 500;

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Budget {
    /// Milliseconds for each position
    #[arg(long, allow_negative_numbers = true)]
    ms: Option<u64>,
    /// Nodes for each position, instead; the output is then the same on every machine
    #[arg(long, allow_negative_numbers = true)]
    nodes: Option<u64>,
}

impl Budget {
    pub fn of_ms(ms: u64) -> Budget {
        Budget { ms: Some(ms), nodes: None }
    }

    /// The time to prepare the solver counts, too. Returns the verdict and the nodes that it took.
    pub fn spend(&self, prepare: impl FnOnce() -> Solver) -> (Verdict, u64) {
        let (started, time) = (Instant::now(), Duration::from_millis(self.ms.unwrap_or(0)));
        let mut solver = prepare();
        let mut verdict = solver.run(self.nodes.unwrap_or(0));
        while !solver.is_spent() && started.elapsed() < time {
            verdict = solver.run(SLICE);
        }
        (verdict, solver.nodes())
    }
}
