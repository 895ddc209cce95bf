//! `patience`: a native front to the rules, the solver and the catalogue.

mod budget;
mod make;
mod progress;
mod recover;
mod shelf;
mod solve;
mod tally;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use patience_core::{Deal, Game, Seed};

type Fallible<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// Deals, solves and catalogues Eternal Triangle and Darwin.
#[derive(Parser)]
#[command(name = "patience", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Args)]
struct GameArg {
    /// triangle, triangle-one-deck, darwin, triangle-classic or darwin-classic
    game: Game,
}

#[derive(Args)]
struct DealArgs {
    #[command(flatten)]
    of: GameArg,
    /// A whole number from 1 to 10^21 - 1
    #[arg(allow_negative_numbers = true)]
    seed: Seed,
}

impl DealArgs {
    fn deal(&self) -> Deal {
        Deal { game: self.of.game, seed: self.seed }
    }
}

#[derive(Subcommand)]
enum Command {
    /// Print the columns (most buried card first) and the stock (next card first) of a deal
    Deal(DealArgs),
    /// Count the legal move sequences of exactly DEPTH moves from a deal
    Perft {
        #[command(flatten)]
        deal: DealArgs,
        /// The number of moves in each sequence
        #[arg(allow_negative_numbers = true)]
        depth: u32,
    },
    /// Solve COUNT deals from FIRST on one thread, and print a line for each
    Solve(solve::Solve),
    /// List the built-in winnable deals, each with its grade
    Catalogue(GameArg),
    /// Find and grade winnable deals, adding to those already in the folder
    MakeCatalogue(make::Make),
    /// Replay the stored line of every deal in the folder
    ProveCatalogue(shelf::Prove),
    /// Measure how often the solver has an answer after one random move off a stored line
    Recover(recover::Recover),
}

fn run(command: Command, out: &mut impl Write) -> Fallible {
    match command {
        Command::Deal(args) => writeln!(out, "{}", args.deal().position())?,
        Command::Perft { deal, depth } => writeln!(out, "{}", deal.deal().position().perft(depth))?,
        Command::Solve(solve) => solve.run(out)?,
        Command::Catalogue(GameArg { game }) => {
            for entry in patience_catalogue::entries(game) {
                writeln!(out, "{} {}", entry.seed, entry.difficulty.name())?;
            }
        }
        Command::MakeCatalogue(make) => make.run(out)?,
        Command::ProveCatalogue(prove) => prove.run(out)?,
        Command::Recover(recover) => recover.run(out)?,
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(Cli::parse().command, &mut io::stdout()) {
        // A reader such as `head` has seen enough.
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) => {
            // If standard error is closed too, the exit code is all that is left.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
