//! The line beside the table: the "still winnable?" light, and whatever the page has to say.

use patience_app::advice::{Detail, Light, Wish};
use patience_app::guide::Tip;
use patience_app::input::Action;
use patience_app::notice::Notice;
use patience_app::play::Goal;
use patience_app::table::Table;
use patience_app::{App, Command, Dialog, Event};
use patience_core::DealId;
use patience_words::{self as words, text};
use yew::prelude::*;

use crate::widgets::{Button, sending, sentence};

/// In characters. More need smaller type on a phone.
const LONG_MESSAGE: usize = 80;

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
    /// With the detail that can be asked for, and whether it is on show.
    PlayHint(Option<(Detail, bool)>),
    WayBack,
    NewDeal,
    Finish,
    NextTip(Tip),
    TakeOver,
    Accept,
}

impl Says {
    /// The most pressing of the things that could be said.
    pub fn of(app: &App, table: &Table) -> Option<Says> {
        let position = table.position();
        let can_finish = position.finishing_moves().is_some();
        let loss = table.loss().filter(|_| table.warns_of_loss(app.settings()) && table.ending().is_none());
        // While there are cards to play for, the light is enough: the message would only offer another deal.
        let plays_on = matches!(table.goal(), Some(Goal::AnyCard | Goal::Cards(_))) && !table.offers_way_back();
        let loss = loss.filter(|_| !plays_on);
        let standing = can_finish.then_some(Notice::CanFinish).or(loss.map(Notice::Lost));
        let way_out = if table.offers_way_back() { Offer::WayBack } else { Offer::NewDeal };
        let (text, offer) = match table.notice().or(standing.as_ref()) {
            Some(notice) => {
                let offer = match *notice {
                    Notice::NewDeal { left, .. } => Some(Offer::TakeBack(left)),
                    Notice::Restarted => Some(Offer::UndoRestart),
                    Notice::Unfinished(deal) => Some(Offer::Continue(deal)),
                    Notice::Invited(_) => Some(Offer::Accept),
                    _ if can_finish => Some(Offer::Finish),
                    Notice::NoWayBack => Some(Offer::NewDeal),
                    // Hint and Play are pressed in turn, so nothing else may take the place of Play.
                    Notice::Searching | Notice::NoNewMove => None,
                    Notice::NoSolution | Notice::StillOpen => Some(way_out),
                    Notice::Hint(ref shown) => Some(Offer::PlayHint(
                        shown.offered_detail(position).map(|detail| (detail, shown.detail.is_some())),
                    )),
                    _ => loss.map(|_| way_out),
                };
                (words::notice(notice, position), offer)
            }
            None if table.look().is_some() => {
                (text("looking-only"), table.helps().take_over.then_some(Offer::TakeOver))
            }
            None => match app.tip() {
                Some(tip) => (words::tip(tip, position), Some(Offer::NextTip(tip))),
                None => {
                    let goal = table.goal().filter(|_| table.moves_made() == 0);
                    (table.to_beat().map(words::to_beat).or(goal.map(words::goal))?, None)
                }
            },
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
    html! {
        <div class="strip">
            if let Some(light) = *light {
                <Button class={appearance(light).0} icon={appearance(light).1} label={words::light(light)}
                    onpress={sending(send, Event::Run(Command::Show(Some(Dialog::Advice))))} />
            }
            if let Some(says) = says {
                <div class={classes!("message", (says.text.chars().count() > LONG_MESSAGE).then_some("long"))} role="note">
                    <p>{ sentence(says.text.clone().into()) }</p>
                    { offer.map(|offer| buttons(offer, send)) }
                    if *looking {
                        <Button class="bare" icon="close" name={text("looking-leave")}
                            onpress={sending(send, Event::Run(Command::StopLooking))} />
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
        Light::Checking | Light::Open { searching: true, .. } => ("light checking", "dots"),
        Light::Open { searching: false, .. } => ("light unsure", "question"),
    }
}

fn buttons(offer: Offer, send: &Callback<Event>) -> Html {
    let act = |action| sending(send, Event::Act(action));
    let worded = |id, event| html! { <Button label={text(id)} onpress={sending(send, event)} /> };
    match offer {
        Offer::TakeBack(deal) => worded("offer-take-back", Event::TakeBack(deal)),
        Offer::UndoRestart => worded("offer-take-back", Event::Act(Action::Undo)),
        Offer::Continue(deal) => worded("offer-continue", Event::Run(Command::Resume(deal, None))),
        Offer::PlayHint(detail) => html! {
            <>
                if let Some((detail, pressed)) = detail {
                    <Button class="bare" icon="eye" name={words::detail(detail)} {pressed} onpress={act(Action::Ask(Wish::Detail))} />
                }
                { worded("hint-play", Event::Act(Action::Ask(Wish::Hint))) }
            </>
        },
        Offer::WayBack => html! {
            <Button label={text("back-button")} detail={text("back-counts")} name={text("back-name-counts")}
                onpress={act(Action::Ask(Wish::WayBack))} />
        },
        Offer::NewDeal => worded("offer-another-deal", Event::Run(Command::NewDeal)),
        Offer::Finish => {
            html! { <Button class="button primary" label={text("offer-finish")} onpress={act(Action::Finish)} /> }
        }
        Offer::NextTip(Tip::SolverSeesStock | Tip::RuleSet) => worded("offer-ok", Event::NextTip),
        Offer::NextTip(_) => html! {
            <>
                { worded("offer-next", Event::NextTip) }
                <Button class="bare" icon="close" name={text("offer-skip-guide")} onpress={sending(send, Event::SkipGuide)} />
            </>
        },
        Offer::Accept => worded("offer-accept", Event::Act(Action::Accept)),
        Offer::TakeOver => worded("advice-play-from-here", Event::Act(Action::TakeOver)),
    }
}
