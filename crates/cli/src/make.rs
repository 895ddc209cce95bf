//! `patience make-catalogue`. Budgets are in nodes, so the result is the same on any machine and after any pause.

use std::io::Write;

use clap::Args;
use patience_catalogue::{GradedSeed, Volume};
use patience_core::{Deal, Game, Move, Seed};
use patience_lab::editions::Edition;
use patience_lab::grading::panel::Panel;
use patience_lab::grading::{Layout, winnable};
use rayon::prelude::*;

use crate::folder::Folder;
use crate::tally::describe_grades;
use crate::{Fallible, Games, Threads, make_fair, progress, shipped};

/// The seeds that each thread tries between two saves.
const BATCH: usize = 16;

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
            let source = self.folder.source();
            let made = if self.fair { source.offered(game) } else { source.proved(game, false) };
            writeln!(out, "{game}: {}", describe_grades(&made?))?;
        }
        Ok(())
    }

    fn fill(&self, game: Game) -> Fallible {
        let mut volume = self.folder.read_if_there(Volume::new(game))?;
        let (size, model) = (self.count.unwrap_or(Edition::of(game).winnable_deals), shipped::model(game)?);
        let mut count = volume.entries().count();
        let mut numbers = volume.entries().last().map_or(1, |entry| entry.seed.number() + 1)..;
        let bar = progress::bar(game, size as u64).with_position(count as u64);
        // A folder that cannot be written is better found before the work than after.
        self.folder.write(volume.files())?;
        while count < size {
            let batch = numbers.by_ref().take(BATCH * rayon::current_num_threads()).map(Seed::new);
            let seeds = batch.collect::<Result<Vec<_>, _>>()?;
            let examine = |panel: &mut Panel, seed| examine(panel, Deal { game, seed });
            let found: Vec<_> = seeds.into_par_iter().map_init(|| Panel::new(&model), examine).flatten().collect();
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

fn examine(panel: &mut Panel, deal: Deal) -> Option<(GradedSeed, Vec<Move>)> {
    let start = deal.position();
    let line = winnable::line(&start)?;
    Some((GradedSeed { seed: deal.seed, difficulty: panel.nearest_level(&Layout::new(&start)) }, line))
}
