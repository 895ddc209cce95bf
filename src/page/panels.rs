//! What floats over the board without blocking it: the alerts.

use patience_app::notice::Alert;
use patience_app::{Command, Dialog, Download, Event};
use patience_words::{self as words, text};
use yew::prelude::*;

use crate::browser::address;
use crate::widgets::{Button, changing, sending};

/// Something the player asked for that has yet to come.
#[derive(Clone, Copy, PartialEq)]
pub enum Waiting {
    Cards(Download),
    Storage,
}

pub fn alerts(
    alerts: &[Alert],
    waiting: Option<Waiting>,
    departure: Html,
    saved: bool,
    send: &Callback<Event>,
) -> Html {
    let panel = |said: String, remedy: Option<(String, Callback<()>)>, dismissal, is_waiting: bool| {
        html! {
            <div class={classes!("panel", "alert", is_waiting.then_some("fetching"))}>
                <p>{ changing(said.into()) }</p>
                if let Some((label, onpress)) = remedy {
                    <Button {label} {onpress} />
                }
                <Button class="bare" icon="close" name={text("alert-dismiss")} onpress={sending(send, dismissal)} />
            </div>
        }
    };
    let alerts = alerts.iter().map(|alert| {
        let remedy = match alert {
            Alert::NewRelease if saved => Some((text("boot-reload"), Callback::from(|()| address::reload()))),
            Alert::MayBeCleared => {
                Some((text("alert-back-up"), sending(send, Event::Run(Command::Show(Some(Dialog::Backup(true)))))))
            }
            _ => None,
        };
        panel(words::alert(alert, saved), remedy, Event::Dismiss(alert.clone()), false)
    });
    let waiting = waiting.map(|waiting| match waiting {
        Waiting::Cards(download) => {
            let retry = download.failed.then(|| (text("alert-try-again"), sending(send, Event::RetryDownload)));
            panel(words::download(download), retry, Event::CancelDownload, !download.failed)
        }
        Waiting::Storage => html! { <p class="panel alert loading">{ text("alert-loading") }</p> },
    });
    html! { <div class="alerts" role="alert">{ departure }{ for alerts.chain(waiting) }</div> }
}
