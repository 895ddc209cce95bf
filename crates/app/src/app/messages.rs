//! What goes into the app, and what comes out.

use patience_core::{DealId, Game};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::advice::Wish;
use crate::appearance::Appearance;
use crate::facts::Facts;
use crate::navigation::Entry;
use crate::notice::{Alert, Cue};
use crate::play::{LineId, Win};
use crate::protocol::{Answer, Question};
use crate::settings::{Level, Switch};
use crate::study::Direction;
use crate::table::Action;
use crate::time::{Day, Stamp};
use crate::{Batch, StorageFault};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Act(Action),
    Run(Command),
    /// Undoes New deal.
    TakeBack(DealId),
    NextTip,
    SkipGuide,
    Alert(Alert),
    Dismiss(Alert),
    LinkCopied,
    RetryDownload,
    CancelDownload,

    /// Back, Forward, or an edit of the address's fragment.
    Navigated {
        address: String,
        entry: Option<Entry>,
    },
    /// The page came into view, or left it.
    Visible(bool),
    /// Some seconds have passed, which a crash should not lose.
    Heartbeat,
    Advised(Answer),
    AdviceAvailable(bool),
    /// The answer to [`Effect::Load`].
    Loaded(Option<DealId>, Result<Batch, StorageFault>),
    /// The answer to [`Effect::Save`]: what is now stored of the same games.
    Saved(Result<Batch, StorageFault>),
    /// The answer to [`Effect::LookUp`].
    LookedUp(Facts),
    /// Games that were found outside the database, and belong in it.
    Found(Batch),
    /// The answer to [`Effect::Download`], if the file came.
    Downloaded(DealId, Option<Vec<u8>>),
}

/// What a player asks of the page as a whole. The dialogs send these, so they can be serialised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Show(Option<Dialog>),
    /// A link, or a seed of the rule set on the table.
    Open(String),
    Resume(#[serde(with = "crate::protocol::deal_id")] DealId, Option<LineId>),
    NewDeal,
    Daily(#[serde(with = "crate::protocol::deal_id")] DealId, Day),
    Switch(#[serde(with = "As::<DisplayFromStr>")] Game),
    Restart,
    Undo,
    Ask(Wish),
    TakeOver,
    StopLooking,
    /// Of the game on the table, or of the one that is opening.
    Review,
    Puzzle(#[serde(with = "crate::protocol::deal_id")] DealId),
    Direct(Direction),
    Share(Shareable),
    Flip(Switch),
    Choose(Level),
    Dress(Appearance),
    RepeatGuide,
    /// Takes a game off the list of recent ones, or puts it back.
    SetRemoved(#[serde(with = "crate::protocol::deal_id")] DealId, bool),
    /// Leaves earlier games out of a rule set's records. Without a time, all games until now.
    CountFrom(#[serde(with = "As::<DisplayFromStr>")] Game, Option<Stamp>),
    /// The database has been changed from outside.
    CatchUp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dialog {
    Menu,
    Games,
    Today,
    Puzzles,
    Rules,
    Advice,
    Waste,
    Stock,
    Settings,
    Keys,
    Paused,
    Records,
    Recent,
    Backup,
    /// Text to copy by hand.
    Link(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shareable {
    Deal,
    Position,
    Result,
    Replay,
}

/// A win to tell a friend of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feat {
    pub win: Win,
    pub open_stock: bool,
    /// The day on which it was the daily deal.
    pub day: Option<Day>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Read the profile, and this deal's game if there is one.
    Load(Option<DealId>),
    /// Merge into the database, all or nothing. There is one at a time.
    Save(Batch),
    /// Note at once what the database has yet to confirm, in case the page is closed first.
    Journal(Option<Batch>),
    /// Fetch the file of the catalogue that has an arranged deal's cards.
    Download {
        deal: DealId,
        file: String,
    },
    /// Find the [`Facts`] of a deal.
    LookUp(DealId),
    Address {
        address: String,
        entry: Entry,
        push: bool,
    },
    Back,
    /// Replaces what the worker was asked before.
    Ask(Question),
    /// Start the worker, if it is not running.
    StartWorker,
    Sound(Cue),
    Vibrate(Cue),
    /// Whether the screen is to be kept from dimming.
    KeepAwake(bool),
    Share {
        deal: DealId,
        address: String,
        result: Option<Feat>,
    },
}
