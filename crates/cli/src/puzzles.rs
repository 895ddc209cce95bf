//! `patience puzzles` and `patience make-puzzles`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use patience_catalogue::{Difficulty, puzzles};
use patience_core::{Deal, Game, write_moves};
use patience_lab::grading::puzzle;

use crate::folder::replace_file;
use crate::{Fallible, GameArg, Games, progress, shipped};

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
                writeln!(out, "{} {}", puzzle.deal.seed, write_moves(&puzzle.moves()?, ' '))?;
            }
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Make {
    #[command(flatten)]
    games: Games,
    /// The number of each grade. A larger one keeps the puzzles of a smaller
    #[arg(long, default_value_t = 24, allow_negative_numbers = true)]
    count: usize,
    /// The most random moves to make off a stored line. More find more puzzles, slowly
    #[arg(long, default_value_t = 3, allow_negative_numbers = true)]
    detour: usize,
    /// The folder to write to
    #[arg(long, default_value = "crates/catalogue/puzzles")]
    dir: PathBuf,
}

impl Make {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for game in self.games.chosen() {
            let (file, [easy, medium, hard]) = self.make(game)?;
            replace_file(&self.dir.join(format!("{game}.bin")), &file)?;
            writeln!(out, "{game}: {easy} easy, {medium} medium, {hard} hard")?;
        }
        Ok(())
    }

    /// Keeps the built-in puzzles, and looks for more along the stored lines of the winnable deals after them.
    fn make(&self, game: Game) -> Fallible<(Vec<u8>, [usize; 3])> {
        let (mut file, mut counts, mut last_seed) = (Vec::new(), [0; 3], None);
        for kept in puzzles::entries(game) {
            file.extend(puzzles::encode(kept.deal, kept.difficulty, &kept.moves()?).ok_or("a puzzle is damaged")?);
            (counts[kept.difficulty as usize], last_seed) = (kept.number, Some(kept.deal.seed));
        }
        let bar = progress::bar(game, (self.count * counts.len()) as u64);
        for entry in patience_catalogue::entries(game).filter(|entry| Some(entry.seed) > last_seed) {
            let wanted: Vec<_> = Difficulty::ALL.into_iter().filter(|&it| counts[it as usize] < self.count).collect();
            if wanted.is_empty() {
                break;
            }
            let deal = Deal { game, seed: entry.seed };
            let line = shipped::solvers_line(deal)?;
            if let Some((moves, grade)) = puzzle::find(&deal.position(), &line, &wanted, self.detour) {
                file.extend(puzzles::encode(deal, grade, &moves).ok_or("the seed is too large to store")?);
                counts[grade as usize] += 1;
                bar.set_position(counts.iter().sum::<usize>() as u64);
            }
        }
        bar.finish_and_clear();
        Ok((file, counts))
    }
}
