//! `patience audit-accuracy`: whether a few games' accuracy tells players apart.

use std::io::Write;

use clap::Args;
use patience_catalogue::{Difficulty, fair};
use patience_coach::{Effort, Model, Player, Review};
use patience_core::{DealId, Game, Position};
use patience_lab::grading::outsider_moves;
use rayon::prelude::*;

use crate::{Fallible, Games, Threads, shipped};

/// From the weakest. Each but the fair player looks so many moves ahead.
const PLAYERS: [(&str, Option<usize>); 3] = [("one-move", Some(1)), ("three-move", Some(3)), ("fair", None)];

#[derive(Args)]
pub struct Audit {
    #[command(flatten)]
    games: Games,
    /// The number of medium deals that each player plays in each rule set
    #[arg(long, default_value_t = 10, allow_negative_numbers = true, value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
    #[command(flatten)]
    threads: Threads,
}

impl Audit {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for game in self.games.chosen() {
            let (model, starts, pool) = (shipped::model(game)?, self.starts(game)?, self.threads.pool()?);
            let mut means = Vec::new();
            for (name, horizon) in PLAYERS {
                let games = starts.par_iter().enumerate().map(|(nth, start)| accuracy(&model, start, nth, horizon));
                let accuracies: Vec<u8> = pool.install(|| games.collect::<Fallible<_>>())?;
                let mean = accuracies.iter().copied().map(f32::from).sum::<f32>() / accuracies.len() as f32;
                writeln!(out, "{game}, {name} player: mean {mean:.0} of {accuracies:?}")?;
                means.push(mean);
            }
            writeln!(out, "{game}: {}", if means.is_sorted_by(|a, b| a < b) { "in order" } else { "out of order" })?;
        }
        Ok(())
    }

    fn starts(&self, game: Game) -> Fallible<Vec<Position>> {
        let medium = fair::entries(game).filter(|entry| entry.difficulty == Difficulty::Medium);
        medium.take(self.count.into()).map(|entry| shipped::position(DealId { game, name: entry.name })).collect()
    }
}

fn accuracy(model: &Model, start: &Position, nth: usize, horizon: Option<usize>) -> Fallible<u8> {
    let mut player = Player::new(model);
    let moves = match horizon {
        Some(horizon) => outsider_moves(start, nth as u32, horizon),
        None => player.play(start, || Effort::FULL).moves,
    };
    let choices = start.steps(&moves)?.into_iter().map(Into::into).collect();
    Ok(Review::new(start, choices)?.finish(&mut player).accuracy.ok_or("a player made no move")?)
}
