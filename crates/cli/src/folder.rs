//! The catalogue's files: those of a folder, or the built-in ones.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Args;
use patience_catalogue::puzzles::Collection;
use patience_catalogue::{Arrangements, Difficulty, Volume, arranged, built_in_file, fair};
use patience_core::{Deal, DealId, DealName, Game, Move, Position};

use crate::Fallible;

/// For a command that only reads.
#[derive(Args)]
pub struct Source {
    /// The catalogue's folder [default: the built-in catalogue]
    #[arg(long)]
    dir: Option<PathBuf>,
}

/// For a command that writes.
#[derive(Args)]
pub struct Folder {
    /// The catalogue's folder
    #[arg(long, default_value = "crates/catalogue/data")]
    dir: PathBuf,
}

/// A deal with its stored line, which has been replayed to a win.
pub struct Proved {
    pub deal: DealId,
    pub difficulty: Difficulty,
    pub start: Position,
    pub line: Vec<Move>,
}

impl Source {
    fn file(&self, name: &str) -> Option<Vec<u8>> {
        match &self.dir {
            Some(dir) => fs::read(dir.join(name)).ok(),
            None => built_in_file(&format!("catalogue/{name}")).map(Vec::from),
        }
    }

    /// Fills an empty volume from its files.
    fn read(&self, empty: Volume) -> Fallible<Volume> {
        let place = self.dir.as_ref().map_or("the built-in catalogue".into(), |dir| dir.to_string_lossy());
        Ok(empty.reload(|name| self.file(name)).map_err(|error| format!("in {place}: {error}"))?)
    }

    pub fn arrangements(&self, game: Game) -> Arrangements {
        Arrangements::read(game, |name| self.file(name))
    }

    /// Every deal of the fair list, or of the solver's.
    pub fn proved(&self, game: Game, fair: bool) -> Fallible<Vec<Proved>> {
        let mut proved = Vec::new();
        for (number, read) in (1..).zip(self.arrangements(game).lines().filter(|_| fair)) {
            let deal = DealId { game, name: DealName::Arranged(number) };
            let (start, line) = read.map_err(|error| format!("{game}, {}: {error}", deal.name))?;
            proved.push(Proved { deal, difficulty: arranged::difficulty(number), start, line });
        }
        for read in self.read(if fair { Volume::fair(game) } else { Volume::new(game) })?.lines() {
            let (entry, line) = read.map_err(|error| format!("{game}, {error}"))?;
            let deal = Deal { game, seed: entry.seed };
            proved.push(Proved { deal: deal.into(), difficulty: entry.difficulty, start: deal.position(), line });
        }
        Ok(proved)
    }

    /// The deals of the fair list that are not retired.
    pub fn offered(&self, game: Game) -> Fallible<Vec<Proved>> {
        Ok(self.proved(game, true)?.into_iter().filter(|it| !fair::is_retired(it.deal)).collect())
    }
}

impl Folder {
    pub fn source(&self) -> Source {
        Source { dir: Some(self.dir.clone()) }
    }

    pub fn read_if_there(&self, empty: Volume) -> Fallible<Volume> {
        if self.dir.join(empty.index_file()).exists() { self.source().read(empty) } else { Ok(empty) }
    }

    /// A folder that has none starts from the built-in ones, since links name them by their deals.
    pub fn puzzles(&self, game: Game) -> Fallible<Collection> {
        let has_some = self.dir.join(Collection::index_file(game)).exists();
        let source = Source { dir: has_some.then(|| self.dir.clone()) };
        Ok(Collection::read(game, |name| source.file(name)).ok_or(format!("the puzzles of {game} are damaged"))?)
    }

    /// Copies the built-in retired deals, which nothing can make again, to a folder that lacks them.
    pub fn keep_retired(&self, game: Game) -> Fallible {
        if self.source().arrangements(game).count() >= arranged::RETIRED.into() {
            return Ok(());
        }
        let built_in = Source { dir: None };
        self.write(built_in.read(Volume::fair(game))?.files())?;
        self.write(built_in.arrangements(game).retired().files())
    }

    /// Stopping at any moment leaves a sound catalogue.
    pub fn write(&self, files: impl Iterator<Item = (String, Vec<u8>)>) -> Fallible {
        let mut changed = files.filter(|(name, contents)| self.source().file(name).as_ref() != Some(contents));
        changed.try_for_each(|(name, contents)| replace_file(&self.dir.join(name), &contents))
    }
}

/// The file is never seen half written.
pub fn replace_file(path: &Path, contents: &[u8]) -> Fallible {
    let (dir, draft) = (path.parent().unwrap_or(path), path.with_added_extension("draft"));
    let save = || -> io::Result<()> {
        fs::create_dir_all(dir)?;
        fs::write(&draft, contents)?;
        fs::rename(&draft, path)
    };
    Ok(save().map_err(|error| format!("cannot write to {}: {error}", dir.display()))?)
}
