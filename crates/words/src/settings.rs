//! The settings.

use patience_app::settings::{Back, Felt, Scheme, Speed, Switch};

use crate::text;

/// Its label and its explanation.
pub fn switch(switch: Switch) -> (String, String) {
    let (label, detail) = match switch {
        Switch::Autoplay => ("setting-autoplay", "setting-autoplay-detail"),
        Switch::SelectFirst => ("setting-select-first", "setting-select-first-detail"),
        Switch::Cues => ("setting-cues", "setting-cues-detail"),
        Switch::Indicator => ("setting-light", "setting-light-detail"),
        Switch::OpenStock => ("setting-open-stock", "setting-open-stock-detail"),
        Switch::Clock => ("setting-clock", "setting-clock-detail"),
        Switch::LargePrint => ("setting-large-print", "setting-large-print-detail"),
        Switch::LeftHanded => ("setting-left-handed", "setting-left-handed-detail"),
        Switch::Sound => ("setting-sound", "setting-sound-detail"),
        Switch::Vibration => ("setting-vibration", "setting-vibration-detail"),
        Switch::KeepAwake => ("setting-awake", "setting-awake-detail"),
        Switch::Shortcuts => ("setting-shortcuts", "setting-shortcuts-detail"),
    };
    (text(label), text(detail))
}

pub fn scheme(scheme: Scheme) -> String {
    text(match scheme {
        Scheme::System => "scheme-system",
        Scheme::Light => "scheme-light",
        Scheme::Dark => "scheme-dark",
    })
}

pub fn felt(felt: Felt) -> String {
    text(match felt {
        Felt::Green => "felt-green",
        Felt::Blue => "felt-blue",
        Felt::Wine => "felt-wine",
        Felt::Charcoal => "felt-charcoal",
    })
}

pub fn card_back(back: Back) -> String {
    text(match back {
        Back::Triangles => "card-back-triangles",
        Back::Finch => "card-back-finch",
        Back::Waves => "card-back-waves",
        Back::Stars => "card-back-stars",
    })
}

pub fn animation_speed(speed: Speed) -> String {
    text(match speed {
        Speed::Slow => "animation-slow",
        Speed::Normal => "animation-normal",
        Speed::Fast => "animation-fast",
        Speed::Instant => "animation-instant",
    })
}
