//! The reducer's part for taps, drops, undo and redo.

use std::rc::Rc;

use patience_core::{Intent, Move, Pile, Position, Refusal, Spot, Status};

use super::settings::Switch;
use super::state::{Cue, Ending, Motion, Pointer, Selection, State, Target};
use super::{Millis, words};

/// Enough for the usual dead end, and too few to delay a tap. The worker looks further.
const DEAD_END_BUDGET: usize = 300;

impl State {
    pub(super) fn tap(&mut self, target: Target, now: Millis) {
        let (spot, pile) = match target {
            Target::Card(spot) => (Some(spot), spot.pile),
            Target::Pile(pile) => (None, pile),
            Target::Felt => return self.clear_marks(),
        };
        let selection = self.selection.take();
        self.take_over();
        match (selection, spot) {
            _ if pile == Pile::Stock => self.attempt(Intent::Draw, None, now),
            (Some(selection), _) if Some(selection.spot) == spot => self.speak("Selection cleared.".into()),
            (Some(selection), _) => self.second_tap(selection, spot, pile, now),
            (None, Some(spot)) => self.first_tap(spot, now),
            (None, None) => self.clear_marks(),
        }
    }

    fn first_tap(&mut self, spot: Spot, now: Millis) {
        match self.position().destinations(spot) {
            Ok(only) if only.len() == 1 && !self.settings.has(Switch::SelectFirst) => {
                self.attempt(Intent::Play(spot), Some(spot), now);
            }
            Ok(destinations) => self.select(Selection { spot, destinations }),
            Err(refusal) => self.refuse(refusal, Some(spot)),
        }
    }

    fn second_tap(&mut self, selection: Selection, tapped: Option<Spot>, pile: Pile, now: Millis) {
        let refusal = match self.position().resolve(Intent::Place(selection.spot, pile)) {
            Ok(moves) => return self.make(moves, now),
            Err(refusal) => refusal,
        };
        match tapped.map(|spot| (spot, self.position().destinations(spot))) {
            Some((spot, Ok(destinations))) => self.select(Selection { spot, destinations }),
            // Columns are narrow, so a near miss keeps the selection for another try.
            _ => {
                self.refuse(refusal, Some(selection.spot));
                self.selection = Some(selection);
            }
        }
    }

    fn select(&mut self, selection: Selection) {
        let card = words::card_name(self.position(), selection.spot);
        let piles: Vec<_> = selection.destinations.iter().map(|&pile| words::pile(self.position(), pile)).collect();
        self.say(format!("The {card} can go to {}.", piles.join(" or ")), None);
        self.selection = Some(selection);
    }

    pub(super) fn drop_on(&mut self, spot: Spot, pile: Pile, now: Millis) {
        self.selection = None;
        self.take_over();
        self.attempt(Intent::Place(spot, pile), Some(spot), now);
    }

    fn attempt(&mut self, intent: Intent, held: Option<Spot>, now: Millis) {
        match self.position().resolve(intent) {
            Ok(moves) => self.make(moves, now),
            Err(refusal) => self.refuse(refusal, held),
        }
    }

    fn refuse(&mut self, refusal: Refusal, held: Option<Spot>) {
        self.refused = held.and_then(|spot| self.position().card(spot));
        self.pointer = None;
        self.cue = Some(Cue::Refusal);
        self.say(format!("{refusal}."), None);
    }

    pub(super) fn finish(&mut self, now: Millis) {
        if let Some(moves) = self.position().finishing_moves() {
            self.take_over();
            self.make(moves, now);
        }
    }

    /// Plays the player's own legal moves and their automatic follow-ups as one step.
    pub(super) fn make(&mut self, mut step: Vec<Move>, now: Millis) {
        if self.settings.has(Switch::Autoplay) {
            step.extend(self.follow_ups(&step));
        }
        if self.tip().zip(step.first()).is_some_and(|(tip, &first)| tip.is_answered_by(first)) {
            self.settings.tips_seen += 1;
        }
        self.advance(step);
        self.play.credit_move(now);
    }

    fn follow_ups(&self, step: &[Move]) -> Vec<Move> {
        let mut follow_ups = Vec::new();
        let Ok(mut position) = self.position().after(step) else { return follow_ups };
        // After a hint, stay on the winning line, so that the next hint needs no search.
        let hinted = matches!(self.pointer, Some(Pointer::Hint(hint)) if step == [hint]);
        let line = self.coach.line().filter(|_| hinted).and_then(|line| line.strip_prefix(step));
        // A card that was just taken back must not bounce home again.
        let took_back = matches!(step, [Move::TakeBack { .. }]);
        let next_safe = |position: &Position, made: usize| match line {
            Some(line) => line.get(made).copied().filter(|&next| position.is_safe_move(next)),
            None => position.safe_move().filter(|_| !took_back),
        };
        while let Some(next) = next_safe(&position, follow_ups.len())
            && position.play(next).is_ok()
        {
            follow_ups.push(next);
        }
        follow_ups
    }

    pub(super) fn advance(&mut self, step: Vec<Move>) {
        let before = self.position().clone();
        if self.play.history.play(&step).is_ok() {
            self.went_forwards(before, step);
        }
    }

    pub(super) fn redo(&mut self) {
        let (before, played) = (self.position().clone(), self.history().played().len());
        if self.play.history.redo() {
            self.went_forwards(before, self.history().played()[played..].into());
        }
    }

    fn went_forwards(&mut self, before: Position, step: Vec<Move>) {
        self.speak(words::report(&before, &step));
        self.cue = Some(match self.position().cards_home() > before.cards_home() {
            true if self.play.is_won() => Cue::Win,
            true => Cue::Home,
            false => Cue::Move,
        });
        self.position_changed(Some(Motion { before, step }));
    }

    pub(super) fn undo(&mut self) {
        self.take_over();
        let (before, played) = (self.position().clone(), self.history().played().len());
        if self.play.history.undo() {
            let undone = &self.history().undone()[..played - self.history().played().len()];
            self.speak(format!("Undone: {}", words::report(self.position(), undone)));
            self.cue = Some(Cue::Move);
            self.position_changed(Some(Motion { before, step: Vec::new() }));
        }
    }

    /// Drops whatever was about the position before.
    pub(super) fn position_changed(&mut self, motion: Option<Motion>) {
        self.revision = self.revision.wrapping_add(1);
        self.coach.moved(motion.as_ref().map(|motion| &motion.step[..]).filter(|step| !step.is_empty()));
        self.motion = motion.map(Rc::new);
        self.clear_marks();
        self.end(match self.position().status() {
            Status::Won => Some(Ending::Won),
            Status::Lost => Some(Ending::NoMoves),
            Status::Playing => self.position().is_dead_end(DEAD_END_BUDGET).then_some(Ending::DeadEnd),
        });
    }

    pub(super) fn end(&mut self, ending: Option<Ending>) {
        self.ending = ending;
        if let Some(ending) = ending {
            self.playback = None;
            self.speak(format!("{} {}.", self.spoken.1, ending.title()));
        }
    }

    pub(super) fn clear_marks(&mut self) {
        (self.selection, self.pointer, self.refused, self.remark) = (None, None, None, None);
        self.coach.wish = None;
    }

    /// Acting on the table ends a playback, and withdraws a request that is still waiting.
    fn take_over(&mut self) {
        (self.playback, self.refused, self.remark, self.coach.wish) = (None, None, None, None);
    }
}

impl Ending {
    pub fn title(self) -> &'static str {
        match self {
            Ending::Won => "Game won",
            Ending::NoMoves => "No moves left",
            Ending::DeadEnd => "Dead end",
        }
    }
}
