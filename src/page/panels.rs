//! What floats over the board without blocking it: alerts, and the end of a game.

use patience_app::advice::Wish;
use patience_app::notice::Alert;
use patience_app::table::{Action, Ending, Table};
use patience_app::{Command, Download, Event, Shareable};
use patience_words::{self as words, text};
use yew::prelude::*;

use crate::bridge::TRIUMPH_SLOT;
use crate::browser::address;
use crate::widgets::{Button, sending};

const WAY_BACK: Event = Event::Act(Action::Ask(Wish::WayBack));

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
    let panel = |said: String, remedy: Option<(String, Callback<()>)>, dismissal| {
        html! {
            <div class="panel alert">
                <p>{ said }</p>
                if let Some((label, onpress)) = remedy {
                    <Button {label} {onpress} />
                }
                <Button class="bare" icon="close" name={text("alert-dismiss")} onpress={sending(send, dismissal)} />
            </div>
        }
    };
    let alerts = alerts.iter().map(|alert| {
        let reload = (*alert == Alert::NewRelease && *saved)
            .then(|| (text("boot-reload"), Callback::from(|()| address::reload())));
        panel(words::alert(alert, *saved), reload, Event::Dismiss(alert.clone()))
    });
    let waiting = waiting.map(|waiting| match waiting {
        Waiting::Cards(download) => {
            let retry = download.failed.then(|| (text("alert-try-again"), sending(send, Event::RetryDownload)));
            panel(words::download(download), retry, Event::CancelDownload)
        }
        Waiting::Program => html! { <p class="panel alert loading">{ text("alert-loading") }</p> },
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
pub fn EndingPanel(EndingProps { words: (title, about), way, send }: &EndingProps) -> Html {
    let new_deal = (text("ending-new-deal"), Event::Run(Command::NewDeal));
    let share = |what| Event::Run(Command::Share(what));
    let choices = match way {
        Way::Won => vec![
            new_deal,
            (text("ending-share-result"), share(Shareable::Result)),
            (text("ending-share-replay"), share(Shareable::Replay)),
        ],
        Way::Watched => vec![(text("ending-play-deal"), Event::Run(Command::Restart)), new_deal],
        Way::WatchedBesideOwn => vec![(text("ending-back-to-own"), Event::Act(Action::StopLooking)), new_deal],
        Way::Stuck => vec![
            (text("ending-way-back"), WAY_BACK),
            (text("ending-undo"), Event::Act(Action::Undo)),
            (text("ending-restart"), Event::Run(Command::Restart)),
            new_deal,
        ],
    };
    html! {
        <section class={if *way == Way::Stuck { "panel ending" } else { "panel ending won" }} aria-label={text("ending-panel")}>
            <h2>{ title }</h2>
            <Button class="bare" icon="close" name={text("ending-close")} onpress={sending(send, Event::Act(Action::DismissEnding))} />
            <p>{ about }</p>
            if *way == Way::Won {
                <div id={TRIUMPH_SLOT} aria-live="polite" />
            }
            <div class="choices">
                for (place, (label, event)) in choices.into_iter().enumerate() {
                    <Button class={if place == 0 { "button primary wide" } else { "button" }} {label}
                        detail={(event == WAY_BACK).then(|| text("ending-way-back-detail"))} onpress={sending(send, event.clone())} />
                }
            </div>
        </section>
    }
}
