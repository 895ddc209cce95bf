//! Format 2, and how it reads as today's. Its journals have no field names, so even the order of the fields is fixed.
//!
//! Everything made here follows from the old values alone, so reading them twice merges to the same.

use std::collections::BTreeMap;

use patience_app::play::{self, FIRST_TRY, GivenUp, Help, LineId, Play, PuzzleWork, Score, Start, Steps};
use patience_app::profile;
use patience_app::records::Standing;
use patience_app::settings::{Change, Choice, Level, Settings, Switch};
use patience_app::time::{Day, Millis, Stamp, Stamped};
use patience_catalogue::{fair, puzzles};
use patience_core::{self as core, DealId, DealName, Face};
use serde::Deserialize;
use serde_with::{As, StringWithSeparator, formats::SpaceSeparator};

/// The key of its cache of the records.
pub const LEDGER: &str = "ledger-2";
const HOUR: Millis = 3_600_000;

/// A whole number up to `MOST`, so that JavaScript keeps it exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "u64")]
pub struct Bounded<const MOST: u64>(pub u64);

pub type Id = Bounded<{ (1 << 53) - 1 }>;
/// Milliseconds, of a duration or since 1970.
pub type Time = Bounded<100_000_000_000_000>;

impl<const MOST: u64> TryFrom<u64> for Bounded<MOST> {
    type Error = &'static str;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        if number <= MOST { Ok(Bounded(number)) } else { Err("a number is too large") }
    }
}

/// A journal. An export has the same fields.
#[derive(Deserialize)]
pub struct Document {
    version: u32,
    pub profile: Profile,
    pub games: Vec<Game>,
}

impl Document {
    /// It is in postcard's encoding, with a character for each byte.
    pub fn from_journal(value: &str) -> Option<Document> {
        let bytes: Vec<_> = value.chars().map(u8::try_from).collect::<Result<_, _>>().ok()?;
        postcard::from_bytes(&bytes).ok().filter(|read: &Document| read.version == 2)
    }
}

#[derive(Deserialize)]
pub struct Row<T> {
    pub serial: u64,
    pub value: T,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    level: Level,
    on: Vec<OldSwitch>,
    #[serde(default)]
    appearance: Option<Appearance>,
    settings_at: Time,
    tips_seen: u8,
    tips_at: Time,
    unfinished: Option<Deal>,
    unfinished_at: Time,
    rule_sets: Vec<RuleSet>,
    latest: Time,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OldSwitch {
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

/// In the order of [`OldSwitch`].
const SWITCHES: [Switch; 11] = {
    use Switch::*;
    [Autoplay, SelectFirst, Indicator, Clock, LargePrint, LeftHanded, Sound, Vibration, Shortcuts, OpenStock, KeepAwake]
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Appearance {
    scheme: String,
    felt: String,
    back: String,
    speed: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RuleSet {
    game: core::Game,
    current: Option<Deal>,
    current_at: Time,
    records_since: Time,
    records_since_at: Time,
    #[serde(default)]
    tip_due: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Deal {
    game: core::Game,
    seed: DealName,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    deal: Deal,
    #[serde(with = "As::<StringWithSeparator<SpaceSeparator, Face>>")]
    pack: Vec<Face>,
    lines: Vec<OldLine>,
    sittings: Vec<OldSitting>,
    started: Option<Time>,
    wins: Vec<OldWin>,
    days: Vec<Day>,
    given_up: bool,
    given_up_at: Time,
    removed: bool,
    removed_at: Time,
    #[serde(default)]
    open_stock: bool,
    #[serde(default)]
    puzzle_solved: Option<Time>,
    #[serde(default)]
    known_win: String,
    #[serde(default)]
    known_win_at: Time,
    #[serde(default)]
    to_beat: Option<Score>,
    #[serde(default)]
    to_beat_at: Time,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldLine {
    pub sitting: Id,
    pub first_edit: Id,
    pub edit: Id,
    pub at: Time,
    pub steps: String,
    pub played: usize,
    pub restarted: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldSitting {
    id: Id,
    edits: Id,
    ms: Time,
    help: Help,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldWin {
    at: Time,
    ms: Time,
    moves: u32,
    help: Help,
    finished: bool,
}

fn stamped<T>(value: T, at: Time) -> Stamped<T> {
    Stamped { value, at: at.0 }
}

impl From<Deal> for DealId {
    fn from(deal: Deal) -> DealId {
        DealId { game: deal.game, name: deal.seed }
    }
}

/// The old formats wrote every setting whenever one changed.
pub fn settings(level: Level, on: &[OldSwitch], at: Time) -> Settings {
    let switches = SWITCHES.iter().zip(0..).map(|(switch, place)| switch.set(on.iter().any(|&it| it as u8 == place)));
    let set = |Change { id, value }| (id.into(), stamped(value.into(), at));
    Settings(switches.chain([level.chosen()]).map(set).collect())
}

/// Those that the player must have chosen. The others would undo choices made elsewhere.
pub fn without_the_usual(mut all: Settings) -> Settings {
    let usual = usual_settings(Time::default());
    all.0.retain(|id, set| usual.0.get(id).is_none_or(|usual| usual.value != set.value));
    all
}

fn usual_settings(at: Time) -> Settings {
    use OldSwitch::{Autoplay, Clock, Indicator, Shortcuts};
    let mut usual = settings(Level::Easy, &[Autoplay, Indicator, Clock, Shortcuts], at);
    usual.0.extend(appearance(["system", "green", "triangles", "normal"], at));
    usual
}

fn appearance(values: [&str; 4], at: Time) -> [(String, Stamped<String>); 4] {
    let ids = ["scheme", "felt", "back", "speed"];
    std::array::from_fn(|place| (ids[place].into(), stamped(values[place].into(), at)))
}

impl Profile {
    pub fn all_settings(&self) -> Settings {
        let mut all = usual_settings(self.settings_at);
        all.0.extend(settings(self.level, &self.on, self.settings_at).0);
        if let Some(Appearance { scheme, felt, back, speed }) = &self.appearance {
            all.0.extend(appearance([scheme, felt, back, speed], self.settings_at));
        }
        all
    }

    pub fn upgrade(&self) -> profile::Profile {
        let opened = self.rule_sets.iter().filter(|set| set.current.is_some());
        profile::Profile {
            settings: without_the_usual(self.all_settings()),
            tips_seen: stamped(self.tips_seen, self.tips_at),
            introduced: self.rule_sets.iter().filter(|set| !set.tip_due).map(|set| set.game).collect(),
            unfinished: stamped(self.unfinished.map(Into::into), self.unfinished_at),
            current: opened.map(|set| (set.game, stamped(set.current.map(Into::into), set.current_at))).collect(),
            latest: self.latest.0,
            ..profile::Profile::default()
        }
    }

    pub fn resets(&self) -> Resets {
        let reset = self.rule_sets.iter().filter(|set| set.records_since_at.0 > 0);
        Resets(reset.map(|set| (set.game, stamped(set.records_since.0, set.records_since_at))).collect())
    }
}

/// Format 2 left out of a rule set's records whatever came before a stamp.
#[derive(Default)]
pub struct Resets(BTreeMap<core::Game, Stamped<Stamp>>);

impl Resets {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn mark(&self, play: &mut Play) {
        if let Some((since, standing)) = self.0.get(&play.deal.game).zip(Standing::of(play)) {
            play.reset.merge(&Stamped { value: (standing.at < since.value).then_some(standing.at), at: since.at });
        }
    }
}

pub fn start(deal: DealId, at: Time) -> Start {
    Start { at: at.0, level: Level::of(fair::difficulty(deal)) }
}

impl From<OldLine> for play::Line {
    fn from(OldLine { sitting, first_edit, edit, at, steps, played, restarted }: OldLine) -> play::Line {
        play::Line {
            id: LineId { sitting: sitting.0, first_edit: first_edit.0 },
            edit: edit.0,
            at: at.0,
            day: None,
            steps: Steps(steps),
            played,
            try_id: FIRST_TRY,
            restarted,
            undone_restart: None,
            first_choices: BTreeMap::new(),
        }
    }
}

impl Game {
    pub fn upgrade(self, resets: &Resets) -> Play {
        let (deal, open_stock) = (self.deal.into(), self.open_stock);
        let sitting = |OldSitting { id, edits, ms, help }| play::Sitting {
            id: id.0,
            try_id: FIRST_TRY,
            edits: edits.0,
            ms: ms.0,
            help,
            went_back: edits.0 > 0,
        };
        let win = |OldWin { at, ms, moves, help, finished }| play::Win {
            at: at.0,
            finished,
            ms: ms.0,
            moves,
            help,
            open_stock,
            ..play::Win::default()
        };
        let mut play = Play {
            pack: self.pack,
            lines: self.lines.into_iter().map(Into::into).collect(),
            sittings: self.sittings.into_iter().map(sitting).collect(),
            started: self.started.map(|at| start(deal, at)),
            wins: self.wins.into_iter().map(win).collect(),
            days: self.days.into_iter().collect(),
            given_up: stamped(self.given_up.then_some(GivenUp { open_stock }), self.given_up_at),
            removed: stamped(self.removed, self.removed_at),
            open_stock,
            known_win: stamped(self.known_win, self.known_win_at),
            to_beat: stamped(self.to_beat, self.to_beat_at),
            puzzle: self.puzzle_solved.map(|at| solved_puzzle(deal, at.0)).unwrap_or_default(),
            ..Play::new(deal)
        };
        resets.mark(&mut play);
        play
    }
}

/// Format 2 kept no date, so the puzzle has won its day if it was solved while that was the date in some zone.
fn solved_puzzle(deal: DealId, at: Stamp) -> PuzzleWork {
    let [earliest, latest] = [at.saturating_sub(12 * HOUR), at + 14 * HOUR].map(|local| (local / (24 * HOUR)) as Day);
    let is_its_day = |&day: &Day| puzzles::daily(day).is_some_and(|puzzle| DealId::from(puzzle.deal) == deal);
    let days = (earliest..=latest).filter(is_its_day).collect();
    PuzzleWork { solved: Some(at), days_won: Clone::clone(&days), days, ..PuzzleWork::default() }
}
