//! Everything in one file, and merging such a file back in.

use patience_core::Game;

use super::format::{Document, Save, Shelf, Unreadable, VERSION, encode};
use super::library::{Library, RECORDS, SAVES, SETTINGS, key, shelf_key};
use super::vault::{ASIDE, StorageFault, aside_key, fingerprint};
use crate::model::words;

pub const LARGEST_FILE: usize = 10_000_000;
pub const TOO_LARGE: &str = "The file is over 10 MB, which no export is.";

/// Keys and values to be written, all or none.
type Writes = Vec<(String, String)>;

impl Library {
    pub fn export(&mut self) -> String {
        let (settings, shelves) = (self.settings(), Game::all().map(|game| self.shelf(game)).collect());
        let ids = self.read_all::<Save>(SAVES).into_iter().map(|save| save.id);
        // A save that does not replay would make the whole file unacceptable; loading sets it aside.
        let games = ids.filter_map(|id| self.load(id).and_then(|_| self.read(&key(SAVES, id)))).collect();
        let records = self.records();
        let set_aside = self.vault.keys(ASIDE).iter().filter_map(|key| self.vault.get(key)).collect();
        Document { version: VERSION, settings: Some(settings), shelves, games, records, set_aside }.encode()
    }

    /// Merges a file in and says what it added, or says what is wrong and changes nothing.
    pub fn import(&mut self, file: &[u8]) -> Result<String, String> {
        let backup = read_backup(file)?;
        let mut writes = Writes::new();
        for save in backup.games {
            self.merge_save(save, &mut writes);
        }
        let games = writes.len();
        for record in backup.records.iter().filter(|record| self.is_news(record)) {
            writes.push((key(RECORDS, record.id), encode(*record)));
        }
        let records = writes.len() - games;
        for shelf in backup.shelves {
            self.merge_shelf(shelf, &mut writes);
        }
        if let Some(settings) = backup.settings.filter(|theirs| theirs.changed > self.settings().changed) {
            writes.push((SETTINGS.into(), encode(settings)));
        }
        let set_aside = backup.set_aside.into_iter().map(|value| (aside_key(&value), value));
        writes.extend(set_aside.filter(|(key, _)| self.vault.get(key).is_none()));

        match self.vault.set_all(&writes) {
            Ok(()) if writes.is_empty() => Ok("Everything in that file is already here.".into()),
            Ok(()) => Ok(format!("Imported {} and {}.", words::count(games, "game"), words::count(records, "result"))),
            Err(StorageFault::Denied) => Err("This browser does not allow saving.".into()),
            Err(_) => Err("The browser's storage has no room for it.".into()),
        }
    }

    /// Of two copies of a game, keeps the one that continues the other, or both if they parted ways.
    fn merge_save(&mut self, mut theirs: Save, writes: &mut Writes) {
        if let Some(ours) = self.read::<Save>(&key(SAVES, theirs.id)) {
            if continues(&ours, &theirs) {
                return;
            }
            if !continues(&theirs, &ours) {
                theirs.id = fingerprint(&encode(theirs.clone()));
                if self.vault.get(&key(SAVES, theirs.id)).is_some() {
                    return;
                }
            }
        }
        writes.push((key(SAVES, theirs.id), encode(theirs)));
    }

    fn merge_shelf(&mut self, theirs: Shelf, writes: &mut Writes) {
        let ours = self.shelf(theirs.game);
        let mut dealt: Vec<_> = ours.dealt.split_whitespace().collect();
        dealt.extend(
            theirs.dealt.split_whitespace().filter(|seed| !ours.dealt.split_whitespace().any(|own| own == *seed)),
        );
        let merged = Shelf { game: ours.game, current: ours.current.or(theirs.current), dealt: dealt.join(" ") };
        if merged != ours {
            writes.push((shelf_key(merged.game), encode(merged)));
        }
    }
}

fn continues(later: &Save, earlier: &Save) -> bool {
    let mut steps = later.steps.split_whitespace();
    later.deal() == earlier.deal()
        && later.saved >= earlier.saved
        && earlier.steps.split_whitespace().all(|step| steps.next() == Some(step))
}

fn read_backup(file: &[u8]) -> Result<Document, String> {
    if file.len() > LARGEST_FILE {
        return Err(TOO_LARGE.into());
    }
    let text = text_of(file);
    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let backup = Document::decode(text)
        .and_then(|read| if read.settings.is_some() { Ok(read) } else { Err(Unreadable::Foreign) });
    let backup = backup.map_err(|fault| match fault {
        _ if text.trim().is_empty() => "The file is empty.",
        Unreadable::Newer => "The file comes from a newer version. Reload this page to update it.",
        Unreadable::CutOff => "The file is cut off: it ends in the middle.",
        Unreadable::Foreign => "The file is not an export of this game.",
        Unreadable::Damaged => "The file is damaged: a value in it is missing or wrong.",
    })?;
    for save in &backup.games {
        save.replay().map_err(|cause| format!("The file's game {} is damaged. {cause}.", words::deal(save.deal())))?;
    }
    Ok(backup)
}

/// Windows editors and shells also write UTF-16. JSON starts with an ASCII character, which shows the byte order.
fn text_of(file: &[u8]) -> String {
    let unit = match file {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(file).into_owned(),
    };
    String::from_utf16_lossy(&file.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}
