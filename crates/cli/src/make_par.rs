//! `patience make-par`

use std::io::Write;

use clap::Args;
use patience_catalogue::{Difficulty, fair};
use patience_lab::grading::{outsider_moves, par};
use rayon::prelude::*;

use crate::folder::{Folder, Proved};
use crate::tally::Share;
use crate::{Fallible, Games, Threads};

#[derive(Args)]
pub struct Make {
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    folder: Folder,
    #[command(flatten)]
    threads: Threads,
}

impl Make {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for game in self.games.chosen() {
            let deals = self.folder.source().proved(game, true)?;
            let of_deal = |deal: &Proved| u16::try_from(par::shortest_win(&deal.start, &deal.line).len());
            let pars: Vec<_> =
                self.threads.pool()?.install(|| deals.par_iter().map(of_deal).collect::<Result<_, _>>())?;
            self.folder.write([fair::par_file(game, &pars)].into_iter())?;
            let mut under = Share::default();
            for ((deal, par), nth) in
                deals.iter().zip(pars).zip(0..).filter(|((it, _), _)| it.difficulty == Difficulty::Easy)
            {
                let moves = outsider_moves(&deal.start, nth, 3);
                if deal.start.after(&moves)?.is_won() {
                    under.add(moves.len() < par.into());
                }
            }
            writeln!(out, "{game}: three-move players are under par in {under} of {} easy wins", under.total)?;
        }
        Ok(())
    }
}
