//! The stored forms. Players' data depends on every name here: change one only with a migration.

use patience_core::{Deal, Game, History, Seed, write_moves};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::model::play::{Attempt, Clock, Play};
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

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer,
    CutOff,
    /// Not JSON with a version.
    Foreign(String),
    Damaged(String),
}

pub fn encode<T: Serialize>(data: &T) -> String {
    // These types have only string keys, so they always serialise.
    serde_json::to_string(&Envelope { version: VERSION, data }).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        Ok(_) => match serde_json::from_str(text) {
            Ok(Envelope { data, .. }) => Ok(data),
            Err(fault) => Err(Unreadable::Damaged(fault.to_string())),
        },
        Err(fault) if fault.is_eof() => Err(Unreadable::CutOff),
        Err(fault) => Err(Unreadable::Foreign(fault.to_string())),
    }
}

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
