//! Format 2. Players' data depends on every name here: change one only with a migration.

use patience_app::score::Score;
use patience_core::{DealName, Face, Game};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr, StringWithSeparator, formats::SpaceSeparator};

pub const VERSION: u32 = 2;

/// An export, and the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub version: u32,
    pub profile: Profile,
    pub games: Vec<Play>,
    /// Stored values that could not be read, as they were.
    pub set_aside: Vec<String>,
}

/// What the database holds under a key.
#[derive(Serialize, Deserialize)]
pub struct Row<T> {
    pub version: u32,
    /// Counts the transactions that have changed the database; this is the one that wrote the row.
    pub serial: u64,
    /// Its place among the recent games: which list, and minus the time, so that the latest comes first.
    pub listed: Option<(String, i64)>,
    pub value: T,
}

/// A whole number up to `MOST`, so that JavaScript keeps it exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Bounded<const MOST: u64>(pub u64);

pub type Id = Bounded<{ (1 << 53) - 1 }>;
/// Milliseconds, of a duration or since 1970.
pub type Time = Bounded<100_000_000_000_000>;

impl<const MOST: u64> Bounded<MOST> {
    pub fn clamped(number: u64) -> Self {
        Bounded(number.min(MOST))
    }
}

impl<const MOST: u64> TryFrom<u64> for Bounded<MOST> {
    type Error = &'static str;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        if number <= MOST { Ok(Bounded(number)) } else { Err("a number is too large") }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub level: Level,
    pub on: Vec<Switch>,
    /// None while every choice is the usual one.
    #[serde(default)]
    pub appearance: Option<Appearance>,
    pub settings_at: Time,
    pub tips_seen: u8,
    pub tips_at: Time,
    pub unfinished: Option<Deal>,
    pub unfinished_at: Time,
    pub rule_sets: Vec<RuleSet>,
    pub latest: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    Autoplay,
    SelectFirst,
    Indicator,
    Clock,
    LargePrint,
    LeftHanded,
    Sound,
    Vibration,
    Shortcuts,
    OpenStock,
    KeepAwake,
}

/// Each choice by its id. One that is unknown is the usual one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Appearance {
    pub scheme: String,
    pub felt: String,
    pub back: String,
    pub speed: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleSet {
    #[serde(with = "As::<DisplayFromStr>")]
    pub game: Game,
    pub current: Option<Deal>,
    pub current_at: Time,
    pub records_since: Time,
    pub records_since_at: Time,
    #[serde(default)]
    pub tip_due: bool,
}

/// The seed is text, since JSON tools round large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    #[serde(with = "As::<DisplayFromStr>")]
    pub game: Game,
    #[serde(with = "As::<DisplayFromStr>")]
    pub seed: DealName,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Play {
    pub deal: Deal,
    #[serde(with = "As::<StringWithSeparator<SpaceSeparator, Face>>")]
    pub pack: Vec<Face>,
    pub lines: Vec<Line>,
    pub sittings: Vec<Sitting>,
    pub started: Option<Time>,
    pub wins: Vec<Win>,
    pub days: Vec<u32>,
    pub given_up: bool,
    pub given_up_at: Time,
    pub removed: bool,
    pub removed_at: Time,
    #[serde(default)]
    pub open_stock: bool,
    #[serde(default)]
    pub puzzle_solved: Option<Time>,
    #[serde(default)]
    pub known_win: String,
    #[serde(default)]
    pub known_win_at: Time,
    /// As a link writes it.
    #[serde(default, with = "As::<Option<DisplayFromStr>>")]
    pub to_beat: Option<Score>,
    #[serde(default)]
    pub to_beat_at: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub sitting: Id,
    pub first_edit: Id,
    pub edit: Id,
    pub at: Time,
    pub steps: String,
    pub played: usize,
    pub restarted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sitting {
    pub id: Id,
    pub edits: Id,
    pub ms: Time,
    pub help: Help,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Win {
    pub at: Time,
    pub ms: Time,
    pub moves: u32,
    pub help: Help,
    pub finished: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Help {
    pub hints: u32,
    pub ways_back: u32,
    pub watched: u32,
    pub borrowed: u32,
    pub unspecified: u32,
    #[serde(default)]
    pub reviews: u32,
}
