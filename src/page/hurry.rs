//! The first frame after a tap shows the move, and no more. Saving, asking the worker, and all that nobody can see
//! yet follow once it has been painted.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use patience_app::input::Action;
use patience_app::{Effect, Event};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::{Message, Page};

impl Page {
    /// Before each message. Any but a tap ends the hurry, so a page that is closed or hidden loses nothing.
    pub(super) fn pace(&mut self, message: &Message) {
        use Action::{Drop, Redo, Tap, TapAgain, Undo};
        if !matches!(message, Message::App(Event::Act(Tap(_) | TapAgain(_) | Drop(..) | Undo | Redo))) {
            self.put_off.take().into_iter().flatten().for_each(|effect| self.carry_out(effect));
        } else if self.put_off.is_none() {
            self.put_off = Some(Vec::new());
            let link = self.link.clone();
            let before_paint = Closure::once_into_js(move || {
                Timeout::new(0, move || link.send_message(Message::Painted)).forget();
            });
            let _ = window().request_animation_frame(before_paint.unchecked_ref());
        }
    }

    pub(super) fn is_hurried(&self) -> bool {
        self.put_off.is_some()
    }

    /// The journal does not wait, or a panic while drawing would lose the move.
    pub(super) fn carry_out_in_time(&mut self, effect: Effect) {
        match (&mut self.put_off, effect) {
            (Some(put_off), effect @ (Effect::Save(_) | Effect::Ask(_))) => put_off.push(effect),
            (_, effect) => self.carry_out(effect),
        }
    }
}
