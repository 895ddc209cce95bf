//! What the fair player has learnt of one rule set, and the file that holds it.

mod backdrop;
pub mod calibration;
mod census;
mod ease;
pub mod evaluator;
pub mod features;
pub mod network;
mod pile;
mod relations;

use std::{error::Error, fmt};

use include_dir::{Dir, include_dir};
use patience_core::Game;
use serde::{Deserialize, Serialize};

use calibration::Calibration;
use network::{HIDDEN, Head, Network, Sums};

/// Far above any that is learnt, and too small for a sum to overflow, which would make a chance NaN.
const MAX_WEIGHT: f32 = 1e6;

#[derive(Clone, PartialEq)]
pub struct Model {
    #[doc(hidden)]
    pub game: Game,
    #[doc(hidden)]
    pub network: Network,
    #[doc(hidden)]
    pub calibration: Calibration,
}

/// In Postcard's encoding. A model ships with the program that reads it, so the format may change freely.
#[derive(Serialize, Deserialize)]
struct File {
    game: String,
    /// Feature by feature.
    inputs: Vec<i8>,
    head: Head,
    calibration: Calibration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ModelError {
    Damaged,
    OtherGame,
}

impl fmt::Display for ModelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            ModelError::Damaged => "the model is damaged, or from another release",
            ModelError::OtherGame => "the model is for another rule set",
        })
    }
}

impl Error for ModelError {}

impl Model {
    /// The file with a rule set's model, relative to the site's root.
    pub fn file(game: Game) -> String {
        format!("models/{game}.bin")
    }

    /// Reads the contents of the rule set's [`file`](Model::file).
    pub fn read(game: Game, bytes: &[u8]) -> Result<Model, ModelError> {
        let Ok((File { game: id, inputs, mut head, calibration }, [])) = postcard::take_from_bytes(bytes) else {
            return Err(ModelError::Damaged);
        };
        let in_range = head.rows().flat_map(|row| *row).chain(calibration.0).all(|weight| weight.abs() <= MAX_WEIGHT);
        if inputs.len() != features::COUNT * HIDDEN || !in_range {
            return Err(ModelError::Damaged);
        }
        if id != game.id() {
            return Err(ModelError::OtherGame);
        }
        let inputs = inputs.as_chunks().0.iter().map(|row| Sums(row.map(i16::from))).collect();
        Ok(Model { game, network: Network { inputs, head }, calibration })
    }

    /// The model that ships. A program that calls this carries all five, of 120 kB each.
    pub fn built_in(game: Game) -> Result<Model, ModelError> {
        static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/models");
        Model::read(game, FILES.get_file(format!("{game}.bin")).ok_or(ModelError::Damaged)?.contents())
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Model { game, network: Network { inputs, head }, calibration } = self.clone();
        let inputs = inputs.iter().flat_map(|row| row.0).map(|weight| weight as i8).collect();
        postcard::to_allocvec(&File { game: game.id().into(), inputs, head, calibration }).expect("plain data")
    }
}
