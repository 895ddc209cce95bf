//! The setting for the language.

use std::cell::Cell;

use patience_words::text;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::browser::language;

thread_local! {
    /// A new language rebuilds the dialog, and with it the list that had the focus.
    static HAD_FOCUS: Cell<bool> = const { Cell::new(false) };
}

#[component]
pub fn Language() -> Html {
    let (list, failed) = (use_node_ref(), use_state(|| false));
    use_effect_with(list.clone(), |list| {
        if HAD_FOCUS.take() {
            let _ = list.cast::<HtmlSelectElement>().map(|list| list.focus());
        }
    });
    let set_failed = failed.setter();
    let onchange = move |event: Event| {
        let (list, set_failed) = (event.target_unchecked_into::<HtmlSelectElement>(), set_failed.clone());
        HAD_FOCUS.set(true);
        set_failed.set(false);
        spawn_local(async move {
            let changed = language::choose(Some(list.value()).filter(|tag| !tag.is_empty())).await;
            HAD_FOCUS.set(false);
            if !changed {
                list.set_value(&language::chosen().unwrap_or_default());
                set_failed.set(true);
            }
        });
    };
    let chosen = language::chosen();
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
            <p class="outcome" role="alert">{ failed.then(|| text("language-not-loaded")) }</p>
        </div>
    }
}
