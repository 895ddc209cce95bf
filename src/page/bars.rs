//! The header and the two toolbars.

use gloo::timers::callback::Timeout;
use patience_app::advice::Wish;
use patience_app::input::Action;
use patience_app::table::Reading;
use patience_app::time::Millis;
use patience_app::{Command, Dialog, Event, Shareable};
use patience_core::Game;
use patience_words::{self as words, text};
use yew::prelude::*;

use crate::browser::clock;
use crate::widgets::{Button, sending};

fn show(dialog: Dialog) -> Event {
    Event::Run(Command::Show(Some(dialog)))
}

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub game: Game,
    pub about: AttrValue,
    pub moves: usize,
    pub time: Option<Reading>,
    pub can_pause: bool,
    pub saved: bool,
    pub send: Callback<Event>,
}

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    html! {
        <header>
            <Button class="deal" icon="down" label={words::game(props.game)} detail={&props.about}
                onpress={sending(&props.send, show(Dialog::Games))} />
            <div class="figures">
                if props.can_pause {
                    <Button class="pause" icon="pause" name={text("tool-pause")}
                        onpress={sending(&props.send, show(Dialog::Paused))} />
                }
                if !props.saved {
                    <span class="unsaved">{ text("header-not-saved") }</span>
                }
                <span translate="no">{ words::moves(props.moves) }</span>
                if let Some(time) = props.time {
                    <Clock {time} />
                }
            </div>
        </header>
    }
}

#[derive(PartialEq, Properties)]
struct ClockProps {
    time: Reading,
}

/// It ticks by itself, so that a new second redraws nothing else.
struct Clock(Option<Timeout>);

impl ClockProps {
    fn ms(&self) -> Millis {
        self.time
            .counted
            .saturating_add(self.time.running_since.map_or(0, |since| clock::now().monotonic.saturating_sub(since)))
    }
}

impl Component for Clock {
    type Message = ();
    type Properties = ClockProps;

    fn create(_: &Context<Self>) -> Self {
        Clock(None)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        html! { <span role="timer" translate="no">{ words::duration(context.props().ms()) }</span> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (props, link) = (context.props(), context.link().clone());
        let to_next_second = 1000 - (props.ms() % 1000) as u32;
        self.0 = props.time.running_since.map(|_| Timeout::new(to_next_second, move || link.send_message(())));
    }
}

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    pub can_undo: bool,
    pub can_redo: bool,
    pub hint_is_shown: bool,
    pub won: bool,
    pub send: Callback<Event>,
}

/// The tools of every move lie by the stock, and those of once a game far from them.
#[component]
pub fn Toolbar(props: &ToolbarProps) -> Html {
    let tool = |class, label, icon: &'static str, event, enabled: bool| {
        html! { <Button {class} label={text(label)} {icon} disabled={!enabled} onpress={sending(&props.send, event)} /> }
    };
    let (hint_class, hint_icon) = if props.hint_is_shown { ("tool hint armed", "play") } else { ("tool hint", "hint") };
    let share = if props.won { Shareable::Result } else { Shareable::Deal };
    html! {
        <>
            <div class="move-tools" role="group" aria-label={text("tools-of-moves")}>
                { tool(hint_class, "tool-hint", hint_icon, Event::Act(Action::Ask(Wish::Hint)), true) }
                { tool("tool undo", "tool-undo", "undo", Event::Act(Action::Undo), props.can_undo) }
                { tool("tool redo", "tool-redo", "redo", Event::Act(Action::Redo), props.can_redo) }
            </div>
            <div class="game-tools" role="group" aria-label={text("tools-of-games")}>
                { tool("tool", "tool-new-deal", "new", Event::Run(Command::NewDeal), true) }
                { tool("tool", "tool-restart", "restart", Event::Run(Command::Restart), true) }
                { tool("tool", "tool-today", "calendar", show(Dialog::Today), true) }
                { tool("tool", "tool-share", "share", Event::Run(Command::Share(share)), true) }
                { tool("tool", "tool-rules", "rules", show(Dialog::Rules), true) }
                { tool("tool", "tool-menu", "menu", show(Dialog::Menu), true) }
            </div>
        </>
    }
}
