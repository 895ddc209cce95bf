//! Draws the state, and turns gestures and keys into messages. No rules live here.

mod app;
mod bars;
mod card;
mod keys;
mod panels;
mod sheets;
mod strip;
mod table;
mod widgets;

use gloo::timers::callback::Timeout;
use web_sys::{File, KeyboardEvent};
use yew::Callback;

use crate::browser::worker::WorkerEvent;
use crate::model::state::Action;
use crate::session::{Command, Sheet};

#[derive(Clone)]
pub enum Msg {
    Act(Action),
    /// Closes the dialog first, so that the table shows what follows.
    CloseAnd(Action),
    Run(Command),
    Table(table::TableEvent),
    Key(KeyboardEvent),
    Worker(WorkerEvent),
    Share(Shareable),
    Export,
    Import(File),
    Reload,
    /// The clock has a new second to show.
    Tick,
}

#[derive(Clone, Copy)]
pub enum Shareable {
    Deal,
    Position,
    Result,
    Replay,
}

type Dispatch = Callback<Msg>;

/// Sends a message after a pause, unless the timer is dropped first.
fn later(ms: u32, message: Msg, dispatch: &Dispatch) -> Timeout {
    let dispatch = dispatch.clone();
    Timeout::new(ms, move || dispatch.emit(message))
}

impl From<Action> for Msg {
    fn from(action: Action) -> Msg {
        Msg::Act(action)
    }
}

impl From<Command> for Msg {
    fn from(command: Command) -> Msg {
        Msg::Run(command)
    }
}

impl From<Sheet> for Msg {
    fn from(sheet: Sheet) -> Msg {
        Msg::Run(Command::Show(Some(sheet)))
    }
}

/// Replaces the empty frame that `index.html` paints at once.
pub fn start() {
    let Some(root) = gloo::utils::document().get_element_by_id("app") else { return };
    yew::Renderer::<app::App>::with_root_and_props(root, app::Props { board: table::board_size() }).render();
}
