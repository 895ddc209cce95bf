//! The player's choices. Each is an id and a value, so adding one changes no stored format.

use std::collections::BTreeMap;
use std::str::FromStr;

use patience_catalogue::Difficulty;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::time::{Stamp, Stamped};

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Autoplay,
    SelectFirst,
    Cues,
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
    pub const ALL: &[Switch] = Switch::VARIANTS;

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn is_usually_on(self) -> bool {
        matches!(self, Switch::Autoplay | Switch::Cues | Switch::Indicator | Switch::Clock | Switch::Shortcuts)
    }

    pub fn set(self, on: bool) -> Change {
        Change { id: self.id(), value: if on { ON } else { OFF } }
    }
}

const ON: &str = "on";
const OFF: &str = "off";

/// A setting with several options. The style sheets, the art and the languages know each option by its id.
pub trait Choice: Copy + Default + FromStr + Into<&'static str> + PartialEq + VariantArray {
    const SETTING: &'static str;
    const ALL: &'static [Self] = Self::VARIANTS;

    fn id(self) -> &'static str {
        self.into()
    }

    fn chosen(self) -> Change {
        Change { id: Self::SETTING, value: self.id() }
    }
}

macro_rules! choices {
    ($($(#[$about:meta])* $name:ident = $id:literal $options:tt)*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name $options

        impl Choice for $name {
            const SETTING: &'static str = $id;
        }
    )*};
}

choices! {
    /// Where New deal takes its deal from.
    #[derive(PartialOrd, Ord, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    Level = "level" { #[default] Easy, Medium, Hard, Any }
    Scheme = "scheme" { #[default] System, Light, Dark }
    Felt = "felt" { #[default] Green, Blue, Wine, Charcoal }
    /// Of the cards.
    Back = "back" { #[default] Triangles, Finch, Waves, Stars }
    /// Of animations.
    Speed = "speed" { Slow, #[default] Normal, Fast, Instant }
}

impl Level {
    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Level::Easy => Some(Difficulty::Easy),
            Level::Medium => Some(Difficulty::Medium),
            Level::Hard => Some(Difficulty::Hard),
            Level::Any => None,
        }
    }

    /// A deal that is not on the fair list counts as any deal.
    pub fn of(difficulty: Option<Difficulty>) -> Level {
        Level::ALL.iter().copied().find(|level| level.difficulty() == difficulty).unwrap_or(Level::Any)
    }
}

impl Speed {
    /// How long an animation takes, against its usual time.
    pub fn percent(self) -> u32 {
        match self {
            Speed::Slow => 200,
            Speed::Normal => 100,
            Speed::Fast => 50,
            Speed::Instant => 0,
        }
    }
}

/// A new value for one setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub id: &'static str,
    pub value: &'static str,
}

/// Only those that the player has set. An id or a value from a later release is kept, and has no effect.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings(pub BTreeMap<String, Stamped<String>>);

impl Settings {
    pub fn has(&self, switch: Switch) -> bool {
        match self.value(switch.id()) {
            Some(ON) => true,
            Some(OFF) => false,
            _ => switch.is_usually_on(),
        }
    }

    pub fn get<C: Choice>(&self) -> C {
        self.value(C::SETTING).and_then(|value| value.parse().ok()).unwrap_or_default()
    }

    fn value(&self, id: &str) -> Option<&str> {
        self.0.get(id).map(|set| set.value.as_str())
    }

    pub fn apply(&mut self, Change { id, value }: Change, now: Stamp) {
        self.0.entry(id.into()).or_default().set(value.into(), now);
    }

    pub fn merge(&mut self, other: &Settings) {
        other.0.iter().for_each(|(id, theirs)| self.0.entry(id.clone()).or_default().merge(theirs));
    }

    /// How many have another value than they had `before`.
    pub fn changed_since(&self, before: &Settings) -> usize {
        self.0.keys().filter(|id| self.value(id) != before.value(id)).count()
    }
}
