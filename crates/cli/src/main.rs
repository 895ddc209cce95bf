//! `patience`: a native front to the rules, the solver, the fair player and the catalogue.

mod accuracy;
mod advise;
mod audit;
mod audit_puzzles;
mod budget;
mod compare;
mod fit;
mod folder;
mod grade;
mod make;
mod make_fair;
mod make_par;
mod make_puzzles;
mod paired;
mod play;
mod progress;
mod prove;
mod puzzles;
mod recover;
mod review;
mod series;
mod shipped;
mod solve;
mod tally;
mod train;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use patience_catalogue::fair;
use patience_core::{DealId, DealName, Game, Position};

type Fallible<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// Deals, solves, plays and catalogues Eternal Triangle and Darwin.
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
    /// A whole number from 1 to 10^21 - 1, or an arranged deal such as a123
    #[arg(allow_negative_numbers = true)]
    seed: DealName,
}

impl DealArgs {
    fn position(&self) -> Fallible<Position> {
        shipped::position(DealId { game: self.of.game, name: self.seed })
    }
}

#[derive(Args)]
struct Games {
    /// The rule sets; all five if none is named
    #[arg(value_name = "GAME")]
    games: Vec<Game>,
}

impl Games {
    fn chosen(&self) -> impl Iterator<Item = Game> {
        Game::all().filter(|game| self.games.is_empty() || self.games.contains(game))
    }
}

#[derive(Args)]
struct Threads {
    /// The number of threads [default: one for each core]
    #[arg(long, allow_negative_numbers = true, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    fn pool(&self) -> Fallible<rayon::ThreadPool> {
        Ok(rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build()?)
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
    /// Solve COUNT deals from FIRST, and print a line for each
    Solve(solve::Solve),
    /// Solve the same deals or positions as another program, and print both results with their ratio
    Compare(compare::Compare),
    /// Play COUNT deals from FIRST without seeing the stock, on one thread, and print a line for each
    Play(play::Play),
    /// Print the fair chance of the position on standard input, and the moves up to the next draw
    Advise(advise::Advise),
    /// Judge each move of a game by what could be known when it was made
    Review(review::Review),
    /// List the puzzles, each as a seed and the moves that lead to its position
    Puzzles(puzzles::List),
    /// List the built-in winnable deals, each with its grade
    Catalogue {
        #[command(flatten)]
        of: GameArg,
        /// The deals that New deal offers, which can be won without seeing the stock
        #[arg(long)]
        fair: bool,
    },
    /// Find and grade winnable deals, adding to those already in the folder
    MakeCatalogue(make::Make),
    /// Work out the par of every fair deal
    MakePar(make_par::Make),
    /// Find and grade puzzles, adding to those already in the folder
    MakePuzzles(make_puzzles::Make),
    /// Replay the stored line of every deal in the catalogue
    ProveCatalogue(prove::Prove),
    /// Measure how often short-sighted players that had no part in choosing win the fair deals of each level
    GradeCatalogue(grade::Grade),
    /// Check the reviews of weak players' games against play-outs
    AuditCoach(audit::Audit),
    /// Check that a few games' accuracy puts weak, middling and strong players in order
    AuditAccuracy(accuracy::Audit),
    /// Check the verdicts of puzzles from the middle game against whole games of the fair player
    AuditPuzzles(audit_puzzles::Puzzles),
    /// Measure what the advice of each lesson gains in play-outs
    AuditLessons(audit_puzzles::Lessons),
    /// Measure how often the solver has an answer after one random move off a stored line
    Recover(recover::Recover),
    /// Improve a file of the solver's weights by self-play, in place
    Fit(fit::Fit),
    /// Train the fair player's model by self-play
    Train(train::Train),
    /// Compare the fair player's chances with how its games end, for each tenth of the range
    Calibration(train::Calibration),
}

fn run(command: Command, out: &mut impl Write) -> Fallible {
    match command {
        Command::Deal(args) => writeln!(out, "{}", args.position()?)?,
        Command::Perft { deal, depth } => writeln!(out, "{}", deal.position()?.perft(depth))?,
        Command::Solve(solve) => solve.run(out)?,
        Command::Compare(compare) => compare.run(out)?,
        Command::Play(play) => play.run(out)?,
        Command::Advise(advise) => advise.run(out)?,
        Command::Catalogue { of: GameArg { game }, fair: true } => {
            for entry in fair::entries(game) {
                writeln!(out, "{} {}", entry.name, entry.difficulty.name())?;
            }
        }
        Command::Catalogue { of: GameArg { game }, fair: false } => {
            for entry in patience_catalogue::entries(game) {
                writeln!(out, "{} {}", entry.seed, entry.difficulty.name())?;
            }
        }
        Command::Review(review) => review.run(out)?,
        Command::Puzzles(list) => list.run(out)?,
        Command::MakePuzzles(make) => make.run(out)?,
        Command::MakeCatalogue(make) => make.run(out)?,
        Command::ProveCatalogue(prove) => prove.run(out)?,
        Command::MakePar(make) => make.run(out)?,
        Command::GradeCatalogue(grade) => grade.run(out)?,
        Command::AuditCoach(audit) => audit.run(out)?,
        Command::AuditAccuracy(audit) => audit.run(out)?,
        Command::AuditPuzzles(audit) => audit.run(out)?,
        Command::AuditLessons(audit) => audit.run(out)?,
        Command::Recover(recover) => recover.run(out)?,
        Command::Fit(fit) => fit.run(out)?,
        Command::Train(train) => train.run(out)?,
        Command::Calibration(calibration) => calibration.run(out)?,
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
