//! The player's choices.

use patience_catalogue::Difficulty;
use serde::{Deserialize, Serialize};

/// Where New deal takes its seed from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Any,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Any];

    pub fn difficulty(self) -> Option<Difficulty> {
        Difficulty::ALL.get(self as usize).copied()
    }

    pub fn label(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Any deal"][self as usize]
    }
}

/// A setting that is on or off. Its name in snake case is part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

/// Each switch with its label and explanation, in the order shown.
pub const SWITCHES: [(Switch, &str, &str); 9] = [
    (Switch::Autoplay, "Play safe cards", "Cards that nothing needs go to the foundations by themselves."),
    (Switch::SelectFirst, "Always select first", "A tap never moves a card until you tap where it goes."),
    (Switch::Indicator, "Show if it is winnable", "The solver checks each position."),
    (Switch::Clock, "Show the clock", "Hidden or not, it counts only while the page is in view."),
    (Switch::LargePrint, "Large print", "Bigger ranks, suits and text."),
    (Switch::LeftHanded, "Left-handed", "Mirrors the stock and the buttons."),
    (Switch::Sound, "Sound", "Soft clicks and chimes."),
    (Switch::Vibration, "Vibration", "On phones that support it."),
    (Switch::Shortcuts, "Single-key shortcuts", "Letters and digits act without Ctrl."),
];

const ON_BY_DEFAULT: [Switch; 4] = [Switch::Autoplay, Switch::Indicator, Switch::Clock, Switch::Shortcuts];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub level: Level,
    on: Vec<Switch>,
    /// How many of the first-time tips are done with.
    pub tips_seen: u8,
    /// When the player last chose something, which decides between two copies in an import.
    pub changed: super::Millis,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { level: Level::Easy, on: ON_BY_DEFAULT.into(), tips_seen: 0, changed: 0 }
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
