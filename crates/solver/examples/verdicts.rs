//! `verdicts GAME MS POSITION…` prints `GAME INDEX won`, `lost` or `unknown` for each position. A position is its
//! columns, its stock and its waste, with `/` between the piles, each from its most buried card.
//!
//! `scripts/compare` builds this against an earlier release, so it keeps to what the first one had.

use std::error::Error;
use std::time::{Duration, Instant};

use patience_core::{Face, Game, Position};
use patience_solver::{Solver, Verdict};

const USAGE: &str = "usage: verdicts GAME MS POSITION…";
const SLICE_NODES: u64 = 500;

fn read(game: Game, text: &str) -> Result<Position, Box<dyn Error>> {
    let pile = |pile: &str| pile.split_whitespace().map(str::parse).collect::<Result<Vec<Face>, _>>();
    let piles = text.split('/').map(pile).collect::<Result<Vec<_>, _>>()?;
    let [columns @ .., stock, waste] = &piles[..] else { return Err(USAGE.into()) };
    Ok(Position::from_piles(game, columns, stock, waste)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, game, ms, positions @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let (game, time) = (game.parse()?, Duration::from_millis(ms.parse()?));
    for (index, text) in positions.iter().enumerate() {
        let (position, started) = (read(game, text)?, Instant::now());
        let (mut solver, mut verdict) = (Solver::new(&position), Verdict::Unknown);
        while !solver.is_spent() && started.elapsed() < time {
            verdict = solver.run(SLICE_NODES);
        }
        match verdict {
            Verdict::Won(_) => println!("{game} {index} won"),
            Verdict::Lost => println!("{game} {index} lost"),
            Verdict::Unknown => println!("{game} {index} unknown"),
        }
    }
    Ok(())
}
