//! `patience make-catalogue --fair`. Nothing depends on a clock, so the result is the same on any machine and after
//! any pause.

use patience_catalogue::{Difficulty, GradedSeed, Volume, arranged};
use patience_coach::Model;
use patience_core::{Deal, Seed};
use patience_lab::editions::Edition;
use patience_lab::grading::arrange::{Arranger, DEALS_A_LAYOUT};
use patience_lab::grading::panel::Panel;
use rayon::prelude::*;

use crate::folder::Folder;
use crate::{Fallible, progress};

/// Above every seed of the other list, so that no deal is on both.
const FIRST_SEED: u128 = 100_000;
/// The seeds that a thread takes at a time, and such tasks for each thread between two saves.
const TASK: usize = 100;
const TASKS: usize = 4;

pub fn fill(model: &Model, each_level: Option<usize>, folder: &Folder) -> Fallible {
    let game = model.game();
    let each_level = each_level.unwrap_or(Edition::of(game).fair_deals);
    if arranged::count(game) == 0 { sieve(model, each_level, folder) } else { arrange(model, each_level, folder) }
}

/// Tries seeds in order until each of the levels is full.
fn sieve(model: &Model, each_level: usize, folder: &Folder) -> Fallible {
    let (game, levels) = (model.game(), Difficulty::ALL);
    let mut volume = folder.read_if_there(Volume::fair(game))?;
    let mut numbers = volume.entries().last().map_or(FIRST_SEED, |entry| entry.seed.number() + 1)..;
    let lacks =
        |volume: &Volume, level| volume.entries().filter(|entry| entry.difficulty == level).count() < each_level;
    let bar = progress::bar(game, (levels.len() * each_level) as u64);
    folder.write(volume.files())?;
    loop {
        bar.set_position(volume.entries().count() as u64);
        let wanted: Vec<_> = levels.iter().copied().filter(|&level| lacks(&volume, level)).collect();
        if wanted.is_empty() {
            return Ok(());
        }
        let seeds = numbers.by_ref().take(TASK * TASKS * rayon::current_num_threads()).map(Seed::new);
        let examine = |panel: &mut Panel, seed| {
            let (difficulty, line) = panel.examine(&Deal { game, seed }.position(), &wanted)?;
            Some((GradedSeed { seed, difficulty }, line))
        };
        let seeds = seeds.collect::<Result<Vec<_>, _>>()?.into_par_iter().with_min_len(TASK);
        let found: Vec<_> = seeds.map_init(|| Panel::new(model), examine).flatten().collect();
        for (entry, line) in &found {
            if lacks(&volume, entry.difficulty) {
                volume.push(*entry, line)?;
            }
        }
        if !found.is_empty() {
            folder.write(volume.files())?;
        }
    }
}

fn arrange(model: &Model, each_level: usize, folder: &Folder) -> Fallible {
    let game = model.game();
    let count = each_level.saturating_mul(Difficulty::ALL.len()).saturating_add(arranged::RETIRED.into());
    let last = u16::try_from(count).or(Err("there can be only 65,535 arranged deals"))?;
    folder.keep_retired(game)?;
    let mut arrangements = folder.source().arrangements(game);
    let numbers: Vec<_> = (1..=last).skip(arrangements.count()).collect();
    let bar = progress::bar(game, last.into());
    for batch in numbers.chunks(DEALS_A_LAYOUT * TASKS * rayon::current_num_threads()) {
        bar.set_position(arrangements.count() as u64);
        let make = |numbers: &[u16]| {
            let levels: Vec<_> = numbers.iter().copied().map(arranged::difficulty).collect();
            Arranger::new(model, numbers[0].into()).deals(&levels)
        };
        for deal in batch.par_chunks(DEALS_A_LAYOUT).with_max_len(1).flat_map(make).collect::<Vec<_>>() {
            arrangements.push(&deal.pack, &deal.line)?;
        }
        folder.write(arrangements.files())?;
    }
    Ok(())
}
