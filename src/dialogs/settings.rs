//! The settings, and the pause.

use patience_app::Command;
use patience_app::appearance::{Appearance, Back, Felt, Scheme, Speed};
use patience_app::settings::{Settings, Switch};
use patience_words::{self as words, text};
use yew::prelude::*;

use super::language::Language;
use crate::board::card::{Art, drawing};
use crate::widgets::{Button, sending};

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub settings: Settings,
    pub on_language: Callback<()>,
    pub run: Callback<Command>,
}

#[component]
pub fn SettingsSheet(SettingsProps { settings, on_language, run }: &SettingsProps) -> Html {
    let now = settings.appearance;
    let option = |wanted: Appearance, label: String, picture: Html| {
        let onclick = sending(run, Command::Dress(wanted)).reform(|_| ());
        html! { <button type="button" class="button" aria-pressed={(wanted == now).to_string()} {onclick}>{ picture }{ label }</button> }
    };
    let schemes =
        Scheme::ALL.iter().map(|&scheme| option(Appearance { scheme, ..now }, words::scheme(scheme), html! {}));
    let felts = Felt::ALL.iter().map(|&felt| {
        option(Appearance { felt, ..now }, words::felt(felt), html! { <span class="swatch" data-look={felt.id()} /> })
    });
    let backs = Back::ALL.iter().map(|&back| {
        let picture = html! { <span class="sample">{ drawing(Art::Back(back), false) }</span> };
        option(Appearance { back, ..now }, words::card_back(back), picture)
    });
    let speeds =
        Speed::ALL.iter().map(|&speed| option(Appearance { speed, ..now }, words::animation_speed(speed), html! {}));
    html! {
        <div class="halves">
            <div>
                <Language on_change={on_language} />
                { choice(text("choice-scheme"), schemes) }
                { choice(text("choice-felt"), felts) }
                { choice(text("choice-back"), backs) }
                { choice(text("choice-speed"), speeds) }
            </div>
            <div>
                <div class="list">
                    for (switch, (label, detail)) in Switch::ALL.map(|switch| (switch, words::switch(switch))) {
                        <Button class="button switch" {label} {detail} pressed={settings.has(switch)}
                            onpress={sending(run, Command::Flip(switch))} />
                    }
                </div>
            </div>
        </div>
    }
}

fn choice(legend: String, options: impl Iterator<Item = Html>) -> Html {
    html! { <fieldset class="choice"><legend>{ legend }</legend>{ for options }</fieldset> }
}

#[derive(PartialEq, Properties)]
pub struct PausedProps {
    pub run: Callback<Command>,
}

/// Every dialog stops the clock. This one also hides the cards.
#[component]
pub fn Paused(PausedProps { run }: &PausedProps) -> Html {
    html! {
        <div class="paused">
            <p>{ text("paused-explained") }</p>
            <Button class="button primary" icon="play" label={text("paused-resume")} onpress={sending(run, Command::Show(None))} />
        </div>
    }
}
