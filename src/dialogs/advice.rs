//! "Can it be won?", and the ways to get help with the game on the table.

use patience_app::advice::{Helps, Light, Wish};
use patience_app::{Command, Dialog};
use patience_words::{self as words, text};
use yew::prelude::*;

use crate::widgets::{Button, sending};

#[derive(Clone, PartialEq, Properties)]
pub struct HelpProps {
    pub light: Light,
    pub helps: Helps,
    pub open_stock: bool,
    pub run: Callback<Command>,
}

#[component]
pub fn HelpList(HelpProps { helps, run, .. }: &HelpProps) -> Html {
    let help = |icon: &'static str, id, is_possible: bool, command| {
        html! { <Button {icon} label={text(id)} disabled={!is_possible} onpress={sending(run, command)} /> }
    };
    html! {
        <>
            if helps.take_over {
                <Button icon="cards" label={text("advice-play-from-here")} onpress={sending(run, Command::TakeOver)} />
            }
            { help("back", "back-name", helps.way_back, Command::Ask(Wish::WayBack)) }
            { help("chart", "advice-review", helps.review, Command::Review) }
            { help("play", "advice-watch", helps.watch, Command::Ask(Wish::Watch)) }
            if helps.counts {
                <p class="aside footnote">{ text("advice-counts") }</p>
            }
            <Button icon="eye" label={text("stock-title")} onpress={sending(run, Command::Show(Some(Dialog::Stock)))} />
            // Last, because it may turn up while the list is on show.
            if helps.think_longer {
                <Button icon="clock" label={text("advice-think-longer")} onpress={sending(run, Command::Ask(Wish::ThinkLonger))} />
            }
        </>
    }
}

#[component]
pub fn Advice(props: &HelpProps) -> Html {
    html! {
        <>
            <p class="lead" role="status">{ words::light_explained(props.light) }</p>
            <div class="list"><HelpList ..props.clone() /></div>
            if !props.open_stock {
                <p class="aside">{ text("advice-sees-stock") }</p>
            }
        </>
    }
}
