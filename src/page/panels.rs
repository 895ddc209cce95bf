//! What floats over the board without blocking it: alerts, and the end of a game.

use patience_app::advice::Wish;
use patience_app::notice::Alert;
use patience_app::table::{Action, Ending, Table};
use patience_app::{Command, Download, Event, Shareable};
use patience_words as words;
use yew::prelude::*;

use crate::browser::address;
use crate::widgets::{Button, sending};

/// Something the player asked for that is still on the network.
#[derive(Clone, Copy, PartialEq)]
pub enum Waiting {
    Cards(Download),
    Program,
}

#[derive(PartialEq, Properties)]
pub struct AlertsProps {
    pub alerts: Vec<Alert>,
    pub waiting: Option<Waiting>,
    pub saved: bool,
    pub send: Callback<Event>,
}

#[component]
pub fn Alerts(AlertsProps { alerts, waiting, saved, send }: &AlertsProps) -> Html {
    let panel = |text: String, remedy: Option<(String, Callback<()>)>, dismissal| {
        html! {
            <div class="panel alert">
                <p>{ text }</p>
                if let Some((label, onpress)) = remedy {
                    <Button {label} {onpress} />
                }
                <Button class="bare" icon="close" name={words::text("alert-dismiss")} onpress={sending(send, dismissal)} />
            </div>
        }
    };
    let alerts = alerts.iter().map(|alert| {
        let reload = (*alert == Alert::NewRelease && *saved)
            .then(|| (words::text("boot-reload"), Callback::from(|()| address::reload())));
        panel(words::alert(alert, *saved), reload, Event::Dismiss(alert.clone()))
    });
    let waiting = waiting.map(|waiting| match waiting {
        Waiting::Cards(download) => {
            let retry = download.failed.then(|| (words::text("alert-try-again"), sending(send, Event::RetryDownload)));
            panel(words::download(download), retry, Event::CancelDownload)
        }
        Waiting::Program => html! { <p class="panel alert loading">{ words::text("alert-loading") }</p> },
    });
    html! { <div class="alerts" role="alert">{ for alerts.chain(waiting) }</div> }
}

/// Which ways on an ending offers.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Won,
    /// The win on show is not the player's, who has no game of this deal.
    Watched,
    WatchedBesideOwn,
    Stuck,
}

impl Way {
    pub fn of(ending: Ending, table: &Table) -> Way {
        match ending {
            Ending::Won if table.own_win().is_some() => Way::Won,
            Ending::Won if table.look().is_some() && table.own().play().has_moves() => Way::WatchedBesideOwn,
            Ending::Won => Way::Watched,
            Ending::NoMoves | Ending::DeadEnd => Way::Stuck,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct EndingProps {
    /// The heading and the text.
    pub words: (String, String),
    pub way: Way,
    pub send: Callback<Event>,
}

#[component]
pub fn EndingPanel(EndingProps { words: (title, text), way, send }: &EndingProps) -> Html {
    let new_deal = Event::Run(Command::NewDeal);
    let choices = match way {
        Way::Won => vec![
            ("New deal", Some("new"), new_deal),
            ("Share result", Some("share"), Event::Run(Command::Share(Shareable::Result))),
            ("Share replay", Some("play"), Event::Run(Command::Share(Shareable::Replay))),
        ],
        Way::Watched => vec![("Play this deal", None, Event::Run(Command::Restart)), ("New deal", None, new_deal)],
        Way::WatchedBesideOwn => {
            vec![("Back to my game", None, Event::Act(Action::StopLooking)), ("New deal", None, new_deal)]
        }
        Way::Stuck => vec![
            ("Go back to where it was winnable", Some("back"), Event::Act(Action::Ask(Wish::WayBack))),
            ("Undo", None, Event::Act(Action::Undo)),
            ("Restart", None, Event::Run(Command::Restart)),
            ("New deal", None, new_deal),
        ],
    };
    html! {
        <section class={if *way == Way::Stuck { "panel ending" } else { "panel ending won" }} aria-label="End of the game">
            <h2>{ title }</h2>
            <Button class="bare" icon="close" name="Close" onpress={sending(send, Event::Act(Action::DismissEnding))} />
            <p>{ text }</p>
            <div class="choices">
                for (place, (label, icon, event)) in choices.into_iter().enumerate() {
                    <Button class={if place == 0 { "button primary wide" } else { "button" }} {label} {icon}
                        onpress={sending(send, event)} />
                }
            </div>
        </section>
    }
}
