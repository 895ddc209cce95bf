//! The menu and the small dialogs.

use patience_app::{Command, Dialog, Shareable};
use patience_core::Face;
use patience_words::{self as words, text};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::advice::{HelpList, HelpProps};
use super::offline::OfflineLine;
use super::sample;
use crate::browser::offline::Readiness;
use crate::widgets::{Button, sending};

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub this_game: HelpProps,
    pub readiness: Readiness,
    pub on_retry_offline: Callback<()>,
}

#[component]
pub fn Menu(MenuProps { this_game, readiness, on_retry_offline }: &MenuProps) -> Html {
    let run = &this_game.run;
    let places = [
        (text("title-games"), "cards", Dialog::Games),
        (text("title-recent"), "clock", Dialog::Recent),
        (text("title-puzzles"), "puzzle", Dialog::Puzzles),
        (text("title-lessons"), "rules", Dialog::Lessons),
        (text("title-progress"), "trend", Dialog::Progress),
        (text("title-records"), "chart", Dialog::Records),
        (text("title-settings"), "settings", Dialog::Settings),
        (text("title-backup"), "export", Dialog::Backup(false)),
    ];
    html! {
        <div class="halves menu">
            <div>
                <div class="list">
                    for (label, icon, dialog) in places {
                        <Button {label} {icon} onpress={sending(run, Command::Show(Some(dialog)))} />
                    }
                </div>
            </div>
            <div>
                <h3>{ text("menu-this-game") }</h3>
                <div class="list">
                    <HelpList ..this_game.clone() />
                    <Button icon="share" label={text("menu-share-position")} onpress={sending(run, Command::Share(Shareable::Position))} />
                </div>
                <OfflineLine readiness={*readiness} on_retry={on_retry_offline} />
                <a class="aside notices" href="app/notices.txt" target="_blank">{ text("notices-link") }</a>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct WasteProps {
    pub faces: Vec<Face>,
}

#[component]
pub fn Waste(WasteProps { faces }: &WasteProps) -> Html {
    html! {
        if faces.is_empty() {
            <p>{ text("waste-empty") }</p>
        } else {
            <p class="aside">{ text("waste-order") }</p>
            <ol class="waste">
                for &face in faces.iter().rev() {
                    <li>{ sample(Some(face)) }<span class="unseen">{ words::card(face) }</span></li>
                }
            </ol>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub text: AttrValue,
}

#[component]
pub fn LinkToCopy(LinkProps { text }: &LinkProps) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! { <textarea readonly=true rows="4" aria-label={words::text("link-label")} value={text} {onfocus} /> }
}
