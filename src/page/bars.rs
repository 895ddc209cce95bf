//! The header and the toolbar.

use gloo::timers::callback::Timeout;
use patience_app::advice::Wish;
use patience_app::table::Action;
use patience_app::time::Millis;
use patience_app::{Command, Dialog, Event, Shareable};
use patience_core::Game;
use patience_words as words;
use yew::prelude::*;

use crate::browser::clock;
use crate::widgets::{Button, sending};

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub game: Game,
    pub about: AttrValue,
    pub moves: usize,
    pub time: Option<Time>,
    pub saved: bool,
    pub send: Callback<Event>,
}

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    let show = |dialog| sending(&props.send, Event::Run(Command::Show(Some(dialog))));
    html! {
        <header>
            <Button class="deal" icon="down" label={words::game(props.game)} detail={&props.about} onpress={show(Dialog::Games)} />
            <div class="figures">
                if !props.saved {
                    <span class="unsaved">{ "Not saved" }</span>
                }
                <span class="moves">{ words::moves(props.moves) }</span>
                if let Some(time) = props.time {
                    <Clock ..time />
                }
            </div>
            <Button class="tool rules" icon="rules" label="Rules" onpress={show(Dialog::Rules)} />
        </header>
    }
}

#[derive(Clone, Copy, PartialEq, Properties)]
pub struct Time {
    pub counted: Millis,
    /// On the monotonic clock.
    pub running_since: Option<Millis>,
}

/// It ticks by itself, so that a new second redraws nothing else.
#[component]
fn Clock(time: &Time) -> Html {
    let redraw = use_force_update();
    let ms = time.counted + time.running_since.map_or(0, |since| clock::now().monotonic.saturating_sub(since));
    let running = time.running_since.is_some();
    use_effect(move || {
        let next_second = running.then(|| Timeout::new(1000 - (ms % 1000) as u32, move || redraw.force_update()));
        move || drop(next_second)
    });
    html! { <span class="clock" role="timer">{ words::duration(ms) }</span> }
}

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    pub can_undo: bool,
    pub can_redo: bool,
    pub hint_is_shown: bool,
    pub won: bool,
    pub send: Callback<Event>,
}

#[component]
pub fn Toolbar(props: &ToolbarProps) -> Html {
    let share = if props.won { Shareable::Result } else { Shareable::Deal };
    // Hint keeps Restart and New deal away from Undo.
    let tools = [
        ("Menu", "menu", Event::Run(Command::Show(Some(Dialog::Menu))), true),
        ("Today", "calendar", Event::Run(Command::Show(Some(Dialog::Today))), true),
        ("Share", "share", Event::Run(Command::Share(share)), true),
        ("Restart", "restart", Event::Run(Command::Restart), true),
        ("New deal", "new", Event::Run(Command::NewDeal), true),
        ("Hint", if props.hint_is_shown { "play" } else { "hint" }, Event::Act(Action::Ask(Wish::Hint)), true),
        ("Undo", "undo", Event::Act(Action::Undo), props.can_undo),
        ("Redo", "redo", Event::Act(Action::Redo), props.can_redo),
    ];
    html! {
        <div class="toolbar" role="group" aria-label="Tools">
            for (label, icon, event, enabled) in tools {
                <Button class={if icon == "play" { "tool armed" } else { "tool" }} {label} {icon} disabled={!enabled}
                    onpress={sending(&props.send, event)} />
            }
        </div>
    }
}
