//! What went wrong, and what that means for the player.

use patience_app::link::{LinkFault, MOST_MOVES, MovesFault};
use patience_app::notice::Alert;
use patience_app::play::Damage;
use patience_app::{Download, StorageFault};
use patience_catalogue::arranged;
use patience_core::{IllegalMove, NotationError, SeedError};
use patience_store::{ImportFault, LARGEST_FILE, Saved};

use crate::refusals::refusal;
use crate::{Value, deal, game, sentences, text, text_with};

/// `saved`: whether the database has everything.
pub fn alert(alert: &Alert, saved: bool) -> String {
    match alert {
        Alert::BadLink { fault, instead } => {
            sentences(&[link_fault(fault), text_with("link-instead", &[("deal", deal(*instead).into())])])
        }
        Alert::BadMoves(MovesFault::TooMany) => text_with("link-too-many-moves", &[("count", MOST_MOVES.into())]),
        Alert::BadMoves(MovesFault::Unreadable { number, word, cause }) => sentences(&[
            text_with("link-unreadable-move", &[("number", (*number).into()), ("typed", start_of(word))]),
            notation(*cause),
            text("link-cut-short"),
        ]),
        Alert::BadMoves(MovesFault::Illegal(refused)) => sentences(&[illegal(refused), text("link-cut-short")]),
        Alert::Storage(fault) => sentences(&[storage(*fault), text("storage-play-on")]),
        Alert::SetAside => text("storage-set-aside"),
        Alert::MayBeCleared => text("alert-may-be-cleared"),
        Alert::NewRelease if saved => text("alert-new-release"),
        Alert::NewRelease => text("alert-new-release-unsaved"),
    }
}

fn notation(cause: NotationError) -> String {
    text(match cause {
        NotationError::NotACard => "notation-cards",
        NotationError::NoSuchColumn => "notation-columns",
        NotationError::BadCount => "notation-count",
        _ => "notation-moves",
    })
}

fn illegal(illegal: &IllegalMove) -> String {
    let values = [("number", illegal.number.into()), ("typed", illegal.refused.to_string().into())];
    sentences(&[text_with("link-illegal-move", &values), refusal(illegal.refusal)])
}

fn storage(fault: StorageFault) -> String {
    text(match fault {
        StorageFault::Denied => "storage-denied",
        StorageFault::Full => "storage-full",
        StorageFault::Interrupted => "storage-interrupted",
        StorageFault::Newer => "storage-newer",
    })
}

pub fn download(download: Download) -> String {
    let id = if download.failed { "download-failed" } else { "download-under-way" };
    text_with(id, &[("deal", deal(download.deal).into())])
}

pub fn link_fault(fault: &LinkFault) -> String {
    let about = |id, typed: &str| text_with(id, &[("typed", start_of(typed))]);
    match fault {
        LinkFault::Empty => text("link-empty"),
        LinkFault::UnknownGame(typed) => about("link-unknown-game", typed),
        LinkFault::BadSeed(typed, SeedError::OutOfRange) => about("link-seed-out-of-range", typed),
        LinkFault::BadSeed(typed, SeedError::NoSuchArranged) => about("link-no-such-arranged", typed),
        LinkFault::BadSeed(typed, _) => about("link-not-a-seed", typed),
        LinkFault::NotArranged(named) if arranged::count(named.game) > 0 => {
            about("link-no-such-arranged", &named.name.to_string())
        }
        LinkFault::NotArranged(named) => text_with(
            "link-never-arranged",
            &[("typed", named.name.to_string().into()), ("game", game(named.game).into())],
        ),
        LinkFault::MovesWithoutSeed => text("link-moves-without-seed"),
    }
}

/// The start of a text from outside, without the marks that would turn the sentence around it round.
fn start_of(text: &str) -> Value {
    let steers =
        |c: char| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut rest = text.chars().map(|c| if steers(c) || c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    let start: String = rest.by_ref().take(30).collect();
    (start + if rest.next().is_some() { "…" } else { "" }).into()
}

pub fn imported(saved: &Saved) -> String {
    let games = text_with("import-done", &[("count", saved.games_changed.into())]);
    match (saved.games_changed, saved.settings_changed) {
        (0, 0) => text("import-nothing-new"),
        (0, _) => text("import-only-settings"),
        (_, 0) => games,
        (_, _) => sentences(&[games, text("import-settings-too")]),
    }
}

pub fn import_fault(fault: &ImportFault) -> String {
    let cause = match fault {
        ImportFault::TooLarge => text_with("import-too-large", &[("megabytes", (LARGEST_FILE / 1_000_000).into())]),
        ImportFault::Unopened => text("import-unopened"),
        ImportFault::Empty => text("import-empty"),
        ImportFault::CutOff => text("import-cut-off"),
        ImportFault::Foreign => text("import-foreign"),
        ImportFault::Newer => text("import-newer"),
        ImportFault::Damaged { line, column } => {
            text_with("import-damaged", &[("line", (*line).into()), ("column", (*column).into())])
        }
        ImportFault::DamagedGame(game, damage) => {
            let cause = match damage {
                Damage::Cards => text("import-wrong-cards"),
                Damage::Notation(cause) => sentences(&[text("import-unreadable-move"), notation(*cause)]),
                Damage::Illegal(refused) => illegal(refused),
                Damage::MissingMoves => text("import-missing-moves"),
            };
            sentences(&[text_with("import-damaged-game", &[("deal", deal(*game).into())]), cause])
        }
        ImportFault::Storage(fault) => storage(*fault),
    };
    sentences(&[cause, text("import-nothing-changed")])
}
