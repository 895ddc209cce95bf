//! The stored forms. Players' data depends on every name here: change one only with a migration.

use patience_core::{Deal, Game, History, Seed, write_moves};
use serde::{Deserialize, Serialize};

use crate::model::play::{Attempt, Clock, Play};
use crate::model::records::Record;
use crate::model::settings::Settings;
use crate::model::{Id, Millis};

pub const VERSION: u32 = 1;

/// Joins the moves of one step, which undo takes back together.
const IN_STEP: char = '+';

/// A game is its deal and its moves. Loading replays them, so a save cannot hold an impossible position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub id: Id,
    #[serde(with = "as_text")]
    pub game: Game,
    #[serde(with = "as_text")]
    pub seed: Seed,
    pub steps: String,
    /// How many of the moves are played; the others wait for redo.
    pub played: usize,
    pub ms: Millis,
    pub attempt: Attempt,
    pub saved: Millis,
}

impl Save {
    pub fn of(play: &Play, now: Millis) -> Save {
        let Deal { game, seed } = play.deal();
        let steps = play.history.steps().map(|step| write_moves(step, IN_STEP)).collect::<Vec<_>>().join(" ");
        let (played, ms) = (play.history.played().len(), play.clock.read(now));
        Save { id: play.id, game, seed, steps, played, ms, attempt: play.attempt, saved: now }
    }

    pub fn deal(&self) -> Deal {
        Deal { game: self.game, seed: self.seed }
    }

    /// The game, or a sentence that says what is wrong with it.
    pub fn replay(&self) -> Result<Play, String> {
        let mut history = History::new(self.deal());
        for step in self.steps.split_whitespace() {
            let moves: Result<Vec<_>, _> = step.split(IN_STEP).map(str::parse).collect();
            let moves = moves.map_err(|fault| format!("A move cannot be read: {fault}"))?;
            history.play(&moves).map_err(|illegal| illegal.to_string())?;
        }
        if self.played > history.played().len() {
            return Err("Some of its moves are missing".into());
        }
        history.seek(self.played);
        Ok(Play { id: self.id, history, clock: Clock::stopped_at(self.ms), attempt: self.attempt })
    }
}

/// What is remembered for each rule set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelf {
    #[serde(with = "as_text")]
    pub game: Game,
    /// The save that opens when the address names no seed.
    pub current: Option<Id>,
    /// The catalogue seeds dealt so far, separated by spaces.
    pub dealt: String,
}

/// The one stored form. A storage key holds a document with one item in it; an export holds everything.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settings: Option<Settings>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shelves: Vec<Shelf>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<Save>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub records: Vec<Record>,
    /// Stored values that could not be read, as they were.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer,
    CutOff,
    /// Not JSON with a version.
    Foreign,
    Damaged,
}

impl Document {
    pub fn encode(mut self) -> String {
        self.version = VERSION;
        // The only way for this to fail is a buffer that is too small.
        let mut buffer = vec![0; 4096];
        loop {
            match serde_json_core::to_slice(&self, &mut buffer) {
                Ok(length) => return String::from_utf8_lossy(&buffer[..length]).into_owned(),
                Err(_) => buffer = vec![0; buffer.len() * 8],
            }
        }
    }

    pub fn decode(text: &str) -> Result<Document, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        check_nesting(text)?;
        let mut unescaped = vec![0; text.len()];
        match serde_json_core::from_str_escaped::<Document>(text, &mut unescaped) {
            Ok((document, _)) if document.version == VERSION => Ok(document),
            _ => Err(match serde_json_core::from_str(text) {
                Ok((Header { version }, _)) if version > VERSION => Unreadable::Newer,
                Ok(_) => Unreadable::Damaged,
                Err(_) => Unreadable::Foreign,
            }),
        }
    }
}

/// The parser recurses without a limit, and does not always say that a text ended too soon.
fn check_nesting(text: &str) -> Result<(), Unreadable> {
    const DEEPEST: i32 = 32;
    let (mut depth, mut in_string, mut escaped) = (0, false, false);
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth -= 1,
            _ => {}
        }
        if !(0..=DEEPEST).contains(&depth) {
            return Err(Unreadable::Foreign);
        }
    }
    if depth > 0 && text.trim_start().starts_with('{') { Err(Unreadable::CutOff) } else { Ok(()) }
}

/// Something that is stored under a key of its own.
pub trait Item: Sized {
    fn into_document(self) -> Document;
    fn from_document(document: Document) -> Option<Self>;
}

pub fn encode(item: impl Item) -> String {
    item.into_document().encode()
}

macro_rules! item {
    ($type:ty, $field:ident, $container:expr) => {
        impl Item for $type {
            fn into_document(self) -> Document {
                Document { $field: $container(self), ..Document::default() }
            }

            fn from_document(document: Document) -> Option<Self> {
                document.$field.into_iter().next()
            }
        }
    };
}

item!(Settings, settings, Some);
item!(Shelf, shelves, |shelf| vec![shelf]);
item!(Save, games, |save| vec![save]);
item!(Record, records, |record| vec![record]);

/// Stores a value as its text. A seed needs that, since JSON tools round large numbers.
pub mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&value.to_string())
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
