//! The setting for the language.

use std::cell::Cell;

use patience_words::text;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::browser::network::FetchFault;
use crate::browser::{address, language};
use crate::widgets::Button;

thread_local! {
    /// A new language rebuilds the dialog, and with it the list that had the focus.
    static HAD_FOCUS: Cell<bool> = const { Cell::new(false) };
}

#[derive(PartialEq, Properties)]
pub struct LanguageProps {
    pub on_change: Callback<()>,
}

#[component]
pub fn Language(LanguageProps { on_change }: &LanguageProps) -> Html {
    let (list, fault) = (use_node_ref(), use_state(|| None));
    use_effect_with(list.clone(), |list| {
        if HAD_FOCUS.take() {
            let _ = list.cast::<HtmlSelectElement>().map(|list| list.focus());
        }
    });
    let (set_fault, on_change) = (fault.setter(), on_change.clone());
    let onchange = move |event: Event| {
        let list = event.target_unchecked_into::<HtmlSelectElement>();
        let (wanted, set_fault, on_change) = (list.value(), set_fault.clone(), on_change.clone());
        set_fault.set(None);
        spawn_local(async move {
            let (before, is_still_wanted) = (language::current(), || list.value() == wanted);
            match language::choose(Some(wanted.clone()).filter(|tag| !tag.is_empty()), is_still_wanted).await {
                _ if !is_still_wanted() => {}
                Ok(()) => {
                    HAD_FOCUS.set(list.is_connected() && language::current() != before);
                    on_change.emit(());
                }
                Err(fault) => {
                    list.set_value(&language::chosen().unwrap_or_default());
                    set_fault.set(Some(fault));
                }
            }
        });
    };
    let chosen = language::chosen();
    let outcome = fault.as_ref().map(|fault| match fault {
        FetchFault::NoAnswer => text("language-no-answer"),
        // The likeliest cause is a new release, whose files have other names.
        FetchFault::Refused => text("language-refused"),
    });
    html! {
        <div class="language">
            <label for="language">{ text("language-label") }</label>
            <select id="language" ref={list} {onchange}>
                <option value="" selected={chosen.is_none()}>{ text("language-automatic") }</option>
                for tag in language::offered() {
                    <option value={tag.clone()} lang={tag.clone()} selected={chosen.as_ref() == Some(&tag)}>
                        { language::own_name(&tag) }
                    </option>
                }
            </select>
            <p class="outcome" role="alert">{ outcome }</p>
            if let Some(FetchFault::Refused) = *fault {
                <Button label={text("boot-reload")} onpress={|()| address::reload()} />
            }
        </div>
    }
}
