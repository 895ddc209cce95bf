//! The player's choices.

use patience_catalogue::Difficulty;
use serde::{Deserialize, Serialize};

use crate::appearance::Appearance;

/// Where New deal takes its deal from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Any,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Any];

    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Level::Easy => Some(Difficulty::Easy),
            Level::Medium => Some(Difficulty::Medium),
            Level::Hard => Some(Difficulty::Hard),
            Level::Any => None,
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Switch {
    Autoplay,
    SelectFirst,
    Indicator,
    OpenStock,
    Clock,
    LargePrint,
    LeftHanded,
    Sound,
    Vibration,
    KeepAwake,
    Shortcuts,
}

impl Switch {
    pub const ALL: [Switch; 11] = [
        Switch::Autoplay,
        Switch::SelectFirst,
        Switch::Indicator,
        Switch::OpenStock,
        Switch::Clock,
        Switch::LargePrint,
        Switch::LeftHanded,
        Switch::Sound,
        Switch::Vibration,
        Switch::KeepAwake,
        Switch::Shortcuts,
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub level: Level,
    pub on: Vec<Switch>,
    pub appearance: Appearance,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            level: Level::Easy,
            appearance: Appearance::default(),
            on: vec![Switch::Autoplay, Switch::Indicator, Switch::Clock, Switch::Shortcuts],
        }
    }
}

impl Settings {
    pub fn has(&self, switch: Switch) -> bool {
        self.on.contains(&switch)
    }

    pub fn flip(&mut self, switch: Switch) {
        if self.has(switch) {
            self.on.retain(|&other| other != switch);
        } else {
            self.on.push(switch);
        }
    }
}
