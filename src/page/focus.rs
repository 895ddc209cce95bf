//! The focus at the end of a game: it goes into the panel and comes back, as with a dialog.

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

#[derive(Default)]
pub struct EndingFocus {
    is_shown: bool,
    came_from: Option<Element>,
}

impl EndingFocus {
    /// After each render.
    pub fn follow(&mut self, is_shown: bool) {
        if std::mem::replace(&mut self.is_shown, is_shown) == is_shown {
            return;
        }
        let find = |selector| document().query_selector(selector).ok().flatten();
        let focused = document().active_element().filter(|element| *element != *body());
        let next = if is_shown {
            self.came_from = focused;
            // The panel and not a button, which a key meant for the cards would press.
            find(".ending").inspect(|panel| drop(panel.set_attribute("tabindex", "-1")))
        } else {
            let came_from = self.came_from.take().filter(|_| focused.is_none());
            came_from
                .and_then(|element| if element.is_connected() { Some(element) } else { find(".pile [tabindex='0']") })
        };
        let _ = next.map(|element| element.unchecked_into::<HtmlElement>().focus());
    }
}
