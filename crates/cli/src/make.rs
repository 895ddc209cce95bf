//! `patience make-catalogue`. Budgets are in nodes, so the result is the same on any machine and after any pause.

use std::io::Write;
use std::ops::RangeInclusive;

use clap::Args;
use patience_catalogue::{Difficulty, Entry, Volume};
use patience_core::{Deal, Game, Move, Seed};
use patience_solver::{Solver, Verdict, quick_game};
use rayon::prelude::*;

use crate::folder::Folder;
use crate::tally::describe_grades;
use crate::{Fallible, Games, Threads, make_fair, progress, shipped};

/// The seeds that each thread tries between two saves.
const BATCH: usize = 16;
/// The games that the casual player gets on each deal.
const TRIES: u32 = 12;

struct Recipe {
    size: usize,
    /// A deal is dropped if a quick game of this width gets fewer than this many cards home.
    sieves: &'static [(u16, usize)],
    /// A deal that takes more nodes than this is dropped.
    nodes: u64,
    /// The casual player's width, and its wins on a medium deal, chosen so that each grade gets a good share.
    casual_width: u16,
    medium_wins: RangeInclusive<usize>,
}

fn recipe(game: Game) -> Recipe {
    let usual = Recipe { size: 1000, sieves: &[], nodes: 100_000, casual_width: 6, medium_wins: 1..=5 };
    match game {
        // Few deals can be won, and these sieves drop most of the others in a millisecond.
        Game::DARWIN => {
            Recipe { size: 500, sieves: &[(16, 44), (100, 64)], nodes: 200_000, casual_width: 100, ..usual }
        }
        Game::TRIANGLE_ONE_DECK => Recipe { casual_width: 1, medium_wins: 1..=8, ..usual },
        Game::DARWIN_CLASSIC => Recipe { casual_width: 1, medium_wins: 4..=8, ..usual },
        _ => usual,
    }
}

#[derive(Args)]
pub struct Make {
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    folder: Folder,
    /// Make the deals that New deal offers, which can be won without seeing the stock
    #[arg(long)]
    fair: bool,
    /// The deals wanted for each rule set [default: 1000, or 500 for darwin]; with --fair, at each level [300, or 200]
    #[arg(long, allow_negative_numbers = true)]
    count: Option<usize>,
    #[command(flatten)]
    threads: Threads,
}

impl Make {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let pool = self.threads.pool()?;
        for game in self.games.chosen() {
            pool.install(|| match self.fair {
                true => make_fair::fill(&shipped::model(game)?, self.count, &self.folder),
                false => self.fill(game),
            })?;
            writeln!(out, "{game}: {}", describe_grades(&self.folder.source().proved(game, self.fair)?))?;
        }
        Ok(())
    }

    fn fill(&self, game: Game) -> Fallible {
        let mut volume = self.folder.read_if_there(Volume::new(game))?;
        let size = self.count.unwrap_or(recipe(game).size);
        let mut count = volume.entries().count();
        let mut numbers = volume.entries().last().map_or(1, |entry| entry.seed.number() + 1)..;
        let bar = progress::bar(game, size as u64).with_position(count as u64);
        // A folder that cannot be written is better found before the work than after.
        self.folder.write(volume.files())?;
        while count < size {
            let batch = numbers.by_ref().take(BATCH * rayon::current_num_threads()).map(Seed::new);
            let seeds = batch.collect::<Result<Vec<_>, _>>()?;
            let found: Vec<_> = seeds.into_par_iter().filter_map(|seed| examine(Deal { game, seed })).collect();
            for (entry, line) in found.iter().take(size - count) {
                volume.push(*entry, line)?;
                count += 1;
            }
            if !found.is_empty() {
                self.folder.write(volume.files())?;
            }
            bar.set_position(count as u64);
        }
        Ok(())
    }
}

fn examine(deal: Deal) -> Option<(Entry, Vec<Move>)> {
    let (recipe, position) = (recipe(deal.game), deal.position());
    if recipe.sieves.iter().any(|&(width, least_home)| quick_game(&position, width, 0) < least_home) {
        return None;
    }
    let Verdict::Won(line) = Solver::new(&position).run(recipe.nodes) else { return None };
    let wins = |&blur: &u32| quick_game(&position, recipe.casual_width, blur) == position.rules().card_count();
    let difficulty = match (1..=TRIES).filter(wins).count() {
        wins if wins < *recipe.medium_wins.start() => Difficulty::Hard,
        wins if wins > *recipe.medium_wins.end() => Difficulty::Easy,
        _ => Difficulty::Medium,
    };
    Some((Entry { seed: deal.seed, difficulty }, line))
}
