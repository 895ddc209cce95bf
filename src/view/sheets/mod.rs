//! The dialogs. They share one `<dialog>`, so the browser holds the focus in it and gives it back.

mod games;
mod menu;
mod records;
mod rules;
mod saves;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::widgets::{button, element, text};
use super::{Dispatch, Msg, keys};
use crate::session::{Command, Session, Sheet};

pub fn dialog(session: &Session, dispatch: &Dispatch) -> Html {
    let state = &session.state;
    let (title, body) = match &session.sheet {
        None => ("", Vec::new()),
        Some(Sheet::Menu) => ("Menu", menu::menu(state, dispatch)),
        Some(Sheet::Games) => ("Games and deals", games::games(session, dispatch)),
        Some(Sheet::Rules) => (session.deal().game.name(), rules::rules(session.deal().game, dispatch)),
        Some(Sheet::Advice) => ("Can it be won?", menu::advice(state, dispatch)),
        Some(Sheet::Waste) => ("The waste", menu::waste(state)),
        Some(Sheet::Settings) => ("Settings", menu::settings(state, dispatch)),
        Some(Sheet::Keys) => ("Keyboard", menu::shortcuts()),
        Some(Sheet::Records { game, months_ago }) => {
            ("Records", records::records(session, *game, *months_ago, dispatch))
        }
        Some(Sheet::Recent) => ("Recent games", saves::recent(session, dispatch)),
        Some(Sheet::Backup) => ("Export and import", saves::backup(session, dispatch)),
        Some(Sheet::Link(text)) => ("Copy this link", saves::link(text)),
    };
    let close = || Msg::from(Command::Show(None));
    // Clicks on the sheet bubble up to here, as does the `cancel` of a file picker.
    let if_own = move |event: &Event| (event.target() == find("dialog")).then(close);
    let on_backdrop = sometimes(dispatch, move |event: MouseEvent| if_own(&event));
    html! {
        // `cancel` comes at once, but the browser may skip it; `close` always comes, but later.
        <dialog aria-labelledby="sheet-title" oncancel={sometimes(dispatch, move |event| if_own(&event))}
            onclose={sometimes(dispatch, move |_| is_closed().then(close))} onclick={on_backdrop}>
            if session.sheet.is_some() {
                <div class="sheet" key={title}>
                    <h2 id="sheet-title" tabindex="-1">{ title }</h2>
                    { button("Close", close()).only_icon("close").view(dispatch) }
                    // It scrolls, so the keyboard must be able to reach it.
                    <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">{ for body }</div>
                </div>
            }
        </dialog>
    }
}

/// A listener that does not always have something to say.
fn sometimes<E: 'static>(dispatch: &Dispatch, message: impl Fn(E) -> Option<Msg> + 'static) -> Callback<E> {
    let dispatch = dispatch.clone();
    Callback::from(move |event| message(event).into_iter().for_each(|message| dispatch.emit(message)))
}

fn find<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

fn is_closed() -> bool {
    find::<HtmlDialogElement>("dialog").is_some_and(|dialog| !dialog.open())
}

/// Opens or closes the element to match, and keeps the focus inside when its contents are replaced.
pub fn rendered(sheet: Option<&Sheet>) {
    let Some(dialog) = find::<HtmlDialogElement>("dialog") else { return };
    match (sheet, dialog.open()) {
        (None, false) => return,
        (None, true) => return dialog.close(),
        (Some(_), false) => drop(dialog.show_modal()),
        (Some(_), true) if keys::is_in(document().active_element(), "dialog") => return,
        (Some(_), true) => {}
    }
    let _ = find::<HtmlElement>("dialog textarea").or_else(|| find("#sheet-title")).map(|first| first.focus());
    find::<HtmlTextAreaElement>("dialog textarea").inspect(|link| link.select());
}

/// The outcome of something the player tried in a dialog.
fn outcome(session: &Session) -> Html {
    html! { <p class="outcome" role="alert">{ session.sheet_data.message.clone() }</p> }
}

fn row(tag: &'static str, cells: &[&str]) -> Html {
    let cell = |(index, words): (usize, &&str)| text(if index == 0 { "th" } else { tag }, "", words);
    element("tr", "", cells.iter().enumerate().map(cell).collect())
}

fn table(rows: Vec<Html>) -> Html {
    element("table", "", vec![element("tbody", "", rows)])
}
