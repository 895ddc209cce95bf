//! `patience grade-catalogue`

use std::io::Write;

use clap::Args;
use patience_catalogue::Difficulty;
use patience_lab::grading::outsider_wins;

use crate::folder::Source;
use crate::tally::Share;
use crate::{Fallible, Games};

#[derive(Args)]
pub struct Grade {
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    source: Source,
}

impl Grade {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for game in self.games.chosen() {
            let deals = self.source.proved(game, true)?;
            for (level, horizon) in Difficulty::ALL.into_iter().flat_map(|level| [1, 2, 3].map(|moves| (level, moves)))
            {
                let mut wins = Share::default();
                for (deal, nth) in deals.iter().filter(|deal| deal.difficulty == level).zip(0..) {
                    wins.add(outsider_wins(&deal.start, nth, horizon));
                }
                writeln!(out, "{game} {}, {horizon}-move players: {wins} of {}", level.name(), wins.total)?;
            }
        }
        Ok(())
    }
}
