//! Taps, drops, undo, redo and restart.

use std::rc::Rc;

use patience_core::{DealId, History, Intent, Move, Pile, Position, Refusal, Spot, Status, Step};

use super::{Context, Look, Mode, Table};
use crate::layout::Target;
use crate::notice::{Announcement, Cue, Ending, Motion, Notice, Selection};
use crate::settings::Switch;
use crate::time::Moment;

/// Enough for the usual dead end, and too few to delay a tap. The worker looks further.
const DEAD_END_BUDGET: usize = 300;

impl Table {
    pub(super) fn tap(&mut self, target: Target, context: &mut Context) {
        let (spot, pile) = match target {
            Target::Card(spot) => (Some(spot), spot.pile),
            Target::Pile(pile) => (None, pile),
            Target::Felt => return self.clear_marks(),
        };
        let (selection, revision) = (self.selection.take(), self.revision);
        self.clear_marks();
        match (selection, spot) {
            _ if pile == Pile::Stock => self.attempt(Intent::Draw, None, context),
            (Some(selection), _) if Some(selection.spot) == spot => self.announce(Announcement::SelectionCleared),
            (Some(selection), _) => self.second_tap(selection, spot, pile, context),
            (None, Some(spot)) => self.first_tap(spot, context),
            (None, None) => {}
        }
        self.moved_by_tap = Some(self.revision).filter(|&now| now != revision);
    }

    /// Where the first half of a double tap has moved a card, the second must not play the next one.
    pub(super) fn tap_again(&mut self, target: Target, context: &mut Context) {
        let is_harmless = target == Target::Pile(Pile::Stock) || context.settings.has(Switch::SelectFirst);
        if is_harmless || self.moved_by_tap != Some(self.revision) {
            self.tap(target, context);
        }
    }

    fn first_tap(&mut self, spot: Spot, context: &mut Context) {
        let only = |piles: &[Pile]| piles.first().copied().filter(|_| piles.len() == 1);
        let destinations = self.position().destinations(spot);
        let obvious = self.position().safe_home(spot).or(destinations.as_deref().ok().and_then(only));
        if let Some(pile) = obvious.filter(|_| !context.settings.has(Switch::SelectFirst)) {
            return self.attempt(Intent::Place(spot, pile), Some(spot), context);
        }
        match destinations {
            Ok(destinations) => self.select(Selection { spot, destinations }),
            Err(refusal) => self.refuse(refusal, Some(spot), context),
        }
    }

    fn second_tap(&mut self, selection: Selection, tapped: Option<Spot>, pile: Pile, context: &mut Context) {
        let refusal = match self.position().resolve(Intent::Place(selection.spot, pile)) {
            Ok(moves) => return self.make(moves, context),
            Err(refusal) => refusal,
        };
        match tapped.map(|spot| (spot, self.position().destinations(spot))) {
            Some((spot, Ok(destinations))) => self.select(Selection { spot, destinations }),
            // Columns are narrow, so a near miss keeps the selection for another try.
            _ => {
                self.refuse(refusal, Some(selection.spot), context);
                self.selection = Some(selection);
            }
        }
    }

    fn select(&mut self, selection: Selection) {
        self.say(Notice::Choose(selection.clone()));
        self.selection = Some(selection);
    }

    pub(super) fn drop_on(&mut self, spot: Spot, pile: Pile, context: &mut Context) {
        self.clear_marks();
        self.attempt(Intent::Place(spot, pile), Some(spot), context);
    }

    fn attempt(&mut self, intent: Intent, held: Option<Spot>, context: &mut Context) {
        match self.position().resolve(intent) {
            Ok(moves) => self.make(moves, context),
            Err(refusal) => self.refuse(refusal, held, context),
        }
    }

    fn refuse(&mut self, refusal: Refusal, held: Option<Spot>, context: &mut Context) {
        context.cue = Some(Cue::Refusal);
        self.say(Notice::Refused { refusal, card: held.and_then(|spot| self.position().card(spot)) });
    }

    /// The page chooses these moves, so only the first stands for the gesture.
    pub(super) fn finish(&mut self, context: &mut Context) {
        if let Some(moves) = self.position().finishing_moves() {
            self.play(Step::from_moves(&moves), context);
        }
    }

    /// Plays the player's own legal gesture and its automatic follow-ups as one step.
    pub(super) fn make(&mut self, gesture: Vec<Move>, context: &mut Context) {
        let automatic = if context.settings.has(Switch::Autoplay) { self.follow_ups(&gesture) } else { Vec::new() };
        self.play(Step { gesture, automatic }, context);
    }

    fn play(&mut self, step: Step, context: &mut Context) {
        if self.look().is_some_and(Look::move_takes_over) {
            self.take_over(context);
        }
        let (before, comparison) = (self.position().clone(), self.own.play().cards_home.comparison());
        let made = match &mut self.mode {
            Mode::Playing => self.own.make(&step, context.now),
            Mode::Looking(look) => look.play(&step),
        };
        if made {
            context.moved_by_hand = step.gesture.first().copied();
            self.went_forwards(Motion { before, step: step.moves() }, context);
            self.cheer(comparison);
        }
    }

    fn follow_ups(&self, step: &[Move]) -> Vec<Move> {
        let mut follow_ups = Vec::new();
        let Ok(mut position) = self.position().after(step) else { return follow_ups };
        // After a hint, stay on the winning line, so that the next hint needs no search.
        let hinted = self.hint() == Some(step);
        let line = self.advice.line().filter(|_| hinted).and_then(|line| line.strip_prefix(step));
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

    /// Goes back or forwards in whichever history is on show.
    pub(super) fn travel(&mut self, context: &Context, change: impl FnOnce(&mut History<DealId>) -> bool) -> bool {
        match &mut self.mode {
            Mode::Playing => self.own.travel(context.now, change),
            Mode::Looking(look) => change(&mut look.history),
        }
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        let (before, played) = (self.position().clone(), self.history().played().len());
        if self.look().is_none() && self.own.redo_restart(context.now) {
            context.cue = Some(Cue::Move);
            self.announce(Announcement::RestartRedone);
            self.position_changed(None);
        } else if self.travel(context, History::redo) {
            self.count_watched();
            self.went_forwards(Motion { before, step: self.history().played()[played..].into() }, context);
        }
    }

    pub(super) fn went_forwards(&mut self, motion: Motion, context: &mut Context) {
        context.cue = Some(match self.position().cards_home() > motion.before.cards_home() {
            true if self.position().is_won() => Cue::Win,
            true => Cue::Home,
            false => Cue::Move,
        });
        self.announce(Announcement::Step(Rc::new(motion.clone())));
        self.position_changed(Some(motion));
    }

    pub fn can_undo(&self) -> bool {
        self.moves_made() > 0 || self.look().is_none() && self.own.can_undo_restart()
    }

    pub fn can_redo(&self) -> bool {
        !self.history().undone().is_empty() || self.look().is_none() && self.own.restart_to_redo().is_some()
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        self.clear_marks();
        let (before, played) = (self.position().clone(), self.history().played().len());
        if self.moves_made() > 0 && self.travel(context, History::undo) {
            let undone = &self.history().undone()[..played - self.history().played().len()];
            self.announce(Announcement::Undone(undone.into()));
            self.position_changed(Some(Motion { before, step: Vec::new() }));
        } else if self.look().is_none() && self.own.undo_restart(context.now) {
            self.announce(Announcement::RestartUndone);
            self.position_changed(None);
        } else {
            return;
        }
        context.cue = Some(Cue::Move);
    }

    /// Says whether there was anything to restart.
    pub(crate) fn restart(&mut self, context: &mut Context) -> bool {
        if self.is_exercise() {
            self.seek(0, context);
            return false;
        }
        self.stop_looking();
        self.start_again(context.now)
    }

    /// Begins a new try, unless no move is played.
    pub(crate) fn start_again(&mut self, now: Moment) -> bool {
        let restarted = self.own.restart(now);
        if restarted {
            self.redealt();
            self.say(Notice::Restarted);
        }
        restarted
    }

    /// Drops whatever was about the position before.
    pub(super) fn position_changed(&mut self, motion: Option<Motion>) {
        self.revision = self.revision.wrapping_add(1);
        self.advice.moved(motion.as_ref().map(|motion| &motion.step[..]).filter(|step| !step.is_empty()));
        (self.motion, self.dismissed) = (motion.map(Rc::new), false);
        self.clear_marks();
        self.end(match self.position().status() {
            Status::Won => Some(Ending::Won),
            Status::Lost => Some(Ending::NoMoves),
            Status::Playing => self.position().is_dead_end(DEAD_END_BUDGET).then_some(Ending::DeadEnd),
        });
    }

    pub(super) fn end(&mut self, ending: Option<Ending>) {
        // In a review or a puzzle, the dock says how things stand.
        self.ending = ending.filter(|_| !self.look().is_some_and(Look::is_practice));
        if let Some(ending) = self.ending {
            self.also_announce(Announcement::Ending(ending));
        }
    }

    pub(super) fn clear_marks(&mut self) {
        (self.selection, self.notice, self.advice.wish) = (None, None, None);
    }
}
