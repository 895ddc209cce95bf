//! Tells the style sheets, and the script that paints the first frame, what the player has chosen.

use gloo::utils::document_element;
use patience_app::settings::{Choice, Felt, Scheme, Settings, Speed};

const ATTRIBUTE: &str = "data-theme";

pub fn apply(settings: &Settings) {
    let ids = |settings: &Settings| {
        [settings.get::<Scheme>().id(), settings.get::<Felt>().id(), settings.get::<Speed>().id()]
    };
    let wanted = Some(ids(settings)).filter(|chosen| *chosen != ids(&Settings::default())).map(|ids| ids.join(" "));
    let root = document_element();
    if root.get_attribute(ATTRIBUTE) != wanted {
        let _ = wanted.map_or_else(|| root.remove_attribute(ATTRIBUTE), |ids| root.set_attribute(ATTRIBUTE, &ids));
    }
}
