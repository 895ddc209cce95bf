//! The keyboard.

use patience_core::{Column, Pile};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::Msg;
use super::table::{Stride, TableEvent};
use crate::model::coach::Wish;
use crate::model::state::{Action, Target};
use crate::session::{Command, Sheet};

pub const SHORTCUTS: [(&str, &str); 14] = [
    ("← →", "From pile to pile"),
    ("↑ ↓", "Along a column"),
    ("Enter or Space", "Play or select the card, or put the selected card here"),
    ("1 … 9, 0", "The same for the top of column 1 to 10"),
    ("W", "The same for the waste"),
    ("F", "Send the card to a foundation"),
    ("D", "Draw"),
    ("Esc", "Clear the selection, or close a dialog"),
    ("U or Ctrl+Z", "Undo"),
    ("Y or Ctrl+Y", "Redo"),
    ("H", "Hint; again to play it"),
    ("N", "New deal"),
    ("R", "Restart"),
    ("?", "This list"),
];

/// What a key means while no dialog is open. Single letters can be turned off, as speech input trips them.
pub fn meaning(event: &KeyboardEvent, single_keys: bool) -> Option<Msg> {
    let key = event.key().to_ascii_lowercase();
    let table = |event| Some(Msg::Table(event));
    if event.alt_key() {
        return None;
    }
    if event.ctrl_key() || event.meta_key() {
        return match key.as_str() {
            "z" if !event.shift_key() => Some(Action::Undo.into()),
            "z" | "y" => Some(Action::Redo.into()),
            _ => None,
        };
    }
    match key.as_str() {
        "arrowleft" => table(TableEvent::Walk(Stride::Left)),
        "arrowright" => table(TableEvent::Walk(Stride::Right)),
        "arrowup" => table(TableEvent::Walk(Stride::Up)),
        "arrowdown" => table(TableEvent::Walk(Stride::Down)),
        "escape" => Some(Action::Tap(Target::Felt).into()),
        _ if !single_keys => None,
        "u" => Some(Action::Undo.into()),
        "y" => Some(Action::Redo.into()),
        "h" => Some(Action::Ask(Wish::Hint).into()),
        "?" => Some(Sheet::Keys.into()),
        // A held key must not run through the stock, or through deals.
        _ if event.repeat() => None,
        "d" => Some(Action::Tap(Target::Pile(Pile::Stock)).into()),
        "w" => table(TableEvent::PressTop(Pile::Waste)),
        "f" => table(TableEvent::SendHome),
        "n" => Some(Command::NewDeal.into()),
        "r" => Some(Command::Restart.into()),
        digit => table(TableEvent::PressTop(Column::new((usize::from(digit.parse::<u8>().ok()?) + 9) % 10)?.into())),
    }
}

pub fn is_in(element: Option<impl JsCast>, selector: &str) -> bool {
    element.and_then(|element| element.dyn_into::<Element>().ok()?.closest(selector).ok()?).is_some()
}
