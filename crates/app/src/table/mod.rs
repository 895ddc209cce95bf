//! What is on the table: a game, being played or looked at, with all that is marked and said about its position.

mod clock;
mod drill;
mod goal;
mod hints;
mod looking;
mod moves;
mod own;
mod puzzle;
mod studying;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use patience_core::{DealId, History, Move, Pile, Position};

pub(crate) use clock::Claim;
use clock::Clock;
pub use clock::{ClockNews, Reading};
pub(crate) use drill::DrillRequest;
pub use looking::Look;
pub use own::OwnGame;
pub(crate) use puzzle::PuzzleRequest;

use crate::advice::Advice;
use crate::input::Action;
use crate::notice::{Announcement, Cue, Ending, Motion, Notice, Selection};
use crate::play::{End, Line, Play, Score, Win};
use crate::protocol::Transcript;
use crate::settings::{Settings, Switch};
use crate::time::Moment;

pub enum Mode {
    Playing,
    Looking(Box<Look>),
}

/// What the table needs from the rest of the page during an event, and what it reports back.
pub(crate) struct Context<'a> {
    pub settings: &'a Settings,
    pub now: Moment,
    pub advice_available: bool,
    pub cue: Option<Cue>,
    /// The first move of the step that the player made.
    pub moved_by_hand: Option<Move>,
}

pub struct Table {
    own: OwnGame,
    /// Whether the catalogue has a win for the deal.
    winnable: bool,
    mode: Mode,
    /// The moves of a link that wait for the player's consent.
    invitation: Option<History<DealId>>,
    clock: Clock,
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
            winnable: own.play().deal.shuffled().and_then(patience_catalogue::difficulty).is_some(),
            own,
            mode: Mode::Playing,
            invitation: None,
            clock: Clock::Stopped,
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
        self.own.win().filter(|_| self.look().is_none())
    }

    /// The player's own line, while the panel that ends it is open.
    pub(crate) fn ended_line(&self) -> Option<(&Line, End)> {
        let end = if self.ending.filter(|_| self.look().is_none())? == Ending::Won { End::Won } else { End::Stuck };
        Some((self.own.play().line(self.own.line()?)?, end))
    }

    /// Whether a choice of level may replace it: nothing is under way.
    pub fn is_free(&self) -> bool {
        self.look().is_none() && (self.own_win().is_some() || !self.own.play().has_moves())
    }

    /// A friend's result, until the player has one to set beside it.
    pub fn to_beat(&self) -> Option<Score> {
        self.own.play().to_beat.value.filter(|_| self.look().is_none() && !self.position().is_won())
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
        self.stop_playback();
        self.stop_showing_failure();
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
            Action::Ask(wish) => self.ask(wish, context),
            Action::TakeOver => self.take_over(context),
            Action::Accept => self.accept(),
            Action::StopLooking => self.stop_looking(),
            Action::DismissEnding => (self.ending, self.dismissed) = (None, true),
        }
    }

    /// Takes in a stored copy of the game; see [`OwnGame::absorb`].
    pub(crate) fn absorb(&mut self, copy: &Play, follow_news: bool) {
        if self.own.absorb(copy, follow_news) && self.look().is_none() {
            self.announce(Announcement::Deal(self.deal()));
            self.position_changed(None);
        }
    }

    /// Says what there is to know on sitting down at the game. `unfinished` is another that may be meant.
    pub(crate) fn greet(&mut self, unfinished: Option<DealId>) {
        let play = self.own.play();
        match self.to_beat() {
            _ if self.look().is_some() || self.notice.is_some() => {}
            _ if play.started.is_none() && play.help().any() => self.say(Notice::SeenBefore),
            Some(score) => self.say(Notice::ToBeat(score)),
            None => self.offer_unfinished(unfinished),
        }
    }

    pub(crate) fn offer_unfinished(&mut self, other: Option<DealId>) {
        if let Some(other) = other.filter(|&other| other != self.deal()) {
            self.say(Notice::Unfinished(other));
        }
    }

    /// Once the order of its stock has been on show, a game is recorded apart.
    pub(crate) fn note_stock(&mut self, settings: &Settings) {
        if settings.has(Switch::OpenStock) && !self.is_exercise() {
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
