//! `patience`: a native front to the rules.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use patience_core::{Deal, Game, Seed};

/// Deals and counts positions of Eternal Triangle and Darwin.
#[derive(Parser)]
#[command(name = "patience", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Args)]
struct DealArgs {
    /// triangle, triangle-one-deck, darwin, triangle-classic or darwin-classic
    game: Game,
    /// A whole number from 1 to 10^21 - 1
    #[arg(allow_negative_numbers = true)]
    seed: Seed,
}

impl DealArgs {
    fn deal(&self) -> Deal {
        Deal { game: self.game, seed: self.seed }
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
}

fn run(command: Command, out: &mut impl Write) -> io::Result<()> {
    match command {
        Command::Deal(args) => writeln!(out, "{}", args.deal().position()),
        Command::Perft { deal, depth } => writeln!(out, "{}", deal.deal().position().perft(depth)),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse().command, &mut io::stdout()) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
