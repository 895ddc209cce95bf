//! Joins the state to the library: opens games, and saves whatever the reducer changed.

mod dealer;
mod opening;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use patience_core::{Deal, Game};
use rand::rngs::SmallRng;

use crate::model::play::{Attempt, Play};
use crate::model::records::Record;
use crate::model::settings::Settings;
use crate::model::state::{Action, Alert, Offer, State};
use crate::model::{Day, Id, Now, link};
use crate::store::{Library, Listing};

/// What needs stored data or chance, and so cannot be the reducer's.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Follow the address bar. A tab remembers its own save across reloads, Back and Forward.
    Navigate {
        address: String,
        save: Option<Id>,
    },
    /// The text of the seed box.
    Enter(String),
    NewDeal,
    Daily(Game, Day),
    Switch(Game),
    Restart,
    PreviousGame,
    Resume(Id),
    Remove(Id),
    /// A file's contents, or why they could not be had.
    Import(Result<Rc<[u8]>, &'static str>),
    Show(Option<Sheet>),
    /// The page came into view, or left it.
    Visible(bool),
}

/// A dialog.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    Games,
    Rules,
    Advice,
    Waste,
    Settings,
    Keys,
    Records {
        game: Game,
        months_ago: u32,
    },
    Recent,
    Backup,
    /// Text to copy by hand.
    Link(String),
}

/// What the open dialog shows beyond the state.
#[derive(Default)]
pub struct SheetData {
    pub records: Vec<Record>,
    pub recent: Vec<Listing>,
    /// The outcome of the seed box or of an import.
    pub message: Option<String>,
}

/// What is stored of the state, to tell when it has changed.
#[derive(Clone, PartialEq)]
struct Stored {
    revision: u32,
    attempt: Attempt,
    settings: Settings,
}

pub struct Session {
    pub state: State,
    pub sheet: Option<Sheet>,
    pub sheet_data: SheetData,
    library: Library,
    rng: SmallRng,
    previous: Option<Play>,
    stored: Stored,
    /// The address of a position link, and the revision for which it is true.
    linked: Option<(u32, String)>,
}

impl Session {
    pub fn new(mut library: Library, rng: SmallRng, address: &str, save: Option<Id>, now: Now) -> Session {
        let settings = library.settings();
        let state = State::new(opening::placeholder(), settings);
        let stored = Stored::of(&state);
        let mut session = Session {
            state,
            sheet: None,
            sheet_data: SheetData::default(),
            library,
            rng,
            previous: None,
            stored,
            linked: None,
        };
        session.run(Command::Navigate { address: address.into(), save }, now);
        session
    }

    pub fn act(&mut self, action: Action, now: Now) {
        self.state.reduce(action, now.ms);
        self.store_changes(now);
    }

    pub fn run(&mut self, command: Command, now: Now) {
        match command {
            Command::Navigate { address, save } => self.navigate(&address, save, now),
            Command::Enter(text) => self.enter(&text, now),
            Command::NewDeal => {
                let deal = self.next_deal(self.deal().game);
                let play = self.fresh(deal, now);
                self.replace_game(play, "New deal.", now);
            }
            Command::Restart => {
                let id = self.new_id();
                let play = self.state.play.restarted(id, now.ms);
                self.replace_game(play, "Restarted.", now);
            }
            Command::Daily(game, day) => self.open_daily(game, day, now),
            Command::Switch(game) => {
                let play = self.current_or_new(game, now);
                self.open(play, now);
                self.sheet = Some(Sheet::Games);
            }
            Command::PreviousGame => {
                if let Some(play) = self.previous.take() {
                    let play = self.library.load(play.id).unwrap_or(play);
                    self.open(play, now);
                }
            }
            Command::Resume(id) => match self.library.load(id) {
                Some(play) => self.open(play, now),
                None => self.show(None),
            },
            Command::Remove(id) => {
                self.library.remove(id);
                self.show(Some(Sheet::Recent));
            }
            Command::Import(file) => {
                let outcome = file.map_err(String::from).and_then(|file| self.library.import(&file));
                self.catch_up(now);
                self.show(Some(Sheet::Backup));
                self.sheet_data.message = Some(outcome.unwrap_or_else(|fault| fault + " Nothing was changed."));
            }
            Command::Show(sheet) => self.show(sheet),
            Command::Visible(visible) => {
                self.store_clock(now);
                self.catch_up(now);
                self.state.reduce(Action::Visible(visible), now.ms);
            }
        }
        self.store_changes(now);
    }

    pub fn deal(&self) -> Deal {
        self.state.play.deal()
    }

    /// What the address bar should show.
    pub fn address(&self) -> String {
        let linked = self.linked.as_ref().filter(|(revision, _)| *revision == self.state.revision);
        linked.map_or_else(|| link::to_deal(self.deal()), |(_, address)| address.clone())
    }

    pub fn export(&mut self, now: Now) -> String {
        self.store_clock(now);
        self.library.export()
    }

    fn show(&mut self, sheet: Option<Sheet>) {
        self.sheet_data = SheetData::default();
        match sheet {
            Some(Sheet::Records { game, .. }) => {
                self.sheet_data.records = self.library.records();
                self.sheet_data.records.retain(|record| record.game == game);
            }
            Some(Sheet::Recent) => self.sheet_data.recent = self.library.recent(),
            _ => {}
        }
        self.sheet = sheet;
    }

    /// Puts a game on the table. The one that was there stays saved.
    fn open(&mut self, play: Play, now: Now) {
        if play.id != self.state.play.id {
            self.store_clock(now);
        }
        self.library.hold(play.id);
        let previous = self.state.begin(play, now.ms);
        // After two presses of New deal, the game to take back is still the one that was played.
        if previous.history.steps().next().is_some() || self.previous.is_none() {
            self.previous = Some(previous).filter(|_| self.state.dealt > 1);
        }
        self.show(None);
    }

    fn replace_game(&mut self, play: Play, remark: &str, now: Now) {
        self.open(play, now);
        self.state.say(remark.into(), Some(Offer::PreviousGame));
    }

    /// Takes over what another tab, or an import, has stored meanwhile.
    fn catch_up(&mut self, now: Now) {
        self.state.settings = self.library.settings();
        if self.library.changed_elsewhere(self.state.play.id)
            && let Some(play) = self.library.load(self.state.play.id)
        {
            self.library.hold(play.id);
            if (&play.history, play.attempt) != (self.state.history(), self.state.play.attempt) {
                self.state.begin(play, now.ms);
            }
        }
        self.stored = Stored::of(&self.state);
    }

    /// Time alone is no reason to write over another tab's moves.
    fn store_clock(&mut self, now: Now) {
        if self.state.play.clock.is_running() && !self.library.changed_elsewhere(self.state.play.id) {
            self.library.store(&self.state.play, now.ms);
        }
    }

    fn store_changes(&mut self, now: Now) {
        let current = Stored::of(&self.state);
        if current.settings != self.stored.settings {
            self.library.store_settings(&current.settings);
        }
        if (current.revision, current.attempt) != (self.stored.revision, self.stored.attempt) {
            // Two tabs have played on from one game: both continuations are kept.
            if self.library.changed_elsewhere(self.state.play.id) {
                self.state.play.id = self.new_id();
            }
            self.library.store(&self.state.play, now.ms);
        }
        self.stored = current;
        for fault in self.library.take_faults() {
            self.alert(fault.message().into(), now);
        }
    }

    fn alert(&mut self, text: String, now: Now) {
        self.state.reduce(Action::Alert(Alert { text, offer: None }), now.ms);
    }
}

impl Stored {
    fn of(state: &State) -> Stored {
        Stored { revision: state.revision, attempt: state.play.attempt, settings: state.settings.clone() }
    }
}
