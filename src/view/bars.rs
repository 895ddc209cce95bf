//! The header and the toolbar.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::widgets::{button, element, text};
use super::{Dispatch, Msg, Shareable};
use crate::browser::clock;
use crate::model::coach::Wish;
use crate::model::play::Clock;
use crate::model::settings::Switch;
use crate::model::state::{Action, Pointer, State};
use crate::model::words;
use crate::session::{Command, Sheet};

pub fn header(state: &State, dispatch: &Dispatch) -> Html {
    let deal = state.play.deal();
    let daily = if state.play.attempt.daily.is_some() { " · daily" } else { "" };
    let grade = patience_catalogue::difficulty(deal).map(|grade| [" · winnable, ", grade.name()].concat());
    let about = format!("#{}{daily}{}", deal.seed, grade.unwrap_or_default());
    let clock = state.settings.has(Switch::Clock).then(|| html! { <ClockView clock={state.play.clock} /> });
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

/// Ticks by itself, so that the passing time redraws nothing else.
struct ClockView(Option<Interval>);

#[derive(PartialEq, Properties)]
struct ClockProps {
    clock: Clock,
}

impl Component for ClockView {
    type Message = ();
    type Properties = ClockProps;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        ClockView(ctx.props().clock.is_running().then(|| Interval::new(500, move || link.send_message(()))))
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &ClockProps) -> bool {
        self.0 = <ClockView as Component>::create(ctx).0;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        text("span", "clock", &words::duration(ctx.props().clock.read(clock::now().ms)))
    }
}
