//! The line beside the table: the "still winnable?" light, and whatever the page has to say.

use yew::prelude::*;

use super::widgets::{Button, button, element, text};
use super::{Dispatch, Msg};
use crate::model::advice::LOST;
use crate::model::coach::{Outlook, Wish};
use crate::model::guide::Tip;
use crate::model::settings::Switch;
use crate::model::state::{Action, Control, Offer, Playback, State};
use crate::session::{Command, Sheet};

pub fn strip(state: &State, dispatch: &Dispatch) -> Html {
    let light = state.settings.has(Switch::Indicator).then(|| light(state).view(dispatch));
    let message = message(state).map(|(class, words, buttons)| {
        let buttons = buttons.into_iter().map(|button| button.view(dispatch));
        element("div", class, [text("p", "", words)].into_iter().chain(buttons).collect())
    });
    element("div", "strip", vec![light.unwrap_or_default(), message.unwrap_or_default()])
}

/// The light's words, class and icon. It claims only what is proved.
pub fn outlook(state: &State) -> (&'static str, &'static str, &'static str) {
    match state.coach.outlook {
        _ if state.play.is_won() => ("Won", "light winnable", "check"),
        Outlook::Winnable(_) => ("Winnable", "light winnable", "check"),
        Outlook::Lost(_) => ("Cannot be won", "light lost", "cross"),
        _ if state.coach.unavailable => ("Advice unavailable", "light unavailable", "flag"),
        Outlook::Checking => ("Checking", "light checking", "dots"),
        Outlook::Unsure(_) => ("Not sure", "light unsure", "question"),
    }
}

fn light(state: &State) -> Button {
    let (words, class, icon) = outlook(state);
    button(words, Sheet::Advice).class(class).icon(icon)
}

pub fn offered(offer: Offer) -> Button {
    match offer {
        Offer::PreviousGame => button("Take back", Command::PreviousGame),
        Offer::WayBack => button("Go back", Action::Ask(Wish::WayBack)).name("Go back to where it was winnable".into()),
        Offer::Reload => button("Reload", Msg::Reload),
    }
}

fn message(state: &State) -> Option<(&'static str, &str, Vec<Button>)> {
    if let Some(playback) = state.playback {
        return Some(("message", if playback.replay { "Replay" } else { "Solution" }, playback_controls(playback)));
    }
    let warns = state.warns_of_loss() && state.ending.is_none();
    let way_back = Some(Offer::WayBack).filter(|_| warns && !state.history().played().is_empty());
    if let Some(remark) = &state.remark {
        return Some(("message", &remark.text, remark.offer.or(way_back).map(offered).into_iter().collect()));
    }
    if state.position().finishing_moves().is_some() {
        return Some((
            "message",
            "Every card can go home.",
            vec![button("Finish", Action::Finish).class("button primary")],
        ));
    }
    if warns {
        return Some(("message", LOST, way_back.map(offered).into_iter().collect()));
    }
    let tip = state.tip()?;
    let buttons = match tip {
        Tip::SolverSeesStock => vec![button("OK", Action::NextTip)],
        _ => vec![button("Next", Action::NextTip), button("Skip the guide", Action::SkipGuide).only_icon("close")],
    };
    Some(("message tip", tip.text(state.position().rules()), buttons))
}

fn playback_controls(playback: Playback) -> Vec<Button> {
    let control = |label: &str, control| button(label, Action::Playback(control));
    let speed = format!("{}×", playback.speed);
    vec![
        match playback.paused {
            true => control("Play", Control::PlayOrPause).only_icon("play"),
            false => control("Pause", Control::PlayOrPause).only_icon("pause"),
        },
        control("Step", Control::Step).only_icon("step"),
        control(&speed, Control::NextSpeed).class("bare").name(["Speed ", &speed].concat()),
        control("Take over", Control::TakeOver),
    ]
}
