//! `patience grade-catalogue`

use std::io::Write;
use std::num::NonZeroUsize;

use clap::Args;
use patience_catalogue::{Difficulty, fair};
use patience_coach::{Model, Player, percent};
use patience_core::Position;
use patience_lab::audit::layouts::{self, Worth};
use patience_lab::grading::outsider_wins;
use rayon::prelude::*;

use crate::folder::Source;
use crate::tally::Share;
use crate::{Fallible, Games};

#[derive(Args)]
pub struct Grade {
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    source: Source,
    /// Also have the fair player play deals of each level on so many fresh orders of the stock
    #[arg(long)]
    orders: Option<NonZeroUsize>,
    /// How many deals of each level to play in that way
    #[arg(long, default_value = "25", requires = "orders")]
    deals: NonZeroUsize,
}

impl Grade {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for game in self.games.chosen() {
            let deals = self.source.proved(game, true)?;
            for level in Difficulty::ALL {
                let offered = deals.iter().filter(|it| it.difficulty == level && !fair::is_retired(it.deal));
                let starts: Vec<_> = offered.map(|it| &it.start).collect();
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
        let mut worths: Vec<_> =
            sample.map_init(|| Player::new(model), |player, start| layouts::worth(start, orders, player)).collect();
        worths.sort_by(|a, b| a.won.total_cmp(&b.won));
        let mean = |of: fn(&Worth) -> f32| percent(worths.iter().map(of).sum::<f32>() / worths.len() as f32);
        let [least, median] = [0, worths.len() / 2].map(|place| percent(worths[place].won));
        let (won, chance) = (mean(|it| it.won), mean(|it| it.chance));
        format!(
            "mean {won}%, median {median}%, least {least}% of {} deals; the network's chance {chance}%",
            worths.len()
        )
    }
}
