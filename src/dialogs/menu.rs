//! The menu and the small dialogs.

use patience_app::advice::{Light, Wish};
use patience_app::{Command, Dialog, Shareable};
use patience_core::Face;
use patience_words::{self as words, text};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{running, sample};
use crate::widgets::Button;

#[derive(Clone, PartialEq, Properties)]
pub struct ThisGameProps {
    pub light: Light,
    pub has_moved: bool,
    pub looking: bool,
}

#[component]
fn ThisGame(props: &ThisGameProps) -> Html {
    let won = props.light == Light::Won;
    html! {
        <>
            if props.looking {
                <Button icon="cards" label={text("menu-take-over")} disabled={won} onpress={running(Command::TakeOver)} />
            }
            <Button icon="play" label={text("menu-watch")} disabled={won} onpress={running(Command::Ask(Wish::Watch))} />
            <Button icon="back" label={text("ending-way-back")} disabled={!props.has_moved}
                onpress={running(Command::Ask(Wish::WayBack))} />
        </>
    }
}

#[component]
pub fn Menu(props: &ThisGameProps) -> Html {
    let places = [
        (text("title-games"), "cards", Dialog::Games),
        (text("title-recent"), "clock", Dialog::Recent),
        (text("title-records"), "chart", Dialog::Records),
        (text("title-settings"), "settings", Dialog::Settings),
        (text("title-backup"), "export", Dialog::Backup),
        (text("title-keys"), "keyboard", Dialog::Keys),
    ];
    html! {
        <div class="halves">
            <div>
                <div class="list">
                    for (label, icon, dialog) in places {
                        <Button {label} {icon} onpress={running(Command::Show(Some(dialog)))} />
                    }
                </div>
            </div>
            <div>
                <h3>{ text("menu-this-game") }</h3>
                <div class="list">
                    <ThisGame ..props.clone() />
                    <Button icon="share" label={text("menu-share-position")} onpress={running(Command::Share(Shareable::Position))} />
                </div>
            </div>
        </div>
    }
}

#[component]
pub fn Advice(props: &ThisGameProps) -> Html {
    let meanings = [
        (words::light(Light::Winnable), "The solver has found a win from here, and checked every move of it."),
        (words::light(Light::Lost), "It has ruled out every way to play on."),
        (words::light(Light::Unsure), "It found neither in the time it had. There may well be a win."),
    ];
    html! {
        <>
            <p class="lead">{ format!("Right now: {}.", words::light(props.light).to_ascii_lowercase()) }</p>
            <div class="list"><ThisGame ..props.clone() /></div>
            { glossary(&meanings) }
            <p class="aside">{ "Unlike you, the solver knows the order of the stock. Settings can turn this light off." }</p>
        </>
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

fn glossary(rows: &[(impl AsRef<str>, impl AsRef<str>)]) -> Html {
    html! {
        <table>
            <tbody>
                for (term, meaning) in rows {
                    <tr><th>{ term.as_ref() }</th><td>{ meaning.as_ref() }</td></tr>
                }
            </tbody>
        </table>
    }
}
