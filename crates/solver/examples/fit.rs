//! Improves a file of weights by self-play, in place. See "Weights" in docs/solver.md.

use std::io::{self, Write};
use std::{error::Error, fs, path::PathBuf, process::ExitCode};

use clap::Parser;
use patience_core::{Deal, Game, Seed};
use patience_solver::fit::Fitter;

#[derive(Parser)]
struct Fit {
    game: Game,
    /// The weights to start from; they are replaced after each round
    file: PathBuf,
    /// The first seed. Keep clear of those used for measuring
    #[arg(long, default_value = "100000")]
    first: Seed,
    #[arg(long, default_value_t = 8)]
    rounds: u32,
    /// The deals in each round
    #[arg(long, default_value_t = 250)]
    deals: usize,
    /// The widths of the passes to try on each deal
    #[arg(long, value_delimiter = ',', default_value = "16,80", value_parser = clap::value_parser!(u16).range(1..))]
    widths: Vec<u16>,
    /// For each pass, the cards that it must get home for the next to be tried
    #[arg(long, value_delimiter = ',')]
    least_home: Vec<usize>,
}

fn run(fit: &Fit) -> Result<(), Box<dyn Error>> {
    let about_file = |error| format!("{}: {error}", fit.file.display());
    let mut fitter = Fitter::new(&fs::read_to_string(&fit.file).map_err(about_file)?)?;
    let mut numbers = fit.first.number()..;
    for round in 1..=fit.rounds {
        let mut won = 0;
        for number in numbers.by_ref().take(fit.deals) {
            let deal = Deal { game: fit.game, seed: Seed::new(number)? };
            won += u32::from(fitter.play(&deal.position(), &fit.widths, &fit.least_home));
        }
        writeln!(io::stdout(), "round {round}: won {won} of {}, loss {:.3}", fit.deals, fitter.learn())?;
        fs::write(&fit.file, fitter.weights()).map_err(about_file)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    run(&Fit::parse())
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
