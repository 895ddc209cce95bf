//! A game as its deal and its moves, with unlimited undo and redo.

use crate::{Deal, IllegalMove, Move, Position, Transfer};

/// Moves are grouped in steps: what a player did at once, such as a move and its automatic follow-ups.
/// `D` is whatever the caller calls the deal by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<D = Deal> {
    deal: D,
    position: Position,
    /// Those played, then those that were undone.
    moves: Vec<Move>,
    /// The index in `moves` at which each step begins.
    step_starts: Vec<usize>,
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
        History { deal, position: start, moves: Vec::new(), step_starts: Vec::new(), transfers: Vec::new() }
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
    pub fn steps(&self) -> impl Iterator<Item = &[Move]> {
        let ends = self.step_starts.iter().skip(1).copied().chain([self.moves.len()]);
        self.step_starts.iter().zip(ends).map(|(&start, end)| &self.moves[start..end])
    }

    /// Plays all of `step`, which replaces what was undone, or none of it.
    /// The number of a refused move counts from the start of the game.
    pub fn play(&mut self, step: &[Move]) -> Result<(), IllegalMove> {
        if step.is_empty() {
            return Ok(());
        }
        let start = self.transfers.len();
        for &next in step {
            match self.position.play(next) {
                Ok(transfer) => self.transfers.push(transfer),
                Err(refusal) => {
                    let number = self.transfers.len() + 1;
                    self.seek(start);
                    return Err(IllegalMove { number, refused: next, refusal });
                }
            }
        }
        self.moves.truncate(start);
        self.moves.extend(step);
        self.step_starts.truncate(self.step_starts.partition_point(|&earlier| earlier < start));
        self.step_starts.push(start);
        Ok(())
    }

    /// Takes back a step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let start = self.step_starts.iter().rfind(|&&start| start < self.transfers.len()).copied();
        start.map(|start| self.seek(start)).is_some()
    }

    /// Plays the next undone step, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let played = self.transfers.len();
        self.seek(self.step_starts.iter().copied().find(|&start| start > played).unwrap_or(self.moves.len()));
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
