//! The reducer's part for hints, the way back and playback.

use patience_core::Move;
use patience_protocol::{Answer, Finding};

use super::coach::{Outlook, Wish};
use super::settings::Switch;
use super::state::{Control, Ending, Motion, Offer, Playback, Pointer, State};
use super::{Millis, words};

pub const UNAVAILABLE: &str = "Advice is unavailable: the solver could not run. You can play on.";
pub const LOST: &str = "This game can no longer be won.";
const FASTEST: u32 = 8;

impl Playback {
    pub fn new(replay: bool) -> Playback {
        Playback { replay, paused: false, speed: 1 }
    }

    pub fn pause_ms(self) -> u32 {
        800 / self.speed
    }
}

impl State {
    pub(super) fn ask(&mut self, wish: Wish, now: Millis) {
        self.playback = None;
        if let (Wish::Hint, Some(Pointer::Hint(hint))) = (wish, self.pointer) {
            return self.make(vec![hint], now);
        }
        self.clear_marks();
        if self.play.is_won() {
            return self.say("The game is won.".into(), None);
        }
        self.coach.wish = Some(wish);
        self.grant_wish();
    }

    /// Answers the player's wish if enough is known, and else leaves it waiting.
    fn grant_wish(&mut self) {
        let Some(wish) = self.coach.wish.take() else { return };
        let way_back = Some(Offer::WayBack).filter(|_| !self.history().played().is_empty());
        match (wish, self.coach.outlook.clone()) {
            (Wish::Hint, Outlook::Winnable(line)) => self.hint(line.first().copied(), "Press again to", None),
            (Wish::Watch, Outlook::Winnable(_)) => {
                self.play.attempt.helped = true;
                (self.playback, self.remark) = (Some(Playback::new(false)), None);
            }
            (Wish::WayBack, Outlook::Winnable(_)) => {
                self.say("No need to go back: this can still be won.".into(), None)
            }
            (Wish::Hint, Outlook::Lost(guess)) => self.hint(guess, "No win is left. A guess:", way_back),
            (Wish::Hint, Outlook::Unsure(guess)) => self.hint(guess, "No win is known. A guess:", None),
            (Wish::Watch, Outlook::Lost(_) | Outlook::Unsure(_)) => {
                self.say("No win is known from here, so there is no solution to watch.".into(), way_back);
            }
            _ if self.coach.unavailable => self.say(UNAVAILABLE.into(), None),
            _ => {
                self.say("Looking for a win…".into(), None);
                self.coach.wish = Some(wish);
            }
        }
    }

    fn hint(&mut self, hint: Option<Move>, lead: &str, offer: Option<Offer>) {
        let Some(hint) = hint else {
            return self.say("No move leads anywhere new.".into(), Some(Offer::WayBack));
        };
        self.play.attempt.helped = true;
        self.say(format!("{lead} {}.", words::visible_advice(self.position(), hint)), offer);
        self.speak(format!("{lead} {}.", words::advice(self.position(), hint)));
        self.pointer = Some(Pointer::Hint(hint));
    }

    pub(super) fn advised(&mut self, answer: Answer) {
        if !self.coach.is_current(answer.ticket) {
            return;
        }
        let going_back = self.coach.wish == Some(Wish::WayBack);
        match answer.finding {
            Finding::Won { line } => self.coach.outlook = Outlook::Winnable(line),
            Finding::Unsure { guess } => self.coach.outlook = Outlook::Unsure(guess),
            Finding::Lost { dead_end, guess } => {
                self.coach.outlook = Outlook::Lost(guess);
                if dead_end && self.ending.is_none() {
                    self.end(Some(Ending::DeadEnd));
                } else if self.warns_of_loss() && self.ending.is_none() {
                    self.speak(format!("{} {LOST}", self.spoken.1));
                }
            }
            Finding::WayBack { played, mistake, line } if going_back => self.go_back(played, mistake, line),
            Finding::NoWayBack if going_back => {
                self.coach.wish = None;
                self.say("No win is known from any position of this game.".into(), None);
            }
            Finding::WayBack { .. } | Finding::NoWayBack => {}
        }
        self.grant_wish();
    }

    fn go_back(&mut self, played: usize, mistake: bool, line: Vec<Move>) {
        let distance = self.history().played().len().saturating_sub(played);
        if distance > 0 {
            let before = self.position().clone();
            self.play.history.seek(played);
            self.play.attempt.helped = true;
            self.position_changed(Some(Motion { before, step: Vec::new() }));
            let verdict = match (mistake, self.history().undone().first() == Some(&Move::Draw)) {
                (true, true) => "Drawing here was the mistake",
                (true, false) => "The marked move was the mistake",
                (false, true) => "You drew here, and after that no win is known",
                (false, false) => "After the marked move, no win is known",
            };
            self.say(format!("Back {}, where it is winnable. {verdict}.", words::count(distance, "move")), None);
            if let Some(&next) = self.history().undone().first() {
                self.speak(format!("{} It was: {}.", self.spoken.1, words::advice(self.position(), next)));
                self.pointer = Some(Pointer::Played(next));
            }
        }
        self.coach.outlook = Outlook::Winnable(line);
    }

    pub(super) fn set_advice_available(&mut self, available: bool) {
        let was_available = !std::mem::replace(&mut self.coach.unavailable, !available);
        if was_available && !available && self.remark.is_none() && self.settings.has(Switch::Indicator) {
            self.say(UNAVAILABLE.into(), None);
        }
        self.grant_wish();
    }

    pub fn warns_of_loss(&self) -> bool {
        matches!(self.coach.outlook, Outlook::Lost(_)) && self.settings.has(Switch::Indicator)
    }

    pub(super) fn control_playback(&mut self, control: Control) {
        let Some(playback) = &mut self.playback else { return };
        match control {
            Control::PlayOrPause => playback.paused = !playback.paused,
            Control::NextSpeed => playback.speed = if playback.speed < FASTEST { playback.speed * 2 } else { 1 },
            Control::TakeOver => self.playback = None,
            Control::Tick if playback.paused => {}
            Control::Tick | Control::Step => {
                playback.paused = control == Control::Step;
                match (playback.replay, self.coach.line()) {
                    (true, _) if !self.history().undone().is_empty() => self.redo(),
                    (false, Some(&[next, ..])) => self.advance(vec![next]),
                    _ => self.playback = None,
                }
            }
        }
    }
}
