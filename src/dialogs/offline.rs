//! Whether the game would play without a network, as `static/offline.js` reports it.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use patience_words::text;
use yew::prelude::*;

use crate::widgets::Button;

#[component]
pub fn OfflinePlay() -> Html {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let listener = EventListener::new(&window(), "offlineplay", move |_| redraw.force_update());
        || drop(listener)
    });
    let state = document_element().get_attribute("data-offline");
    let said = match state.as_deref() {
        Some("preparing") => text("offline-preparing"),
        Some("ready") => text("offline-ready"),
        Some("after-reload") => text("offline-after-reload"),
        Some("unavailable") => text("offline-unavailable"),
        _ => text("offline-failed"),
    };
    let try_again = |()| drop(Event::new("retryofflineplay").map(|event| window().dispatch_event(&event)));
    html! {
        <>
            <p class="aside" aria-live="polite">{ said }</p>
            if state.as_deref() == Some("failed") {
                <Button label={text("alert-try-again")} onpress={try_again} />
            }
        </>
    }
}
