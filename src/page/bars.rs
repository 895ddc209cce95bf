//! The header and the two toolbars.

use gloo::timers::callback::Timeout;
use patience_app::advice::Wish;
use patience_app::input::Action;
use patience_app::study::Subject;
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

fn tool(class: &'static str, label: &str, icon: &'static str, onpress: Callback<()>, enabled: bool) -> Html {
    html! { <Button {class} label={text(label)} {icon} disabled={!enabled} {onpress} /> }
}

#[derive(PartialEq, Properties)]
pub struct MoveToolsProps {
    pub can_undo: bool,
    pub can_redo: bool,
    pub hint_is_shown: bool,
    pub send: Callback<Event>,
}

/// The tools of every move, which lie by the stock.
#[component]
pub fn MoveTools(props: &MoveToolsProps) -> Html {
    let act = |action| sending(&props.send, Event::Act(action));
    let (hint_class, hint_icon) = if props.hint_is_shown { ("tool hint armed", "play") } else { ("tool hint", "hint") };
    html! {
        <div class="move-tools" role="group" aria-label={text("tools-of-moves")}>
            { tool(hint_class, "tool-hint", hint_icon, act(Action::Ask(Wish::Hint)), true) }
            { tool("tool undo", "tool-undo", "undo", act(Action::Undo), props.can_undo) }
            { tool("tool redo", "tool-redo", "redo", act(Action::Redo), props.can_redo) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct GameToolsProps {
    pub won: bool,
    /// What is in the dock, if anything is.
    pub study: Option<Subject>,
    pub send: Callback<Event>,
}

/// The tools of once a game, which lie far from the stock. A study keeps only the ways out.
#[component]
pub fn GameTools(&GameToolsProps { won, study, ref send }: &GameToolsProps) -> Html {
    let share = Event::Run(Command::Share(if won { Shareable::Result } else { Shareable::Deal }));
    let labelled = |label, icon, event| tool("tool", label, icon, sending(send, event), true);
    let bare = |name, icon: &'static str, event| html! { <Button class="bare" name={text(name)} {icon} onpress={sending(send, event)} /> };
    html! {
        <div class="game-tools" role="group" aria-label={text("tools-of-games")}>
            if let Some(subject) = study {
                if subject == Subject::Puzzle {
                    { bare("tool-share", "share", share) }
                }
                { bare("tool-menu", "menu", show(Dialog::Menu)) }
                { bare("looking-leave", "close", Event::Run(Command::StopLooking)) }
            } else {
                { labelled("tool-new-deal", "new", Event::Run(Command::NewDeal)) }
                { labelled("tool-restart", "restart", Event::Run(Command::Restart)) }
                { labelled("tool-today", "calendar", show(Dialog::Today)) }
                { labelled("tool-share", "share", share) }
                { labelled("tool-rules", "rules", show(Dialog::Rules)) }
                { labelled("tool-menu", "menu", show(Dialog::Menu)) }
            }
        </div>
    }
}
