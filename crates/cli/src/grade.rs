//! `patience grade-catalogue`

use std::io::Write;
use std::num::NonZeroUsize;

use clap::Args;
use patience_catalogue::Difficulty;
use patience_coach::{Model, Player, percent};
use patience_core::Position;
use patience_lab::audit::layouts::{PROMISED, Record, opening_chance};
use patience_lab::grading::arrange::DEALS_A_LAYOUT;
use patience_lab::grading::outsider_wins;
use rayon::prelude::*;

use crate::folder::{Proved, Source};
use crate::tally::Share;
use crate::{Fallible, Games};

/// For a layout that stays in doubt.
const MOST_ORDERS: usize = 200;

#[derive(Args)]
pub struct Grade {
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    source: Source,
    /// Also have the fair player play deals of each level on so many fresh orders of the stock
    #[arg(long, group = "reshuffles")]
    orders: Option<NonZeroUsize>,
    /// How many deals of each level to play in that way; with --layouts, at how many to give the review's chance
    #[arg(long, default_value = "25", requires = "reshuffles")]
    deals: NonZeroUsize,
    /// Instead, check that the fair player wins 60% of fresh orders on each arranged layout
    #[arg(long, group = "reshuffles")]
    layouts: bool,
}

impl Grade {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for game in self.games.chosen() {
            let deals = self.source.offered(game)?;
            if self.layouts {
                check_layouts(&Model::built_in(game)?, &deals, self.deals.get(), out)?;
                continue;
            }
            for level in Difficulty::ALL {
                let starts: Vec<_> = deals.iter().filter(|it| it.difficulty == level).map(|it| &it.start).collect();
                for horizon in 1..=3 {
                    let mut wins = Share::default();
                    starts.iter().zip(0..).for_each(|(start, nth)| wins.add(outsider_wins(start, nth, horizon)));
                    writeln!(out, "{game} {}, {horizon}-move players: {wins} of {}", level.name(), wins.total)?;
                }
                if let Some(orders) = self.orders.filter(|_| !starts.is_empty()) {
                    let summary = self.reshuffled(&Model::built_in(game)?, &starts, orders.get());
                    writeln!(out, "{game} {}, the fair player on fresh orders: {summary}", level.name())?;
                }
            }
        }
        Ok(())
    }

    fn reshuffled(&self, model: &Model, starts: &[&Position], orders: usize) -> String {
        let sample = starts.par_iter().step_by(starts.len().div_ceil(self.deals.get()));
        let play = |player: &mut Player, start: &&Position| Record::of(start, player, |it| it.played == orders).share();
        let mut shares: Vec<_> = sample.map_init(|| Player::new(model), play).collect();
        shares.sort_by(f32::total_cmp);
        let mean = shares.iter().sum::<f32>() / shares.len() as f32;
        let [mean, least, median] = [mean, shares[0], shares[shares.len() / 2]].map(percent);
        format!("mean {mean}%, median {median}%, least {least}% of {} deals", shares.len())
    }
}

/// The first deal of a layout stands for the others, which differ only in their suits and the order of their columns.
fn check_layouts(model: &Model, deals: &[Proved], reviews: usize, out: &mut impl Write) -> Fallible {
    let arranged = deals.iter().filter(|it| it.deal.shuffled().is_none());
    let (firsts, mut failed): (Vec<_>, _) = (arranged.step_by(DEALS_A_LAYOUT).enumerate().collect(), Vec::new());
    let check = |&(place, Proved { deal, start, .. }): &(usize, &Proved)| {
        let (mut player, is_reviewed) = (Player::new(model), place.is_multiple_of(firsts.len().div_ceil(reviews)));
        let record = Record::of(start, &mut player, |it| it.surely_keeps_promise() || it.played == MOST_ORDERS);
        (deal.name, record, is_reviewed.then(|| percent(opening_chance(start, &mut player))))
    };
    for batch in firsts.chunks(rayon::current_num_threads()) {
        for (name, record @ Record { won, played }, chance) in batch.par_iter().map(check).collect::<Vec<_>>() {
            let chance = chance.map(|chance| format!("; the review's chance is {chance}%")).unwrap_or_default();
            writeln!(out, "{} {name}: won {won} of {played}{chance}", model.game())?;
            failed.extend((record.share() < PROMISED).then(|| name.to_string()));
        }
    }
    match failed.is_empty() {
        true => Ok(writeln!(out, "{}: {} arranged layouts keep the promise", model.game(), firsts.len())?),
        false => Err(format!("under {}% of the orders are won on {}", percent(PROMISED), failed.join(", ")).into()),
    }
}
