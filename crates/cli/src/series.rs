//! A run of deals, and a line of output for each.

use std::io::{self, Write};

use clap::Args;
use patience_core::{DealId, DealName, Game, Move, Seed};

use crate::{Fallible, GameArg, shipped};

#[derive(Args)]
pub struct Series {
    #[command(flatten)]
    pub of: GameArg,
    /// The first seed, or arranged deal
    #[arg(allow_negative_numbers = true)]
    first: DealName,
    /// The number of deals
    #[arg(allow_negative_numbers = true)]
    pub count: u64,
    /// Take only seeds that `patience catalogue` lists
    #[arg(long)]
    listed: bool,
}

impl Series {
    pub fn of_seeds(game: Game, first: Seed, count: u64) -> Series {
        Series { of: GameArg { game }, first: DealName::Seed(first), count, listed: false }
    }

    /// Fails at once if there are not that many.
    pub fn deals(&self) -> Fallible<Box<dyn Iterator<Item = DealId>>> {
        let Series { of: GameArg { game }, first, count, listed } = *self;
        if listed {
            let names = patience_catalogue::entries(game).map(|entry| DealName::Seed(entry.seed));
            let names: Vec<_> = names.filter(|&name| name >= first).take(count.try_into()?).collect();
            if (names.len() as u64) < count {
                return Err(format!("the catalogue lists only {} deals from {first}", names.len()).into());
            }
            return Ok(Box::new(names.into_iter().map(move |name| DealId { game, name })));
        }
        let nth = move |nth: u64| {
            let name = match first {
                DealName::Seed(seed) => DealName::Seed(Seed::new(seed.number() + u128::from(nth)).ok()?),
                DealName::Arranged(number) => DealName::Arranged(number.checked_add(nth.try_into().ok()?)?),
            };
            Some(DealId { game, name })
        };
        let past_the_end = || match first {
            DealName::Seed(_) => format!("{count} deals from {first} would pass the last seed, {}", Seed::MAX),
            DealName::Arranged(_) => format!("{count} deals from {first} would pass the last arranged deal"),
        };
        shipped::position(nth(count.saturating_sub(1)).ok_or_else(past_the_end)?)?;
        Ok(Box::new((0..count).map_while(nth)))
    }
}

/// `GAME SEED OUTCOME MOVES…`
pub fn write_line(
    DealId { game, name }: DealId,
    outcome: &str,
    moves: &[Move],
    out: &mut impl Write,
) -> io::Result<()> {
    let moves: String = moves.iter().map(|next| format!(" {next}")).collect();
    writeln!(out, "{game} {name} {outcome}{moves}")
}
