//! The settings, and the pause.

use patience_app::settings::{Back, Choice, Felt, Settings, Switch};
use patience_app::{Command, Dialog};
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
    let swatch = |felt: Felt| html! { <span class="swatch" data-theme={felt.id()} /> };
    let sample = |back: Back| html! { <span class="sample">{ drawing(Art::Back(back), false) }</span> };
    html! {
        <div class="halves">
            <div>
                <Language on_change={on_language} />
                { choice(text("choice-scheme"), words::scheme, |_| html! {}, settings, run) }
                { choice(text("choice-felt"), words::felt, swatch, settings, run) }
                { choice(text("choice-back"), words::card_back, sample, settings, run) }
                { choice(text("choice-speed"), words::animation_speed, |_| html! {}, settings, run) }
            </div>
            <div>
                <div class="list">
                    // That one is with the list of keys.
                    { for Switch::ALL.iter().filter(|&&it| it != Switch::Shortcuts).map(|&it| switch(it, settings, run)) }
                </div>
                <div class="list">
                    <Button icon="keyboard" label={text("title-keys")} onpress={sending(run, Command::Show(Some(Dialog::Keys)))} />
                </div>
            </div>
        </div>
    }
}

pub fn switch(switch: Switch, settings: &Settings, run: &Callback<Command>) -> Html {
    let ((label, detail), is_on) = (words::switch(switch), settings.has(switch));
    html! { <Button class="button switch" {label} {detail} pressed={is_on} onpress={sending(run, Command::Set(switch.set(!is_on)))} /> }
}

fn choice<C: Choice>(
    legend: String,
    label: fn(C) -> String,
    picture: fn(C) -> Html,
    settings: &Settings,
    run: &Callback<Command>,
) -> Html {
    html! {
        <fieldset class="choice">
            <legend>{ legend }</legend>
            for &option in C::ALL {
                <button type="button" class="button" aria-pressed={(option == settings.get()).to_string()}
                    onclick={run.reform(move |_| Command::Set(option.chosen()))}>
                    { picture(option) }{ label(option) }
                </button>
            }
        </fieldset>
    }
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
