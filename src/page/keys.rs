//! The keys for the page as a whole. The board has its own.

use patience_app::advice::Wish;
use patience_app::input::{Action, key};
use patience_app::layout::Target;
use patience_app::settings::Switch;
use patience_app::{App, Command, Dialog, Event};
use patience_core::Pile;
use web_sys::KeyboardEvent;

/// What a key means. Single letters can be turned off, as speech input trips them.
pub fn meaning(event: &KeyboardEvent, app: &App) -> Option<Event> {
    let key = key::name(&event.key(), &event.code());
    Some(match (key.as_str(), event.ctrl_key() || event.meta_key()) {
        _ if event.alt_key() => return None,
        ("p" | "enter", false) if app.dialog() == Some(&Dialog::Paused) && !event.repeat() => {
            (key == "enter" || app.settings().has(Switch::Shortcuts)).then_some(Event::Run(Command::Show(None)))?
        }
        _ if app.dialog().is_some() => return None,
        ("z", true) if !event.shift_key() => Event::Act(Action::Undo),
        ("z" | "y", true) => Event::Act(Action::Redo),
        (_, true) => return None,
        ("escape", _) if app.table()?.ending().is_some() => Event::Act(Action::DismissEnding),
        ("escape", _) => Event::Act(Action::Tap(Target::Felt)),
        _ if !app.settings().has(Switch::Shortcuts) => return None,
        ("u", _) => Event::Act(Action::Undo),
        ("y", _) => Event::Act(Action::Redo),
        ("h", _) => Event::Act(Action::Ask(Wish::Hint)),
        ("?", _) => Event::Run(Command::Show(Some(Dialog::Keys))),
        // A held key must not run through the stock, or through deals.
        _ if event.repeat() => return None,
        ("d", _) => Event::Act(Action::Tap(Target::Pile(Pile::Stock))),
        ("p", _) => Event::Run(Command::Show(Some(Dialog::Paused))),
        ("s", _) => Event::Run(Command::Show(Some(Dialog::Stock))),
        ("n", _) => Event::Run(Command::NewDeal),
        ("r", _) => Event::Run(Command::Restart),
        _ => return None,
    })
}
