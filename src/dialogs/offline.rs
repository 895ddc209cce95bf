//! What the page says of offline play: a line in the menu, and an alert if the game has left its address.

use patience_app::{Command, Dialog};
use patience_words::text;
use yew::prelude::*;

use crate::browser::offline::{OfflinePlay, Readiness};
use crate::widgets::{Button, sending};

#[derive(PartialEq, Properties)]
pub struct OfflineLineProps {
    pub readiness: Readiness,
    pub on_retry: Callback<()>,
}

#[component]
pub fn OfflineLine(OfflineLineProps { readiness, on_retry }: &OfflineLineProps) -> Html {
    html! {
        <>
            <p class="aside" aria-live="polite">{ said(*readiness) }</p>
            if *readiness == Readiness::Failed {
                <Button label={text("alert-try-again")} onpress={on_retry} />
            }
            if *readiness == Readiness::Moved {
                { follow_button() }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct DepartureProps {
    pub readiness: Readiness,
    pub run: Callback<Command>,
}

#[component]
pub fn DepartureAlert(DepartureProps { readiness, run }: &DepartureProps) -> Html {
    let is_dismissed = use_state(|| false);
    let dismiss = is_dismissed.setter();
    html! {
        if matches!(readiness, Readiness::Moved | Readiness::Replaced) && !*is_dismissed {
            <div class="panel alert departure">
                <p>{ said(*readiness) }</p>
                <Button class="bare" icon="close" name={text("alert-dismiss")} onpress={move |()| dismiss.set(true)} />
                <div class="choices">
                    <Button class="button primary" label={text("title-backup")}
                        onpress={sending(run, Command::Show(Some(Dialog::Backup(false))))} />
                    if *readiness == Readiness::Moved {
                        { follow_button() }
                    }
                </div>
            </div>
        }
    }
}

fn follow_button() -> Html {
    html! { <Button label={text("offline-follow")} onpress={|()| OfflinePlay::leave()} /> }
}

fn said(readiness: Readiness) -> String {
    match readiness {
        Readiness::Preparing => text("offline-preparing"),
        Readiness::Ready => text("offline-ready"),
        Readiness::AfterReload => text("offline-after-reload"),
        Readiness::Failed => text("offline-failed"),
        Readiness::Unavailable => text("offline-unavailable"),
        Readiness::Moved => text("offline-moved"),
        Readiness::Replaced => text("offline-replaced"),
    }
}
