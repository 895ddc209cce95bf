//! What goes into the app, and what comes out.

use patience_coach::Theme;
use patience_core::{DealId, Game};

use crate::advice::Wish;
use crate::input::Action;
use crate::navigation::{HistoryEntry, Visit};
use crate::notice::{Alert, Cue};
use crate::play::{LineId, Play, Win};
use crate::protocol::{Answer, Question, ReviewQuestion, Reviewed, Transcript};
use crate::records::drills::DrillId;
use crate::settings::{Change, Level};
use crate::study::Control;
use crate::table::ClockNews;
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
        entry: Option<HistoryEntry>,
    },
    /// The page came into view, or left it.
    Visible(bool),
    /// Some seconds have passed, which a crash should not lose.
    Heartbeat,
    Advised(Answer),
    AdviceAvailable(bool),
    /// The answer to [`Effect::Pace`]: the cards that the fair player got home.
    Paced(DealId, u8),
    /// News of the review with this ticket; none if its worker has failed.
    Reviewed(u32, Option<Reviewed>),
    /// The answer to [`Effect::Load`].
    Loaded(Option<DealId>, Result<Batch, StorageFault>),
    /// The answer to [`Effect::LoadRecent`].
    Recent(Vec<Play>),
    /// The answer to [`Effect::Save`]: what is now stored of the same games.
    Saved(Result<Batch, StorageFault>),
    /// From another tab.
    Heard(ClockNews),
    /// Games that were found outside the database, and belong in it.
    Found(Batch),
    /// The answer to [`Effect::Download`], if the file came.
    Downloaded(DealId, Option<Vec<u8>>),
}

/// What a player asks of the page as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Show(Option<Dialog>),
    /// A link, or a seed of the rule set on the table.
    Open(String),
    Resume(DealId, Option<LineId>),
    NewDeal,
    Daily(DealId, Day),
    Switch(Game),
    Restart,
    Undo,
    Ask(Wish),
    TakeOver,
    StopLooking,
    /// Of the game on the table, or of the one that is opening.
    Review,
    /// With the day that the calendar has chosen it for.
    Puzzle(DealId, Option<Day>),
    /// A puzzle, with the theme that the next is to have too.
    Practise(DealId, Option<Theme>),
    /// Opens the first, and leads on to the others.
    Drills(Vec<DrillId>),
    /// Shows a drill's mistake as it was made.
    Example(DrillId),
    Control(Control),
    Finish,
    Share(Shareable),
    Set(Change),
    /// Sets the level, and deals at it unless a game is under way.
    Choose(Level),
    RepeatGuide,
    /// Takes a game off the list of recent ones, or puts it back.
    SetRemoved(DealId, bool),
    /// Leaves games out of the records, each as it stood at its stamp; or with no stamp, counts them again.
    Reset(Vec<(DealId, Option<Stamp>)>),
    /// A file has been merged into the database.
    Imported,
    /// The database has been changed from outside.
    CatchUp,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Games,
    Today,
    Puzzles,
    Lessons,
    Rules,
    Advice,
    Waste,
    Stock,
    Settings,
    Keys,
    Paused,
    Records,
    Progress,
    Recent,
    /// With whether to export at once.
    Backup(bool),
    /// Text to copy by hand.
    Link(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The day on which it was the daily deal.
    pub day: Option<Day>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Read the profile, and this deal's game if there is one.
    Load(Option<DealId>),
    /// Read the [latest games](crate::CATCHES_UP_WITH) of each list.
    LoadRecent,
    /// Merge into the database, all or nothing. There is one at a time.
    Save(Batch),
    /// Note at once what the database has yet to confirm, in case the page is closed first.
    Journal(Option<Batch>),
    /// Fetch the file of the catalogue that has an arranged deal's cards, or a deal's puzzle.
    Download {
        deal: DealId,
        file: String,
    },
    /// Tell the other tabs.
    Tell(ClockNews),
    Visit(Visit),
    Back,
    /// Replaces what the adviser was asked before.
    Ask(Question),
    /// The same for the reviewer, which is started for its first question and stopped if there is none.
    Review(Option<ReviewQuestion>),
    /// Have the fair player play this deal, when the adviser has time.
    Pace(Transcript),
    /// Start the adviser, if it is not running.
    StartAdviser,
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
