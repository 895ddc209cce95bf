//! The line beside the table: the "still winnable?" light, and whatever the page has to say.

use patience_app::advice::{Light, Wish};
use patience_app::guide::Tip;
use patience_app::notice::{Basis, Notice};
use patience_app::table::{Action, Control, Playback, Subject, Table};
use patience_app::{App, Command, Dialog, Event};
use patience_core::DealId;
use patience_words as words;
use yew::prelude::*;

use crate::widgets::{Button, changing, sending};

#[derive(Clone, PartialEq)]
pub struct Says {
    text: String,
    offer: Option<Offer>,
}

/// The buttons beside a message.
#[derive(Clone, Copy, PartialEq)]
enum Offer {
    TakeBack(DealId),
    UndoRestart,
    Continue(DealId),
    WayBack,
    Finish,
    NextTip(Tip),
    TakeOver(Option<Playback>),
}

impl Says {
    /// The most pressing of the things that could be said.
    pub fn of(app: &App, table: &Table) -> Option<Says> {
        let (position, has_moved) = (table.position(), !table.history().played().is_empty());
        let warns = table.warns_of_loss(app.settings()) && table.ending().is_none();
        let playback = table.look().and_then(|look| look.playback);
        let notice = match table.notice() {
            Some(notice) => Some(notice),
            None if playback.is_some() => None,
            None if position.finishing_moves().is_some() => Some(&Notice::CanFinish),
            None => warns.then_some(&Notice::Lost),
        };
        let (text, offer) = match (notice, table.look()) {
            (Some(notice), _) => {
                let offer = match *notice {
                    Notice::NewDeal { left, .. } => Some(Offer::TakeBack(left)),
                    Notice::Restarted => Some(Offer::UndoRestart),
                    Notice::Unfinished(deal) => Some(Offer::Continue(deal)),
                    Notice::CanFinish => Some(Offer::Finish),
                    Notice::NoSolution | Notice::NoNewMove | Notice::Hint { basis: Basis::NoWinLeft, .. } => {
                        has_moved.then_some(Offer::WayBack)
                    }
                    _ if position.finishing_moves().is_some() => Some(Offer::Finish),
                    _ => (warns && has_moved).then_some(Offer::WayBack),
                };
                (words::notice(notice, position), offer)
            }
            (None, Some(look)) => {
                let label = match look.subject {
                    Subject::Position => "Just looking",
                    Subject::Replay => "Replay",
                    Subject::Solution => "Solution",
                };
                (label.into(), (!position.is_won()).then_some(Offer::TakeOver(playback)))
            }
            (None, None) => app.tip().map(|tip| (words::tip(tip, position), Some(Offer::NextTip(tip))))?,
        };
        Some(Says { text, offer })
    }
}

#[derive(PartialEq, Properties)]
pub struct StripProps {
    pub light: Option<Light>,
    pub says: Option<Says>,
    pub looking: bool,
    pub send: Callback<Event>,
}

#[component]
pub fn Strip(StripProps { light, says, looking, send }: &StripProps) -> Html {
    let offer = says.as_ref().and_then(|says| says.offer);
    // A playback's controls need the room.
    let light = light.filter(|_| !matches!(offer, Some(Offer::TakeOver(Some(_)))));
    html! {
        <div class="strip">
            if let Some(light) = light {
                <Button class={appearance(light).0} icon={appearance(light).1} label={words::light(light)}
                    onpress={sending(send, Event::Run(Command::Show(Some(Dialog::Advice))))} />
            }
            if let Some(says) = says {
                <div class={if let Some(Offer::NextTip(_)) = offer { "message tip" } else { "message" }} role="note">
                    <p>{ changing(says.text.clone().into()) }</p>
                    { offer.map(|offer| buttons(offer, send)) }
                    if *looking {
                        <Button class="bare" icon="close" name="Back to my game"
                            onpress={sending(send, Event::Act(Action::StopLooking))} />
                    }
                </div>
            }
        </div>
    }
}

/// The light's class and icon.
fn appearance(light: Light) -> (&'static str, &'static str) {
    match light {
        Light::Won | Light::Winnable => ("light winnable", "check"),
        Light::Lost => ("light lost", "cross"),
        Light::Unavailable => ("light unavailable", "flag"),
        Light::Checking => ("light checking", "dots"),
        Light::Unsure => ("light unsure", "question"),
    }
}

fn buttons(offer: Offer, send: &Callback<Event>) -> Html {
    let act = |action| sending(send, Event::Act(action));
    let worded = |label: &'static str, event| html! { <Button {label} onpress={sending(send, event)} /> };
    let pictured = |name: &'static str, icon: &'static str, event| {
        html! { <Button class="bare" {name} {icon} onpress={sending(send, event)} /> }
    };
    match offer {
        Offer::TakeBack(deal) => worded("Take back", Event::TakeBack(deal)),
        Offer::UndoRestart => worded("Take back", Event::Act(Action::Undo)),
        Offer::Continue(deal) => worded("Continue", Event::Run(Command::Resume(deal, None))),
        Offer::WayBack => html! {
            <Button label="Go back" name="Go back to where it was winnable" onpress={act(Action::Ask(Wish::WayBack))} />
        },
        Offer::Finish => html! { <Button class="button primary" label="Finish" onpress={act(Action::Finish)} /> },
        Offer::NextTip(Tip::SolverSeesStock | Tip::RuleSet) => worded("OK", Event::NextTip),
        Offer::NextTip(_) => {
            html! { <>{ worded("Next", Event::NextTip) }{ pictured("Skip the guide", "close", Event::SkipGuide) }</> }
        }
        Offer::TakeOver(None) => worded("Play from here", Event::Act(Action::TakeOver)),
        Offer::TakeOver(Some(Playback { paused, speed })) => {
            let control = |control| Event::Act(Action::Playback(control));
            let (name, icon) = if paused { ("Play", "play") } else { ("Pause", "pause") };
            html! {
                <>
                    { pictured(name, icon, control(Control::PlayOrPause)) }
                    { pictured("Step", "step", control(Control::Step)) }
                    <Button class="bare" label={format!("{speed}×")} name={format!("Speed {speed}×")}
                        onpress={sending(send, control(Control::NextSpeed))} />
                    { worded("Take over", Event::Act(Action::TakeOver)) }
                </>
            }
        }
    }
}
