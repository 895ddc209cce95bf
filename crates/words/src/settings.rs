//! The settings.

use patience_app::settings::Switch;

use crate::text;

/// Its label and its explanation.
pub fn switch(switch: Switch) -> (String, String) {
    let (label, detail) = match switch {
        Switch::Autoplay => ("setting-autoplay", "setting-autoplay-detail"),
        Switch::SelectFirst => ("setting-select-first", "setting-select-first-detail"),
        Switch::Indicator => ("setting-light", "setting-light-detail"),
        Switch::Clock => ("setting-clock", "setting-clock-detail"),
        Switch::LargePrint => ("setting-large-print", "setting-large-print-detail"),
        Switch::LeftHanded => ("setting-left-handed", "setting-left-handed-detail"),
        Switch::Sound => ("setting-sound", "setting-sound-detail"),
        Switch::Vibration => ("setting-vibration", "setting-vibration-detail"),
        Switch::Shortcuts => ("setting-shortcuts", "setting-shortcuts-detail"),
    };
    (text(label), text(detail))
}
