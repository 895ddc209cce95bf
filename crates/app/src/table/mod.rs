//! What is on the table: a game, being played or looked at, with all that is marked and said about its position.

mod hints;
mod looking;
mod moves;
mod own;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use patience_core::{DealId, History, Move, Pile, Position, Spot, Transfer};

pub use looking::{Look, Subject};
pub use own::OwnGame;

use crate::advice::{Advice, Wish};
use crate::facts::Facts;
use crate::later;
use crate::notice::{Announcement, Cue, Notice};
use crate::play::{Play, Win};
use crate::protocol::Transcript;
use crate::settings::{Settings, Switch};
use crate::time::{Millis, Stamp};

/// What lies under a finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Card(Spot),
    Pile(Pile),
    Felt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Tap(Target),
    /// The second half of a double tap.
    TapAgain(Target),
    Drop(Spot, Pile),
    /// The selected card, or else this one, to a foundation.
    SendHome(Spot),
    Undo,
    Redo,
    Finish,
    Ask(Wish),
    TakeOver,
    StopLooking,
    DismissEnding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    pub spot: Spot,
    pub destinations: Vec<Pile>,
}

/// The latest change of position, for the board to act out.
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    pub before: Position,
    /// Empty when the position did not come by going forwards.
    pub step: Vec<Move>,
}

/// The card that a legal move picks up, and the pile it goes to, unless it draws.
pub fn ends(position: &Position, legal: Move) -> Option<(Spot, Pile)> {
    match position.check(legal) {
        Ok(Transfer::Cards { from, to, count }) if from != Pile::Stock => {
            Some((Spot { pile: from, index: position.pile(from).len() - count }, to))
        }
        _ => None,
    }
}

/// How many moves come before each of the history's steps.
fn stops(history: &History<DealId>) -> Vec<usize> {
    history.stops().collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    NoMoves,
    DeadEnd,
}

pub enum Mode {
    Playing,
    Looking(Box<Look>),
}

/// What the table needs from the rest of the page during an event, and what it reports back.
pub(crate) struct Context<'a> {
    pub settings: &'a Settings,
    pub now: Stamp,
    pub advice_available: bool,
    pub cue: Option<Cue>,
    /// The first move of the step that the player made.
    pub moved_by_hand: Option<Move>,
}

pub struct Table {
    own: OwnGame,
    /// Whether the catalogue is known to have a win for the deal.
    winnable: bool,
    mode: Mode,
    advice: Advice,
    /// Counts changes of position, and goes on counting from one table to the next.
    revision: u32,
    /// The revision at which the cards were last dealt.
    dealt: u32,
    motion: Option<Rc<Motion>>,
    /// The revision that the last tap led to, if it moved a card.
    moved_by_tap: Option<u32>,
    selection: Option<Selection>,
    notice: Option<Notice>,
    ending: Option<Ending>,
    /// The player has closed the ending of this position, so it must not come back.
    dismissed: bool,
    /// With a count, so that the same words are read again.
    announcements: (u32, Vec<Announcement>),
}

impl Table {
    pub(crate) fn new(own: OwnGame, previous: Option<&Table>) -> Table {
        let mut table = Table {
            own,
            winnable: false,
            mode: Mode::Playing,
            advice: Advice::default(),
            revision: previous.map_or(0, |table| table.revision),
            dealt: 0,
            motion: None,
            moved_by_tap: None,
            selection: None,
            notice: None,
            ending: None,
            dismissed: false,
            announcements: (previous.map_or(0, |table| table.announcements.0), Vec::new()),
        };
        table.redealt();
        table
    }

    pub fn own(&self) -> &OwnGame {
        &self.own
    }

    pub fn deal(&self) -> DealId {
        self.own.play().deal
    }

    pub fn is_listed_as_winnable(&self) -> bool {
        self.winnable
    }

    pub fn look(&self) -> Option<&Look> {
        match &self.mode {
            Mode::Playing => None,
            Mode::Looking(look) => Some(look),
        }
    }

    /// The history on show.
    pub fn history(&self) -> &History<DealId> {
        self.look().map_or(self.own.history(), |look| &look.history)
    }

    pub fn position(&self) -> &Position {
        self.history().position()
    }

    /// The figures of the win on show, if it is the player's own.
    pub fn own_win(&self) -> Option<Win> {
        let is_own = self.look().is_none() && self.position().is_won() && self.own.play().win().is_some();
        is_own.then(|| self.own.score())
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn dealt(&self) -> u32 {
        self.dealt
    }

    pub fn motion(&self) -> Option<&Rc<Motion>> {
        self.motion.as_ref()
    }

    pub fn selection(&self) -> Option<&Selection> {
        self.selection.as_ref()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn announcements(&self) -> (u32, &[Announcement]) {
        (self.announcements.0, &self.announcements.1)
    }

    pub(crate) fn own_mut(&mut self) -> &mut OwnGame {
        &mut self.own
    }

    pub(crate) fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Tap(target) => self.tap(target, context),
            Action::TapAgain(target) => self.tap_again(target, context),
            Action::Drop(spot, pile) => self.drop_on(spot, pile, context),
            Action::SendHome(spot) => {
                let spot = self.selection.as_ref().map_or(spot, |selection| selection.spot);
                self.drop_on(spot, Pile::Foundation(0), context);
            }
            Action::Undo => self.undo(context),
            Action::Redo => self.redo(context),
            Action::Finish => self.finish(context),
            Action::Ask(wish) => later(|| self.ask(wish, context)),
            Action::TakeOver => later(|| self.take_over(context)),
            Action::StopLooking => later(|| self.stop_looking()),
            Action::DismissEnding => (self.ending, self.dismissed) = (None, true),
        }
    }

    /// The clock runs only while the player's own game is in view.
    pub(crate) fn count_time(&mut self, now: Millis, visible: bool) {
        self.own.count_time(now, visible && self.look().is_none());
    }

    /// Takes in a stored copy of the game; see [`OwnGame::absorb`].
    pub(crate) fn absorb(&mut self, copy: &Play, follow_news: bool) {
        if self.own.absorb(copy, follow_news) && self.look().is_none() {
            self.announce(Announcement::Deal(self.deal()));
            self.position_changed(None);
        }
    }

    pub(crate) fn learn(&mut self, facts: Facts) {
        if facts.deal == self.deal() {
            self.winnable = facts.winnable;
            facts.daily.into_iter().for_each(|day| self.own.add_day(day));
        }
    }

    /// Once the order of its stock has been on show, a game is recorded apart.
    pub(crate) fn note_stock(&mut self, settings: &Settings) {
        if settings.has(Switch::OpenStock) && !self.is_puzzle() {
            self.own.open_stock();
        }
    }

    fn transcript(&self, moves: &[Move]) -> Transcript {
        Transcript { deal: self.deal(), pack: self.own.play().pack.clone(), moves: moves.into() }
    }

    pub(crate) fn say(&mut self, notice: Notice) {
        self.announce(Announcement::Notice(notice.clone()));
        self.notice = Some(notice);
    }

    fn redealt(&mut self) {
        self.announce(Announcement::Deal(self.deal()));
        self.position_changed(None);
        self.dealt = self.revision;
    }

    fn announce(&mut self, announcement: Announcement) {
        self.announcements.1.clear();
        self.also_announce(announcement);
    }

    fn also_announce(&mut self, announcement: Announcement) {
        self.announcements.0 = self.announcements.0.wrapping_add(1);
        self.announcements.1.push(announcement);
    }
}
