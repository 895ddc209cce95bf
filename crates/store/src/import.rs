//! Merges an export of any format in.

use std::num::NonZeroU32;

use patience_app::play::{Damage, Play};
use patience_app::profile::Profile;
use patience_app::time::Stamp;
use patience_app::{Batch, StorageFault};
use patience_core::DealId;
use serde::Deserialize;
use serde_json::error::Category;
use serde_json::value::RawValue;

use crate::writing::{Source, Writer};
use crate::{Database, GAMES_AT_A_TIME, Progress, Saved, VERSION, format1, format2};

/// A larger stamp or count in a file is taken as this one, which leaves as many again for later changes.
const CEILING: u64 = 1 << 52;

pub const LARGEST_FILE: u64 = 200_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportFault {
    TooLarge,
    /// The browser could not read it.
    Unopened,
    Empty,
    CutOff,
    /// Not JSON with a version.
    Foreign,
    Newer,
    /// Where reading stopped, counted from 1.
    Damaged {
        line: usize,
        column: usize,
    },
    DamagedGame(DealId, Damage),
    Storage(StorageFault),
}

/// Of formats 2 and 3. Its parts are read a few at a time.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document<'a> {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(borrow)]
    profile: &'a RawValue,
    games: Vec<&'a RawValue>,
    set_aside: Vec<String>,
}

/// Merges in all of a file, or nothing. `pause` lets the page draw.
pub async fn import(
    database: &impl Database,
    text: &str,
    report: impl Fn(Progress),
    pause: impl AsyncFn(),
) -> Result<Saved, ImportFault> {
    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}').trim_end();
    let version = version_of(text)?;
    pause().await;
    let (mut batch, set_aside) = match version {
        1 => read_format_1(text)?,
        2 | VERSION => {
            let Document { profile, games, set_aside, .. } = read(text, text)?;
            let old = (version == 2).then(|| read::<format2::Profile>(text, profile.get())).transpose()?;
            let profile: Profile = old.as_ref().map_or_else(|| read(text, profile.get()), |old| Ok(old.upgrade()))?;
            let (mut batch, resets) = (Batch::new(profile, []), old.map(|old| old.resets()));
            for (some, done) in games.chunks(GAMES_AT_A_TIME).zip((0..).step_by(GAMES_AT_A_TIME)) {
                // Reading is the first half of the work.
                report(Progress { done, all: 2 * games.len() });
                pause().await;
                for game in some {
                    batch.add(checked(match &resets {
                        Some(resets) => read::<format2::Game>(text, game.get())?.upgrade(resets),
                        None => read(text, game.get())?,
                    })?);
                }
            }
            (batch, set_aside)
        }
        _ => return Err(ImportFault::Newer),
    };
    leave_room(&mut batch);
    let (games, write) = (batch.plays.len(), Writer::begin(database));
    let merged = async {
        let mut writer = write.await?;
        writer.merge(batch, Source::File, |done| report(Progress { done: games + done, all: 2 * games })).await?;
        writer.set_aside(&set_aside)?;
        writer.commit().await
    };
    merged.await.map_err(ImportFault::Storage)
}

fn version_of(text: &str) -> Result<u32, ImportFault> {
    #[derive(Deserialize)]
    struct Header {
        version: NonZeroU32,
    }
    serde_json::from_str(text).map(|header: Header| header.version.get()).map_err(|error| match error.classify() {
        _ if text.is_empty() => ImportFault::Empty,
        Category::Eof if text.trim_start().starts_with('{') => ImportFault::CutOff,
        // Every export has this field.
        _ if text.contains("tips_seen") => damage("", &error),
        _ => ImportFault::Foreign,
    })
}

/// `part` is a slice of `file`.
fn read<'a, T: Deserialize<'a>>(file: &str, part: &'a str) -> Result<T, ImportFault> {
    serde_json::from_str(part).map_err(|error| damage(&file[..part.as_ptr().addr() - file.as_ptr().addr()], &error))
}

/// For an error in the text that follows `before`.
fn damage(before: &str, error: &serde_json::Error) -> ImportFault {
    let on_same_line = before.rsplit('\n').next().filter(|_| error.line() == 1).map_or(0, str::len);
    ImportFault::Damaged {
        line: before.matches('\n').count() + error.line(),
        column: on_same_line + error.column().max(1),
    }
}

fn read_format_1(text: &str) -> Result<(Batch, Vec<String>), ImportFault> {
    let mut old =
        Some(read::<format1::Document>(text, text)?).filter(|old| old.is_export()).ok_or(ImportFault::Foreign)?;
    // As in the migration, moves that were only looked at are kept in the value that held them.
    old.set_aside.extend(old.has_spectacle().then(|| text.to_owned()));
    let Batch { profile, plays } = old.to_batch();
    Ok((Batch::new(profile, plays.into_values().map(checked).collect::<Result<Vec<_>, _>>()?), old.set_aside))
}

fn checked(play: Play) -> Result<Play, ImportFault> {
    play.check().map_err(|damage| ImportFault::DamagedGame(play.deal, damage))?;
    Ok(play)
}

/// Whatever the file says, a later change has to come after all that is in it.
fn leave_room(Batch { profile, plays }: &mut Batch) {
    let mut latest = 0;
    let mut lower = |stamp: &mut Stamp| {
        *stamp = CEILING.min(*stamp);
        latest = latest.max(*stamp);
    };
    profile.stamps_mut().for_each(&mut lower);
    for play in plays.values_mut() {
        play.restamp(&mut lower);
        let edits = play.sittings.iter_mut().map(|sitting| &mut sitting.edits);
        edits.chain(play.lines.iter_mut().map(|line| &mut line.edit)).for_each(|count| *count = CEILING.min(*count));
    }
    profile.latest = latest;
}
