//! What floats over the table without blocking it: alerts, the end of a game, and the confetti.

use patience_core::Suit;
use yew::prelude::*;

use super::card::{part, picture};
use super::strip::offered;
use super::widgets::{button, buttons, element, text};
use super::{Dispatch, Msg, Shareable};
use crate::model::coach::Wish;
use crate::model::state::{Action, Ending, State};
use crate::model::words;
use crate::session::Command;

pub fn panels(state: &State, dispatch: &Dispatch) -> Html {
    let alerts = state.alerts.iter().enumerate().map(|(index, alert)| {
        element(
            "div",
            "panel alert",
            vec![
                text("p", "", &alert.text),
                alert.offer.map(|offer| offered(offer).view(dispatch)).unwrap_or_default(),
                button("Dismiss", Action::DismissAlert(index)).only_icon("close").view(dispatch),
            ],
        )
    });
    let alerts = html! { <div class="alerts" role="alert">{ for alerts }</div> };
    element(
        "div",
        "panels",
        vec![state.ending.map(|ending| ending_panel(ending, state, dispatch)).unwrap_or_default(), alerts],
    )
}

fn ending_panel(ending: Ending, state: &State, dispatch: &Dispatch) -> Html {
    let (attempt, played) = (state.play.attempt, state.history().played().len());
    let new_deal = button("New deal", Command::NewDeal).icon("new");
    let home =
        format!("{} of {} cards are home.", state.position().cards_home(), state.position().rules().card_count());
    let (title, about) = match (ending, attempt.win) {
        (Ending::Won, Some(win)) => ("You won!", words::achievement(win) + "."),
        (Ending::Won, None) => {
            (ending.title(), format!("Solved in {}. A game you watch is not recorded.", words::count(played, "move")))
        }
        (Ending::NoMoves, _) => (ending.title(), home),
        (Ending::DeadEnd, _) => (ending.title(), ["The only moves left go in circles. ", &home].concat()),
    };
    let next = match (ending, attempt.win) {
        (Ending::Won, Some(_)) => vec![
            new_deal.class("button primary wide"),
            button("Share result", Msg::Share(Shareable::Result)).icon("share"),
            button("Share replay", Msg::Share(Shareable::Replay)).icon("play"),
        ],
        (Ending::Won, None) => vec![button("Play this deal", Command::Restart).class("button primary"), new_deal],
        _ => vec![
            button("Go back to where it was winnable", Action::Ask(Wish::WayBack))
                .icon("back")
                .class("button primary wide"),
            button("Undo", Action::Undo),
            button("Restart", Command::Restart),
            button("New deal", Command::NewDeal),
        ],
    };
    element(
        "div",
        if ending == Ending::Won { "panel ending won" } else { "panel ending" },
        vec![
            text("h2", "", title),
            button("Close", Action::DismissEnding).only_icon("close").view(dispatch),
            text("p", "", &about),
            buttons("choices", next, dispatch),
        ],
    )
}

pub fn confetti() -> Html {
    let piece = |(index, suit): (usize, Suit)| {
        // Steps that share no factor with the ranges scatter the pieces without chance.
        let style = format!("left:{}%;--turn:{}", index * 37 % 100, index * 11 % 36);
        html! { <span {style}>{ picture(suit.name(), vec![part(format!("#plain-{}", suit.letter()), "")]) }</span> }
    };
    element("div", "confetti", Suit::ALL.into_iter().cycle().take(36).enumerate().map(piece).collect())
}
