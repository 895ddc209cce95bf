//! The controls that the page, the dialogs and the dock share.

use patience_app::settings::{Settings, Switch};
use patience_core::{Build, Game};
use yew::prelude::*;

pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

/// Where only the suit matters, each has its own colour.
pub fn hues(game: Game) -> &'static str {
    if game.rules().build == Build::InSuit { "four-hues" } else { "two-hues" }
}

/// The classes by which the style sheets follow the rule set and the settings.
pub fn theme(game: Game, settings: &Settings) -> Classes {
    classes!(
        hues(game),
        settings.has(Switch::LargePrint).then_some("large-print"),
        settings.has(Switch::LeftHanded).then_some("left-handed"),
    )
}

/// Text that changes. A browser that translates the page replaces text nodes with its own, which Yew then cannot
/// update; so new words get a new element.
pub fn changing(words: AttrValue) -> Html {
    html! { <><span key={words.as_str()}>{ &words }</span></> }
}

/// [`changing`] text, with the cards that it names in their suits' colours.
pub fn sentence(words: AttrValue) -> Html {
    let parts = patience_words::split_at_cards(&words).into_iter().map(|(part, suit)| match suit {
        Some(suit) => html! { <b class={classes!("face", suit.name())} translate="no">{ part }</b> },
        None => html! { { part } },
    });
    html! { <><span key={words.as_str()}>{ for parts }</span></> }
}

/// A callback that passes on the same message at every press.
pub fn sending<T: Clone + 'static>(send: &Callback<T>, message: T) -> Callback<()> {
    send.reform(move |()| message.clone())
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub onpress: Callback<()>,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// What screen readers and tooltips call it, where the label is missing or not enough.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// A second, smaller line.
    #[prop_or_default]
    pub detail: Option<AttrValue>,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    /// In the icon's place.
    #[prop_or_default]
    pub picture: Html,
    #[prop_or("button")]
    pub class: &'static str,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// A picture after the label.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    // Not the `disabled` attribute, which would drop the keyboard's focus after the last Undo.
    let onclick = (!props.disabled).then(|| props.onpress.reform(|_: MouseEvent| ()));
    html! {
        <button type="button" class={props.class} {onclick} aria-label={&props.name} title={&props.name}
            aria-disabled={props.disabled.then_some("true")} aria-pressed={props.pressed.map(|on| on.to_string())}>
            { props.icon.map(icon) }{ props.picture.clone() }
            if let Some(label) = &props.label {
                <span>
                    { changing(label.clone()) }
                    if let Some(detail) = &props.detail {
                        <small>{ changing(detail.clone()) }</small>
                    }
                </span>
            }
            { props.children.clone() }
        </button>
    }
}
