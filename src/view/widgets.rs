//! The few elements that everything else is made of. Each `html!` costs download size, so they are shared.

use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::{Dispatch, Msg};
use crate::layout::Rect;

pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href={["#icon-", name].concat()} /></svg> }
}

/// An element that holds other things; `class` may be empty.
pub fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_children(children);
    element.into()
}

pub fn text(tag: &'static str, class: &'static str, words: &str) -> Html {
    element(tag, class, vec![words.into()])
}

pub fn placed(rect: Rect) -> String {
    format!("--x:{}px;--y:{}px;width:{}px;height:{}px", rect.x, rect.y, rect.width, rect.height)
}

/// Boxed, so that the builder's methods pass a pointer instead of copying it all.
pub struct Button(Box<Parts>);

struct Parts {
    label: String,
    message: Msg,
    class: &'static str,
    icon: Option<&'static str>,
    /// A second, smaller line.
    detail: Option<String>,
    /// What screen readers and tooltips call it, where the label is not enough.
    name: Option<String>,
    disabled: bool,
    pressed: Option<bool>,
}

pub fn button(label: &str, message: impl Into<Msg>) -> Button {
    Button::new(label, message.into())
}

impl Button {
    fn new(label: &str, message: Msg) -> Button {
        let label = label.into();
        Button(Box::new(Parts {
            label,
            message,
            class: "button",
            icon: None,
            detail: None,
            name: None,
            disabled: false,
            pressed: None,
        }))
    }

    pub fn class(mut self, class: &'static str) -> Button {
        self.0.class = class;
        self
    }

    pub fn icon(mut self, icon: &'static str) -> Button {
        self.0.icon = Some(icon);
        self
    }

    /// Shows the icon alone; the label becomes its name.
    pub fn only_icon(mut self, icon: &'static str) -> Button {
        self.0.name = Some(std::mem::take(&mut self.0.label));
        self.class("bare").icon(icon)
    }

    pub fn detail(mut self, detail: &str) -> Button {
        self.0.detail = Some(detail.into());
        self
    }

    pub fn name(mut self, name: String) -> Button {
        self.0.name = Some(name);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Button {
        self.0.disabled = !enabled;
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Button {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn view(self, dispatch: &Dispatch) -> Html {
        let Parts { label, message, class, icon: emblem, detail, name, disabled, pressed } = *self.0;
        let dispatch = dispatch.clone();
        // Not the `disabled` attribute, which would drop the keyboard's focus after the last Undo.
        let onclick = (!disabled).then_some(move |_| dispatch.emit(message.clone()));
        let words = vec![label.as_str().into(), detail.map(|detail| text("small", "", &detail)).unwrap_or_default()];
        html! {
            <button type="button" {class} {onclick} aria-label={name.clone()} title={name}
                aria-disabled={disabled.then_some("true")} aria-pressed={pressed.map(|on| if on { "true" } else { "false" })}>
                { emblem.map(icon) }
                { (!label.is_empty()).then(|| element("span", "", words)) }
            </button>
        }
    }
}

pub fn buttons(class: &'static str, buttons: Vec<Button>, dispatch: &Dispatch) -> Html {
    element("div", class, buttons.into_iter().map(|button| button.view(dispatch)).collect())
}
