//! The header and the toolbar.

use yew::prelude::*;

use super::widgets::{button, element, text};
use super::{Dispatch, Msg, Shareable};
use crate::browser::clock;
use crate::model::coach::Wish;
use crate::model::settings::Switch;
use crate::model::state::{Action, Pointer, State};
use crate::model::words;
use crate::session::{Command, Sheet};

pub fn header(state: &State, dispatch: &Dispatch) -> Html {
    let deal = state.play.deal();
    let daily = if state.play.attempt.daily.is_some() { " · daily" } else { "" };
    let winnable = if state.warns_of_loss() { " · was winnable, " } else { " · winnable, " };
    let grade = patience_catalogue::difficulty(deal).map(|grade| [winnable, grade.name()].concat());
    let about = format!("#{}{daily}{}", deal.seed, grade.unwrap_or_default());
    let time = words::duration(state.play.clock.read(clock::now().ms));
    let clock = state.settings.has(Switch::Clock).then(|| text("span", "clock", &time));
    let moves = text("span", "moves", &words::count(state.history().played().len(), "move"));
    element(
        "header",
        "",
        vec![
            button(deal.game.name(), Sheet::Games).class("deal").icon("down").detail(&about).view(dispatch),
            element("div", "figures", vec![moves, clock.unwrap_or_default()]),
            button("Rules", Sheet::Rules).class("tool rules").icon("rules").view(dispatch),
        ],
    )
}

pub fn toolbar(state: &State, dispatch: &Dispatch) -> Html {
    let share = if state.play.is_won() { Shareable::Result } else { Shareable::Deal };
    let hint_is_shown = matches!(state.pointer, Some(Pointer::Hint(_)));
    // Hint keeps Restart and New deal away from Undo.
    let tools = [
        button("Menu", Sheet::Menu).icon("menu").class("tool"),
        button("Share", Msg::Share(share)).icon("share").class("tool"),
        button("Restart", Command::Restart).icon("restart").class("tool"),
        button("New deal", Command::NewDeal).icon("new").class("tool"),
        match hint_is_shown {
            true => button("Hint", Action::Ask(Wish::Hint)).icon("play").class("tool armed"),
            false => button("Hint", Action::Ask(Wish::Hint)).icon("hint").class("tool"),
        },
        button("Undo", Action::Undo).icon("undo").class("tool").enabled(!state.history().played().is_empty()),
        button("Redo", Action::Redo).icon("redo").class("tool").enabled(!state.history().undone().is_empty()),
    ];
    super::widgets::buttons("toolbar", tools.into(), dispatch)
}
