//! The list of keys, and their one setting.

use patience_app::Command;
use patience_app::settings::{Settings, Switch};
use patience_words::{any_of, text, text_with};
use yew::prelude::*;

use super::settings::switch;

#[derive(PartialEq, Properties)]
pub struct ShortcutsProps {
    pub settings: Settings,
    pub run: Callback<Command>,
}

#[component]
pub fn Shortcuts(ShortcutsProps { settings, run }: &ShortcutsProps) -> Html {
    let or_with_control =
        |key: &str, other: &str| any_of(&[key.into(), text_with("key-control", &[("key", other.into())])]);
    let rows = [
        ("← →".into(), "keys-piles"),
        ("↑ ↓".into(), "keys-column"),
        (any_of(&[text("key-enter"), text("key-space")]), "keys-play"),
        ("1 … 9, 0".into(), "keys-tops"),
        ("W".into(), "keys-waste"),
        ("F".into(), "keys-home"),
        ("D".into(), "keys-draw"),
        ("S".into(), "keys-stock"),
        (text("key-escape"), "keys-cancel"),
        (or_with_control("U", "Z"), "tool-undo"),
        (or_with_control("Y", "Y"), "tool-redo"),
        ("H".into(), "keys-hint"),
        ("P".into(), "tool-pause"),
        ("N".into(), "tool-new-deal"),
        ("R".into(), "tool-restart"),
        ("?".into(), "keys-list"),
    ];
    html! {
        <>
            <div class="list">{ switch(Switch::Shortcuts, settings, run) }</div>
            <table>
                <tbody>
                    for (keys, meaning) in rows {
                        <tr><th>{ keys }</th><td>{ text(meaning) }</td></tr>
                    }
                </tbody>
            </table>
        </>
    }
}
