//! `patience compare`: this solver beside another program, on the same positions.

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use clap::Args;
use fastrand::Rng;
use patience_catalogue::fair;
use patience_core::{Column, DealId, Game, Pile, Position, Seed};
use patience_lab::grading::outsider_positions;
use patience_solver::Solver;

use crate::paired::{Answer, Paired};
use crate::{Fallible, GameArg, budget::Budget, progress, series::Series, shipped};

/// The two take turns after this many positions, so that a change in the machine's speed meets both alike.
const TURN: usize = 10;

#[derive(Args)]
pub struct Compare {
    #[command(flatten)]
    of: GameArg,
    /// The number of deals, or of positions
    #[arg(allow_negative_numbers = true)]
    count: u64,
    /// The other program: a `patience`, or with --positions the solver's example `verdicts`
    #[arg(long, value_name = "PROGRAM")]
    against: PathBuf,
    /// Milliseconds for each position
    #[arg(long, allow_negative_numbers = true)]
    ms: u64,
    /// The other program's, if they differ
    #[arg(long, allow_negative_numbers = true, value_name = "MS")]
    their_ms: Option<u64>,
    /// The first seed. With --positions it decides which are picked
    #[arg(long, default_value = "25001", allow_negative_numbers = true)]
    first: Seed,
    /// Take positions from the games of short-sighted players on the deals that New deal offers
    #[arg(long)]
    positions: bool,
}

/// A position, and the deal that it came from.
type Case = (DealId, Position);

impl Compare {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let (game, mut cases) = (self.of.game, self.cases()?.peekable());
        let (bar, mut paired) = (progress::bar(game, self.count), Paired::default());
        while cases.peek().is_some() {
            let turn: Vec<Case> = cases.by_ref().take(TURN).collect::<Fallible<_>>()?;
            for ((deal, position), theirs) in turn.iter().zip(self.ask_other(&turn)?) {
                let ours = Answer::of(&Budget::of_ms(self.ms).spend(|| Solver::new(position)).0);
                if ours.contradicts(theirs) {
                    return Err(
                        format!("one solver won and the other lost {game} {}: {}", deal.name, piles(position)).into()
                    );
                }
                paired.add(ours, theirs);
                bar.inc(1);
            }
        }
        bar.finish_and_clear();
        let what = if self.positions { "positions" } else { "deals" };
        Ok(writeln!(out, "{game}, {} {what}, {} ms against {} ms\n{paired}", self.count, self.ms, self.their_ms())?)
    }

    fn their_ms(&self) -> u64 {
        self.their_ms.unwrap_or(self.ms)
    }

    fn cases(&self) -> Fallible<Box<dyn Iterator<Item = Fallible<Case>>>> {
        let game = self.of.game;
        if self.positions {
            let mut random = Rng::with_seed(self.first.number() as u64);
            return Ok(Box::new((0..self.count).map(move |_| played_position(game, &mut random))));
        }
        let deals = Series::of_seeds(game, self.first, self.count).deals()?;
        Ok(Box::new(deals.map(|deal| Ok((deal, shipped::position(deal)?)))))
    }

    fn ask_other(&self, turn: &[Case]) -> Fallible<Vec<Answer>> {
        let (game, ms, mut other) = (self.of.game.id(), self.their_ms().to_string(), Command::new(&self.against));
        if self.positions {
            other.args([game, &ms]).args(turn.iter().map(|(_, position)| piles(position)));
        } else {
            other.args(["solve", game, &turn[0].0.name.to_string(), &turn.len().to_string(), "--ms", &ms]);
        }
        let name = self.against.display();
        let output = other.output().map_err(|error| format!("{name}: {error}"))?;
        let read = |line: &str| Answer::read(line.split(' ').nth(2)?);
        let outcomes: Option<Vec<_>> = String::from_utf8_lossy(&output.stdout).lines().map(read).collect();
        outcomes.filter(|outcomes| outcomes.len() == turn.len()).ok_or_else(|| {
            format!("{name} did not give a verdict for each position\n{}", String::from_utf8_lossy(&output.stderr))
                .into()
        })
    }
}

/// Any moment of any player's game of any offered deal.
fn played_position(game: Game, random: &mut Rng) -> Fallible<Case> {
    let offered: Vec<_> = fair::entries(game).map(|entry| DealId { game, name: entry.name }).collect();
    let deal = random.choice(offered).ok_or(format!("no deal of {game} is offered"))?;
    let positions = outsider_positions(&shipped::position(deal)?, random.u32(..), random.usize(1..=3));
    Ok((deal, random.choice(positions).ok_or("the game has no position")?))
}

/// As `verdicts` reads a position.
fn piles(position: &Position) -> String {
    let pile = |pile| position.pile(pile).iter().map(|card| card.face().to_string()).collect::<Vec<_>>().join(" ");
    Column::all().map(Pile::from).chain([Pile::Stock, Pile::Waste]).map(pile).collect::<Vec<_>>().join("/")
}
