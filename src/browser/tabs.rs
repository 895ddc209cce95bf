//! The line to the site's other tabs and windows.

use gloo::events::EventListener;
use patience_app::table::ClockNews;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};
use yew::Callback;

use super::{from_js, to_js};

/// None where the browser denies it, as it may with storage.
pub struct Tabs(Option<(BroadcastChannel, EventListener)>);

impl Tabs {
    pub fn new(hear: Callback<ClockNews>) -> Tabs {
        let on_message = move |event: &web_sys::Event| {
            from_js(event.unchecked_ref::<MessageEvent>().data()).into_iter().for_each(|news| hear.emit(news));
        };
        let channel = BroadcastChannel::new("patience-clock").ok();
        Tabs(channel.map(|channel| (channel.clone(), EventListener::new(&channel, "message", on_message))))
    }

    pub fn tell(&self, news: ClockNews) {
        let _ = self.0.as_ref().map(|(channel, _)| channel.post_message(&to_js(&news)));
    }
}
