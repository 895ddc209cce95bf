//! `patience puzzles`

use std::io::Write;

use clap::Args;
use patience_catalogue::{Difficulty, puzzles};
use patience_core::write_moves;

use crate::{Fallible, GameArg};

#[derive(Args)]
pub struct List {
    #[command(flatten)]
    of: GameArg,
    /// Only those of this grade
    #[arg(long, value_parser = Difficulty::ALL.map(Difficulty::name))]
    grade: Option<String>,
}

impl List {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for puzzle in puzzles::entries(self.of.game) {
            if self.grade.as_ref().is_none_or(|grade| grade == puzzle.difficulty.name()) {
                writeln!(out, "{} {}", puzzle.deal.seed, write_moves(&puzzle.built_in()?.setup, ' '))?;
            }
        }
        Ok(())
    }
}
