//! Lets the [`TapGuard`] see every press and click first, and stops those that it refuses.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use patience_app::input::tap_guard::{TapGuard, Touch};
use patience_app::layout::Point;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

#[derive(PartialEq)]
enum Meaning {
    /// By its name, and the sheet or panel that it is on.
    Control(String, Option<Element>),
    /// The table, a dialog's backdrop, or text.
    Surface(Option<Element>),
}

fn meaning(event: &Event) -> Meaning {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let around = |selector| target.as_ref()?.closest(selector).ok()?;
    let surface = around(".sheet, dialog, .panel, .table");
    // A switch or a tab keeps its meaning when its second line changes.
    let name = |control: Element| {
        let label = control.query_selector(":scope > span > span").ok().flatten().unwrap_or(control.clone());
        control.get_attribute("aria-label").or(label.text_content()).unwrap_or_default()
    };
    match around("button, a, label, input, select") {
        Some(control) => Meaning::Control(name(control), surface),
        None => Meaning::Surface(surface),
    }
}

/// For as long as the page lasts.
pub fn install() {
    let guard = Rc::new(RefCell::new(TapGuard::default()));
    let on = |name, allows: fn(&mut TapGuard<Meaning>, &MouseEvent) -> bool| {
        let (guard, first) =
            (guard.clone(), EventListenerOptions { phase: EventListenerPhase::Capture, passive: false });
        let check = move |event: &Event| {
            if !allows(&mut guard.borrow_mut(), event.unchecked_ref()) {
                event.prevent_default();
                event.stop_immediate_propagation();
            }
        };
        EventListener::new_with_options(&window(), name, first, check).forget();
    };
    on("pointerdown", |guard, event| {
        let at = Point { x: event.client_x(), y: event.client_y() };
        guard.press(Touch { at, time: event.time_stamp() as u64, meaning: meaning(event) })
    });
    on("pointerup", |guard, event| {
        guard.release(event.time_stamp() as u64);
        true
    });
    // One from a key or a screen reader has no count of clicks.
    on("click", |guard, event| event.detail() == 0 || guard.click(meaning(event), event.time_stamp() as u64));
}
