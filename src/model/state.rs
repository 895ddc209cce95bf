//! The page's state and its one reducer.

use std::rc::Rc;

use patience_core::{Card, History, Move, Pile, Position, Spot};
use patience_protocol::{Answer, Task};

use super::coach::{Coach, Wish};
use super::guide::Tip;
use super::play::Play;
use super::settings::{Level, Settings, Switch};
use super::{Millis, words};

const MOVES_BEFORE_LAST_TIP: usize = 5;

/// What lies under a finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Card(Spot),
    Pile(Pile),
    Felt,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Tap(Target),
    Drop(Spot, Pile),
    /// The selected card, or else this one, to a foundation.
    SendHome(Spot),
    Undo,
    Redo,
    Finish,
    Ask(Wish),
    Advised(Answer),
    AdviceAvailable(bool),
    Playback(Control),
    Flip(Switch),
    Choose(Level),
    NextTip,
    SkipGuide,
    RepeatGuide,
    Say(String),
    Alert(Alert),
    DismissAlert(usize),
    DismissEnding,
    Visible(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The pause between two moves is over.
    Tick,
    Step,
    PlayOrPause,
    NextSpeed,
    TakeOver,
}

/// The solution, or the moves of a replay link, playing themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    pub replay: bool,
    pub paused: bool,
    pub speed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub spot: Spot,
    pub destinations: Vec<Pile>,
}

/// A move that is pointed out on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Hint(Move),
    /// The move that the player made here before going back.
    Played(Move),
}

/// The latest change of position, for the table to act out.
#[derive(Debug)]
pub struct Motion {
    pub before: Position,
    /// Empty when the position did not come by going forwards.
    pub step: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    NoMoves,
    DeadEnd,
}

/// A button beside a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    PreviousGame,
    WayBack,
    Reload,
}

/// A short message that lasts until the player next acts.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub text: String,
    pub offer: Option<Offer>,
}

/// A message that lasts until it is dismissed.
#[derive(Clone, Debug, PartialEq)]
pub struct Alert {
    pub text: String,
    pub offer: Option<Offer>,
}

/// An occasion for sound and vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Home,
    Refusal,
    Win,
}

pub struct State {
    pub play: Play,
    pub settings: Settings,
    pub coach: Coach,
    pub visible: bool,
    /// Counts the games put on the table.
    pub dealt: u32,
    /// Counts changes of position.
    pub revision: u32,
    pub motion: Option<Rc<Motion>>,
    pub selection: Option<Selection>,
    pub pointer: Option<Pointer>,
    /// The card of a refused move.
    pub refused: Option<Card>,
    pub playback: Option<Playback>,
    pub ending: Option<Ending>,
    pub remark: Option<Remark>,
    pub alerts: Vec<Alert>,
    /// For screen readers, with a count so that the same words are read again.
    pub spoken: (u32, String),
    pub cue: Option<Cue>,
}

impl State {
    pub fn new(play: Play, settings: Settings) -> State {
        State {
            play,
            settings,
            coach: Coach::default(),
            visible: true,
            dealt: 0,
            revision: 0,
            motion: None,
            selection: None,
            pointer: None,
            refused: None,
            playback: None,
            ending: None,
            remark: None,
            alerts: Vec::new(),
            spoken: (0, String::new()),
            cue: None,
        }
    }

    pub fn history(&self) -> &History {
        &self.play.history
    }

    pub fn position(&self) -> &Position {
        self.history().position()
    }

    /// Puts a game on the table, and gives back the one that was there with its clock stopped.
    pub fn begin(&mut self, play: Play, now: Millis) -> Play {
        let mut previous = std::mem::replace(&mut self.play, play);
        previous.clock.run(false, now);
        self.dealt += 1;
        self.playback = None;
        self.speak(words::deal(self.play.deal()));
        self.position_changed(None);
        self.run_clock(now);
        previous
    }

    pub fn reduce(&mut self, action: Action, now: Millis) {
        match action {
            Action::Tap(target) => self.tap(target, now),
            Action::Drop(spot, pile) => self.drop_on(spot, pile, now),
            Action::SendHome(spot) => {
                let spot = self.selection.as_ref().map_or(spot, |selection| selection.spot);
                self.drop_on(spot, Pile::Foundation(0), now);
            }
            Action::Undo => self.undo(),
            Action::Redo => {
                self.playback = None;
                self.redo();
            }
            Action::Finish => self.finish(now),
            Action::Ask(wish) => self.ask(wish, now),
            Action::Advised(answer) => self.advised(answer),
            Action::AdviceAvailable(available) => self.set_advice_available(available),
            Action::Playback(control) => self.control_playback(control),
            Action::Flip(switch) => {
                self.settings.flip(switch);
                self.settings.changed = now;
            }
            Action::Choose(level) => (self.settings.level, self.settings.changed) = (level, now),
            Action::NextTip => self.settings.tips_seen = self.settings.tips_seen.saturating_add(1),
            Action::SkipGuide => self.settings.tips_seen = Tip::SolverSeesStock as u8,
            Action::RepeatGuide => (self.settings.tips_seen, self.remark) = (0, None),
            Action::Say(text) => self.say(text, None),
            Action::Alert(alert) if self.alerts.contains(&alert) => {}
            Action::Alert(alert) => self.alerts.push(alert),
            Action::DismissAlert(index) if index < self.alerts.len() => drop(self.alerts.remove(index)),
            Action::DismissAlert(_) => {}
            Action::DismissEnding => self.ending = None,
            Action::Visible(visible) => self.visible = visible,
        }
        self.run_clock(now);
    }

    fn run_clock(&mut self, now: Millis) {
        let under_way = self.play.attempt.started.is_some() && !self.play.is_won();
        self.play.clock.run(under_way && self.visible, now);
    }

    pub fn say(&mut self, text: String, offer: Option<Offer>) {
        self.speak(text.clone());
        self.remark = Some(Remark { text, offer });
    }

    pub(super) fn speak(&mut self, text: String) {
        self.spoken = (self.spoken.0.wrapping_add(1), text);
    }

    /// The tip on show. It gives way to anything else that the page has to say.
    pub fn tip(&self) -> Option<Tip> {
        let quiet = self.remark.is_none() && self.playback.is_none() && self.ending.is_none() && !self.warns_of_loss();
        // The last tip waits for the game to get going, so that skipping the guide does clear the line.
        let under_way = self.history().played().len() >= MOVES_BEFORE_LAST_TIP;
        let uses_solver = self.settings.has(Switch::Indicator) && under_way || self.play.attempt.helped;
        Tip::after(self.settings.tips_seen).filter(|&tip| quiet && (tip != Tip::SolverSeesStock || uses_solver))
    }

    /// What the worker should be doing now, and the ticket of the position.
    pub fn task(&self) -> (u32, Task) {
        let (ticket, task) = self.coach.task(self.settings.has(Switch::Indicator) && !self.play.is_won());
        (ticket, if self.visible { task } else { Task::Rest })
    }
}
