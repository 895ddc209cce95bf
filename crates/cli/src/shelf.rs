//! The catalogue's folder, and `patience prove-catalogue`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use patience_catalogue::{Difficulty, Entry, Volume};
use patience_core::{Deal, Game, Move};
use patience_solver::Verdict;

use crate::{Fallible, solve::write_verdict, tally::describe_lengths};

#[derive(Args)]
pub struct Shelf {
    /// The catalogue's folder
    #[arg(long, default_value = "static/catalogue")]
    dir: PathBuf,
}

impl Shelf {
    pub fn has(&self, game: Game) -> bool {
        self.dir.join(Volume::index_name(game)).exists()
    }

    pub fn read(&self, game: Game) -> Fallible<Volume> {
        let volume = Volume::read(game, |name| fs::read(self.dir.join(name)).ok());
        Ok(volume.map_err(|error| format!("in {}: {error}", self.dir.display()))?)
    }

    /// Every entry with its line, replayed to a win.
    pub fn proved(&self, game: Game) -> Fallible<Vec<(Entry, Vec<Move>)>> {
        Ok(self.read(game)?.lines().collect::<Result<_, _>>().map_err(|error| format!("{game}, {error}"))?)
    }

    /// Each file is replaced whole, so that stopping at any moment leaves a sound catalogue.
    pub fn write(&self, volume: &Volume) -> Fallible {
        let save = || {
            fs::create_dir_all(&self.dir)?;
            for (name, contents) in volume.files() {
                let (path, draft) = (self.dir.join(&name), self.dir.join(name + ".draft"));
                if !fs::read(&path).is_ok_and(|old| old == contents) {
                    fs::write(&draft, contents)?;
                    fs::rename(draft, path)?;
                }
            }
            Ok(())
        };
        Ok(save().map_err(|error: std::io::Error| format!("cannot write to {}: {error}", self.dir.display()))?)
    }
}

#[derive(Args)]
pub struct Games {
    /// The rule sets; all five if none is named
    #[arg(value_name = "GAME")]
    games: Vec<Game>,
}

impl Games {
    pub fn chosen(&self) -> impl Iterator<Item = Game> {
        Game::all().filter(|game| self.games.is_empty() || self.games.contains(game))
    }
}

pub fn describe_grades(entries: &[Entry]) -> String {
    let count = |grade| entries.iter().filter(|entry| entry.difficulty == grade).count();
    let grades = Difficulty::ALL.map(|grade| format!("{} {}", count(grade), grade.name()));
    format!("{} deals ({})", entries.len(), grades.join(", "))
}

#[derive(Args)]
pub struct Prove {
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    shelf: Shelf,
    /// Print every line, as `solve` does, instead of a summary
    #[arg(long)]
    lines: bool,
}

impl Prove {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for game in self.games.chosen() {
            let proved = self.shelf.proved(game)?;
            if self.lines {
                for (entry, line) in proved {
                    write_verdict(Deal { game, seed: entry.seed }, &Verdict::Won(line), out)?;
                }
            } else {
                let (entries, lengths): (Vec<_>, Vec<_>) =
                    proved.iter().map(|(entry, line)| (*entry, line.len())).unzip();
                writeln!(out, "{game}: proved {}; {}", describe_grades(&entries), describe_lengths(&lengths))?;
            }
        }
        Ok(())
    }
}
