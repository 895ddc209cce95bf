//! Tells the style sheets, and `static/look.js`, what the player has chosen.

use gloo::utils::document_element;
use patience_app::appearance::Appearance;

const ATTRIBUTE: &str = "data-look";

pub fn apply(appearance: Appearance) {
    let Appearance { scheme, felt, speed, .. } = appearance;
    let wanted = (appearance != Appearance::default()).then(|| format!("{} {} {}", scheme.id(), felt.id(), speed.id()));
    let root = document_element();
    if root.get_attribute(ATTRIBUTE) != wanted {
        let _ = wanted.map_or_else(|| root.remove_attribute(ATTRIBUTE), |look| root.set_attribute(ATTRIBUTE, &look));
    }
}
