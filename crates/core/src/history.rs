//! A game as its deal and its moves, with unlimited undo and redo.

use std::ops::Range;

use crate::{Deal, IllegalMove, Move, Position, Step, Transfer};

/// Moves are grouped in [`Step`]s. `D` is whatever the caller calls the deal by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<D = Deal> {
    deal: D,
    position: Position,
    /// Those played, then those that were undone.
    moves: Vec<Move>,
    /// Where in `moves` each step's gesture lies. Its automatic moves fill the gap up to the next.
    gestures: Vec<Range<usize>>,
    /// One for each move played.
    transfers: Vec<Transfer>,
}

impl History {
    pub fn new(deal: Deal) -> History {
        History::starting_at(deal, deal.position())
    }
}

impl<D: Copy> History<D> {
    /// For a deal whose cards do not follow from a seed.
    pub fn starting_at(deal: D, start: Position) -> History<D> {
        History { deal, position: start, moves: Vec::new(), gestures: Vec::new(), transfers: Vec::new() }
    }

    pub fn deal(&self) -> D {
        self.deal
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        let mut position = self.position.clone();
        self.transfers.iter().rev().for_each(|&transfer| position.revert(transfer));
        position
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that lead from the deal to the position.
    pub fn played(&self) -> &[Move] {
        &self.moves[..self.transfers.len()]
    }

    /// The moves that redo would play.
    pub fn undone(&self) -> &[Move] {
        &self.moves[self.transfers.len()..]
    }

    /// Every step, whether played or undone.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let ends = self.stops().skip(1).chain([self.moves.len()]);
        self.gestures.iter().zip(ends).map(|(gesture, end)| Step {
            gesture: self.moves[gesture.clone()].into(),
            automatic: self.moves[gesture.end..end].into(),
        })
    }

    /// How many moves come before each step.
    pub fn stops(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.gestures.iter().map(|gesture| gesture.start)
    }

    /// Plays a gesture that nothing follows; see [`History::play_step`].
    pub fn play(&mut self, gesture: &[Move]) -> Result<(), IllegalMove> {
        self.play_step(&Step::by_hand(gesture))
    }

    /// Plays all of `step`, which replaces what was undone, or none of it.
    /// The number of a refused move counts from the start of the game.
    pub fn play_step(&mut self, step: &Step) -> Result<(), IllegalMove> {
        if step.is_empty() {
            return Ok(());
        }
        let (start, moves) = (self.transfers.len(), step.moves());
        for &next in &moves {
            match self.position.play(next) {
                Ok(transfer) => self.transfers.push(transfer),
                Err(refusal) => {
                    let number = self.transfers.len() + 1;
                    self.seek(start);
                    return Err(IllegalMove { number, refused: next, refusal });
                }
            }
        }
        self.forget_after(start);
        self.moves.extend(moves);
        self.gestures.push(start..start + step.gesture.len());
        Ok(())
    }

    /// Plays a line that does not say who made its moves, in the [steps](Position::steps) that it seems to have.
    pub fn play_line(&mut self, line: &[Move]) -> Result<(), IllegalMove> {
        self.position.steps(line)?.iter().try_for_each(|step| self.play_step(step))
    }

    /// With nothing left to redo.
    pub fn as_far_as_played(mut self) -> History<D> {
        self.forget_after(self.transfers.len());
        self
    }

    fn forget_after(&mut self, kept: usize) {
        self.moves.truncate(kept);
        self.gestures.retain(|gesture| gesture.start < kept);
        self.gestures.last_mut().into_iter().for_each(|gesture| gesture.end = gesture.end.min(kept));
    }

    /// Takes back a step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let start = self.stops().rfind(|&start| start < self.transfers.len());
        start.map(|start| self.seek(start)).is_some()
    }

    /// Plays the next undone step, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let played = self.transfers.len();
        let next = self.stops().find(|&start| start > played);
        self.seek(next.unwrap_or(self.moves.len()));
        self.transfers.len() > played
    }

    /// Undoes or redoes moves until this many are played, or all of them.
    pub fn seek(&mut self, played: usize) {
        while self.transfers.len() > played
            && let Some(transfer) = self.transfers.pop()
        {
            self.position.revert(transfer);
        }
        while self.transfers.len() < played
            && let Some(&next) = self.moves.get(self.transfers.len())
            && let Ok(transfer) = self.position.play(next)
        {
            self.transfers.push(transfer);
        }
    }
}
