//! Getting games back, and getting them out.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{outcome, sometimes};
use crate::browser::clock;
use crate::model::words;
use crate::session::{Command, Session};
use crate::store::Listing;
use crate::view::widgets::{button, buttons, element, icon, text};
use crate::view::{Dispatch, Msg};

pub fn recent(session: &Session, dispatch: &Dispatch) -> Vec<Html> {
    let entry = |listing: &Listing| {
        let (name, on_table) = (words::deal(listing.deal), listing.id == session.state.play.id);
        let when = if on_table { "on the table".into() } else { clock::day_name(listing.saved) };
        let about = format!("{} · {} · {when}", words::count(listing.played, "move"), words::duration(listing.ms));
        let remove =
            button(&["Remove ", &name].concat(), Command::Remove(listing.id)).only_icon("trash").enabled(!on_table);
        buttons("saved", vec![button(&name, Command::Resume(listing.id)).detail(&about), remove], dispatch)
    };
    vec![
        text("p", "aside", "A game that you leave unfinished waits here until you remove it."),
        element("div", "list", session.sheet_data.recent.iter().map(entry).collect()),
    ]
}

pub fn backup(session: &Session, dispatch: &Dispatch) -> Vec<Html> {
    let onchange = sometimes(dispatch, |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.get(0)?;
        // Otherwise picking the same file again would do nothing.
        input.set_value("");
        Some(Msg::Import(file))
    });
    let import = html! {
        <label class="button">{ icon("import") }{ "Import" }<input class="unseen" type="file" {onchange} /></label>
    };
    vec![
        text(
            "p",
            "",
            "Your games, records and settings live only in this browser, which may clear them after a long absence. Export them as one file to keep them safe or to take them to another device.",
        ),
        text("p", "", "Importing adds to what is here, and removes nothing."),
        element("div", "choices", vec![button("Export", Msg::Export).icon("export").view(dispatch), import]),
        outcome(session),
    ]
}

pub fn link(link: &str) -> Vec<Html> {
    vec![html! { <textarea readonly=true rows="4" aria-label="Link" value={link.to_owned()} /> }]
}
