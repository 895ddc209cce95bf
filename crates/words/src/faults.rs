//! What went wrong, and what that means for the player.

use patience_app::link::{LinkFault, MOST_MOVES, MovesFault};
use patience_app::notice::Alert;
use patience_app::play::Damage;
use patience_app::{Download, StorageFault};
use patience_core::{Game, SeedError};
use patience_store::Saved;
use patience_store::backup::{ImportFault, LARGEST_FILE};

use crate::{count, deal};

/// `saved`: whether the database has everything.
pub fn alert(alert: &Alert, saved: bool) -> String {
    match alert {
        Alert::BadLink { fault, instead } => format!("{} This is {} instead.", link_fault(fault), deal(*instead)),
        Alert::BadMoves(MovesFault::TooMany) => {
            format!("The link has more than {},000 moves, so they are left out.", MOST_MOVES / 1000)
        }
        Alert::BadMoves(MovesFault::Unreadable { number, word, cause }) => {
            format!("Move {number} ({}) cannot be read: {cause}. The link is shown up to that move.", quoted(word))
        }
        Alert::BadMoves(MovesFault::Illegal(illegal)) => format!("{illegal}. The link is shown up to that move."),
        Alert::Storage(fault) => {
            format!("{} You can play on, but export from the menu to be sure of keeping your games.", storage(*fault))
        }
        Alert::SetAside => {
            "Some saved data is damaged or comes from a newer version. It has been set aside, not deleted.".into()
        }
        Alert::NotLoaded => {
            "That part of the game could not be loaded. Check your connection, and try again. Nothing is lost.".into()
        }
        Alert::NewRelease if saved => {
            "A new version is ready. It starts next time, or reload now: your game is saved.".into()
        }
        Alert::NewRelease => "A new version is ready. Export first: reloading may lose your latest moves.".into(),
    }
}

fn storage(fault: StorageFault) -> &'static str {
    match fault {
        StorageFault::Denied => "This browser does not allow saving.",
        StorageFault::Full => "Storage is full.",
        StorageFault::NotLoaded => "The part of the game that saves could not be loaded. Check your connection.",
        StorageFault::Newer => "A newer version of this page has your saved games: reload to get it.",
    }
}

pub fn download(download: Download) -> String {
    match download.failed {
        false => format!("Fetching the cards of {}…", deal(download.deal)),
        true => format!("The cards of {} could not be fetched. Check your connection.", deal(download.deal)),
    }
}

pub fn link_fault(fault: &LinkFault) -> String {
    match fault {
        LinkFault::Empty => "Type a seed, such as 123, or paste a link.".into(),
        LinkFault::UnknownGame(name) => format!("There is no game called {}.", quoted(name)),
        LinkFault::BadSeed(typed, cause @ SeedError::OutOfRange) => {
            format!("The seed {} is out of range: {cause}.", quoted(typed))
        }
        LinkFault::BadSeed(typed, cause) => format!("{} is not a seed: {cause}.", quoted(typed)),
        LinkFault::NotArranged(named) if named.game == Game::DARWIN => {
            format!("Darwin has no arranged deal called {}.", named.name)
        }
        LinkFault::NotArranged(named) => {
            format!("{} names an arranged deal, and only Darwin has those, not {}.", named.name, named.game.name())
        }
        LinkFault::MovesWithoutSeed => "The link has moves but no seed to play them on.".into(),
    }
}

/// The start of a text from outside.
fn quoted(text: &str) -> String {
    let mut rest = text.chars();
    let start: String = rest.by_ref().take(30).collect();
    format!("“{start}{}”", if rest.next().is_some() { "…" } else { "" })
}

pub fn imported(saved: &Saved) -> String {
    match (saved.games_changed, saved.profile_changed) {
        (0, false) => "Everything in that file is already here.".into(),
        (0, true) => "Imported the settings. The games in that file are already here.".into(),
        (games, _) => format!("Imported {}.", count(games, "game")),
    }
}

pub fn import_fault(fault: &ImportFault) -> String {
    let cause = match fault {
        ImportFault::TooLarge => format!("The file is over {} MB, which is the limit.", LARGEST_FILE / 1_000_000),
        ImportFault::Unopened => "The file could not be read.".into(),
        ImportFault::Empty => "The file is empty.".into(),
        ImportFault::CutOff => "The file is cut off: it ends in the middle.".into(),
        ImportFault::Foreign => "The file is not an export of this game.".into(),
        ImportFault::Newer => "The file comes from a newer version. Reload this page to update it.".into(),
        ImportFault::Damaged => "The file is damaged: a value in it is missing or wrong.".into(),
        ImportFault::DamagedGame(game, damage) => {
            let cause = match damage {
                Damage::Cards => "Its cards are missing or wrong".into(),
                Damage::Notation(cause) => format!("A move cannot be read: {cause}"),
                Damage::Illegal(illegal) => illegal.to_string(),
                Damage::MissingMoves => "Some of its moves are missing".into(),
            };
            format!("The file's game {} is damaged. {cause}.", deal(*game))
        }
        ImportFault::Storage(fault) => storage(*fault).into(),
    };
    format!("{cause} Nothing was changed.")
}
