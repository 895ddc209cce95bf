//! The menu and the small dialogs.

use patience_core::Pile;
use yew::prelude::*;

use super::{row, table};
use crate::model::coach::Wish;
use crate::model::settings::SWITCHES;
use crate::model::state::{Action, State};
use crate::session::Sheet;
use crate::view::card::sample;
use crate::view::widgets::{Button, button, buttons, element, text};
use crate::view::{Dispatch, Msg, Shareable, keys, strip};

fn solver_buttons(state: &State) -> Vec<Button> {
    let ask = |label, wish| button(label, Msg::CloseAnd(Action::Ask(wish)));
    vec![
        ask("Watch the solution", Wish::Watch).icon("play").enabled(!state.play.is_won()),
        ask("Go back to where it was winnable", Wish::WayBack)
            .icon("back")
            .enabled(!state.history().played().is_empty()),
    ]
}

pub fn menu(state: &State, dispatch: &Dispatch) -> Vec<Html> {
    let mut this_game = solver_buttons(state);
    this_game.push(button("Share this position", Msg::Share(Shareable::Position)).icon("share"));
    let places = vec![
        button("Games and deals", Sheet::Games).icon("cards"),
        button("Recent games", Sheet::Recent).icon("clock"),
        button("Records", Sheet::Records { game: state.play.deal().game, months_ago: 0 }).icon("chart"),
        button("Settings", Sheet::Settings).icon("settings"),
        button("Export and import", Sheet::Backup).icon("export"),
        button("Keyboard", Sheet::Keys).icon("keyboard"),
    ];
    let this_game = element("div", "", vec![text("h3", "", "This game"), buttons("list", this_game, dispatch)]);
    vec![element("div", "halves", vec![element("div", "", vec![buttons("list", places, dispatch)]), this_game])]
}

pub fn advice(state: &State, dispatch: &Dispatch) -> Vec<Html> {
    let meanings = vec![
        row("td", &["Winnable", "The solver has found a win from here, and checked every move of it."]),
        row("td", &["Cannot be won", "It has ruled out every way to play on."]),
        row("td", &["Not sure", "It found neither in the time it had. There may well be a win."]),
    ];
    vec![
        text("p", "lead", &["Right now: ", &strip::outlook(state).0.to_ascii_lowercase(), "."].concat()),
        buttons("list", solver_buttons(state), dispatch),
        table(meanings),
        text("p", "aside", "Unlike you, the solver knows the order of the stock. Settings can turn this light off."),
    ]
}

pub fn waste(state: &State) -> Vec<Html> {
    let cards = state.position().pile(Pile::Waste);
    let item = |card: &patience_core::Card| {
        element("li", "", vec![sample(Some(card.face())), text("span", "unseen", &card.face().name())])
    };
    match cards {
        [] => vec![text("p", "", "The waste is empty. Cards that you draw from the stock go here.")],
        _ => vec![
            text("p", "aside", "Top card first. Only the top card can be played."),
            element("ol", "waste", cards.iter().rev().map(item).collect()),
        ],
    }
}

pub fn settings(state: &State, dispatch: &Dispatch) -> Vec<Html> {
    let switch = |(switch, label, about)| {
        button(label, Action::Flip(switch)).class("button switch").detail(about).pressed(state.settings.has(switch))
    };
    vec![buttons("list", SWITCHES.map(switch).into(), dispatch)]
}

pub fn shortcuts() -> Vec<Html> {
    vec![table(keys::SHORTCUTS.iter().map(|&(keys, meaning)| row("td", &[keys, meaning])).collect())]
}
