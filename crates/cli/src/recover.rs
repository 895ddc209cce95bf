//! `patience recover`: the solver's work when a player leaves the known line.

use std::io::Write;

use clap::Args;
use patience_core::{Move, Position};
use patience_solver::Solver;

use crate::{Fallible, GameArg, budget::Budget, folder::Proved, folder::Source, progress, tally::Tally};

#[derive(Args)]
pub struct Recover {
    #[command(flatten)]
    of: GameArg,
    /// The number of positions
    #[arg(allow_negative_numbers = true)]
    count: u64,
    #[command(flatten)]
    budget: Budget,
    /// Decides which deals and moves are picked
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    sample: u64,
    #[command(flatten)]
    source: Source,
}

impl Recover {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let game = self.of.game;
        let proved = self.source.proved(game, false)?;
        let mut random = fastrand::Rng::with_seed(self.sample);
        let (bar, mut tally) = (progress::bar(game, self.count), Tally::start());
        while bar.position() < self.count {
            let Proved { start, line, .. } =
                random.choice(&proved).ok_or(format!("the catalogue has no deals of {game}"))?;
            let Some(astray) = stray(start, line, &mut random) else { continue };
            let (verdict, nodes) = self.budget.spend(|| {
                let mut solver = Solver::new(&astray);
                solver.steer_by(start, line);
                solver
            });
            tally.add(&verdict, nodes);
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(writeln!(out, "{tally}")?)
    }
}

/// Follows the line for a random number of moves, then makes a random other move, if there is one.
fn stray(start: &Position, line: &[Move], random: &mut fastrand::Rng) -> Option<Position> {
    let followed = random.choice(0..line.len())?;
    let position = start.after(&line[..followed]).ok()?;
    let mut others = position.legal_moves();
    others.retain(|&other| other != line[followed]);
    position.after(&[random.choice(others)?]).ok()
}
