//! `patience train` and `patience calibration`

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use fastrand::Rng;
use patience_lab::train::{Run, Tally, Trainer, calibrate};

use crate::folder::replace_file;
use crate::tally::Share;
use crate::{Fallible, GameArg, Threads, progress, shipped};

/// The rounds between two checkpoints.
const SAVE_EVERY: u32 = 10;

#[derive(Args)]
pub struct Train {
    #[command(flatten)]
    of: GameArg,
    /// Decides the first weights and every shuffle
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    seed: u32,
    /// The rounds of self-play, of 200 deals each [default: as for the shipped model]
    #[arg(long, allow_negative_numbers = true)]
    rounds: Option<u32>,
    /// Start from random weights, and not from the shipped model
    #[arg(long)]
    fresh: bool,
    /// The deals to play at full effort afterwards, to calibrate the chances
    #[arg(long, default_value_t = 2000, allow_negative_numbers = true)]
    calibration_deals: usize,
    /// The folder for the model
    #[arg(long, default_value = "crates/coach/models")]
    dir: PathBuf,
    /// The folder for checkpoints. A run that was stopped goes on from its last
    #[arg(long, default_value = "target/checkpoints")]
    checkpoints: PathBuf,
    #[command(flatten)]
    threads: Threads,
}

impl Train {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let (game, pool) = (self.of.game, self.threads.pool()?);
        let run = Run::new(game, self.seed, self.rounds);
        let checkpoint = self.checkpoints.join(format!("{game}-{}-{}.bin", self.seed, run.rounds));
        let mut trainer = match fs::read(&checkpoint) {
            Ok(bytes) => Trainer::resume(&run, &bytes).ok_or(format!(
                "{} is damaged or from another release: remove it to start again",
                checkpoint.display()
            ))?,
            Err(_) => Trainer::new(run.clone(), (!self.fresh).then(|| shipped::model(game)).transpose()?.as_ref()),
        };
        let bar = progress::bar(game, run.rounds.into()).with_position(trainer.rounds_done().into());
        let mut tally = Tally::default();
        while trainer.rounds_done() < run.rounds {
            tally = tally + pool.install(|| trainer.round());
            let done = trainer.rounds_done();
            if done % SAVE_EVERY == 0 || done == run.rounds {
                replace_file(&checkpoint, &trainer.checkpoint())?;
            }
            if done % run.rounds.div_ceil(10) == 0 {
                let (wins, error) = (Share { count: tally.wins, total: tally.games }, tally.brier_score());
                bar.suspend(|| writeln!(out, "round {done}: quick play won {wins}, Brier score {error:.4}"))?;
                tally = Tally::default();
            }
            bar.inc(1);
        }
        bar.finish_and_clear();
        let path = self.dir.join(format!("{game}.bin"));
        replace_file(&path, &pool.install(|| trainer.model(self.calibration_deals)).to_bytes())?;
        Ok(writeln!(out, "wrote {}", path.display())?)
    }
}

#[derive(Args)]
pub struct Calibration {
    #[command(flatten)]
    of: GameArg,
    /// The number of deals
    #[arg(allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(..=100_000))]
    count: u32,
    /// Decides the shuffles. None of them was trained on
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    sample: u32,
    #[command(flatten)]
    threads: Threads,
}

impl Calibration {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let (model, random) =
            (shipped::model(self.of.game)?, Rng::with_seed(!(u64::from(self.sample) << 32 | 1 << 31)));
        let forecasts = self.threads.pool()?.install(|| calibrate::forecasts(&model, self.count as usize, random));
        for tenth in 0..10 {
            let within: Vec<_> =
                forecasts.iter().filter(|one| ((one.chance * 10.0) as usize).min(9) == tenth).collect();
            let games = within.iter().map(|one| one.game).collect::<HashSet<_>>().len();
            let percent = |sum: f32| 100.0 * sum / within.len().max(1) as f32;
            let said = percent(within.iter().map(|one| one.chance).sum());
            let won = percent(within.iter().filter(|one| one.won).count() as f32);
            let (range, count) = (format!("{} to {}%", 10 * tenth, 10 * tenth + 10), within.len());
            writeln!(out, "{range}: said {said:.1}%, won {won:.1}% ({count} positions of {games} games)")?;
        }
        Ok(())
    }
}
