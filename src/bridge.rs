//! The messages between the three programs, carried by events on the window. The page owns the state: it gives
//! [`Job`]s to the services and a [`Scene`] to the dialogs, and both send it [`Report`]s.

use std::marker::PhantomData;

use gloo::utils::window;
use patience_app::advice::{Helps, Light};
use patience_app::facts::Facts;
use patience_app::notice::Cue;
use patience_app::play::LineId;
use patience_app::study::Showing;
use patience_app::time::Day;
use patience_app::{Command, Dialog, StorageFault, later};
use patience_core::{DealId, Face};
use patience_protocol::{Answer, Past, Question};
use patience_store::schema::{Deal, Document, Play, Win};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_with::{As, DisplayFromStr};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{CustomEvent, CustomEventInit};

use crate::browser::{pack, unpack};

pub const JOBS: Channel<Job> = Channel("patience-job", PhantomData);
/// `None` closes the dialog.
pub const SCENES: Channel<Option<Scene>> = Channel("patience-scene", PhantomData);
/// `None` when the page shows no ending.
pub const ENDINGS: Channel<Option<EndingScene>> = Channel("patience-ending", PhantomData);
/// The id of the element of the page's panel that the dialogs fill.
pub const ENDING_SLOT: &str = "ending";
/// `None` when nothing is being studied.
pub const DOCK_SCENES: Channel<Option<DockScene>> = Channel("patience-dock", PhantomData);
pub const REPORTS: Channel<Report> = Channel("patience-report", PhantomData);

/// The effects that the first move can do without.
#[derive(Serialize, Deserialize)]
pub enum Job {
    Load(Option<Deal>),
    Save(Document),
    LookUp(Deal),
    AskToPersist,
    Ask(Question),
    StartWorker,
    Sound(Cue),
    Vibrate(Cue),
    KeepAwake(bool),
    Share { deal: Deal, url: String, result: Option<SharedWin> },
}

#[derive(Serialize, Deserialize)]
pub struct SharedWin {
    pub win: Win,
    pub open_stock: bool,
    pub day: Option<Day>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum EndingScene {
    /// By the player. `win` has the figures of the line on the table, which may not be the game's first win.
    Won {
        win: Win,
        play: Box<Play>,
        unsaved: Box<Document>,
    },
    /// `beside_own`: the player has a game of this deal to go back to.
    Watched {
        moves: usize,
        beside_own: bool,
        helps: Helps,
    },
    Stuck {
        in_circles: bool,
        home: usize,
        cards: usize,
        past: Option<Past>,
        helps: Helps,
    },
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub dialog: Dialog,
    #[serde(with = "patience_protocol::deal_id")]
    pub deal: DealId,
    /// The line of the player's own that is on the table.
    pub line: Option<LineId>,
    pub helps: Helps,
    pub light: Light,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub waste: Vec<Face>,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub stock: Vec<Face>,
    /// The profile, and the games that the database may not have yet.
    pub unsaved: Document,
}

#[derive(Serialize, Deserialize)]
pub struct DockScene {
    pub showing: Showing,
    pub light: Light,
    /// What the strip would say, were the dock not in its place.
    pub says: Option<String>,
    pub is_in_view: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    Started(Program),
    Run(Command),
    Loaded(Option<Deal>, Result<Document, StorageFault>),
    Saved(Result<Document, StorageFault>),
    /// Old saves or a journal that the database would not take.
    Found(Document),
    SetAside,
    LookedUp(Facts),
    Advised(Answer),
    AdviceAvailable(bool),
    LinkCopied,
}

/// The two that load after the page.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Program {
    Services,
    Dialogs,
}

pub struct Channel<T>(&'static str, PhantomData<T>);

impl<T: Serialize + DeserializeOwned> Channel<T> {
    pub fn send(self, message: &T) {
        let options = CustomEventInit::new();
        options.set_detail(&pack(message));
        let _ = CustomEvent::new_with_event_init_dict(self.0, &options).map(|event| window().dispatch_event(&event));
    }

    /// For as long as the page lasts. An answer may come while its question is still being sent, so this is not
    /// gloo's listener, which cannot be re-entered.
    pub fn listen(self, receive: impl Fn(T) + 'static) {
        let listener = Closure::<dyn Fn(CustomEvent)>::new(move |event: CustomEvent| {
            later(|| unpack(event.detail())).into_iter().for_each(&receive);
        });
        let _ = window().add_event_listener_with_callback(self.0, listener.into_js_value().unchecked_ref());
    }
}
