//! The positions that a game has passed through.

use patience_coach::{Effort, Player};
use patience_core::{Move, Position};
use patience_solver::{Solver, promising_moves};

use crate::book::Book;

pub struct Trail {
    start: Position,
    moves: Vec<Move>,
    /// One for the deal, and one after each move.
    keys: Vec<u64>,
}

impl Trail {
    pub fn new(start: Position, moves: Vec<Move>) -> Option<Trail> {
        let (mut position, mut keys) = (start.clone(), vec![start.key()]);
        for &next in &moves {
            position.play(next).ok()?;
            keys.push(position.key());
        }
        Some(Trail { start, moves, keys })
    }

    /// The index of the position on the table.
    pub fn last(&self) -> usize {
        self.moves.len()
    }

    pub fn key(&self, index: usize) -> u64 {
        self.keys[index]
    }

    pub fn position(&self, index: usize) -> Position {
        self.start.after(&self.moves[..index]).expect("the moves were legal when the trail was made")
    }

    /// The latest position with a known win. Every earlier one leads to it, so those can be won too.
    pub fn last_won(&self, book: &Book) -> Option<usize> {
        self.keys.iter().rposition(|&key| book.is_won(key))
    }

    /// The first position proved lost. Every later one is lost too.
    pub fn first_lost(&self, book: &Book) -> Option<usize> {
        self.keys.iter().position(|&key| book.is_lost(key))
    }

    /// A search from one of the positions, steered by the latest known win.
    pub fn solver(&self, index: usize, book: &Book) -> Solver {
        let mut solver = Solver::new(&self.position(index));
        if let Some(known) = self.last_won(book).map(|known| self.position(known))
            && let Some(line) = book.line(&known)
        {
            solver.guide(&known, &line);
        }
        solver
    }

    /// The best move to a position that this game has not seen: the fair player's, or until its model has come, the
    /// solver's.
    pub fn guess(&self, player: Option<&mut Player>) -> Option<Move> {
        let position = self.position(self.last());
        let ranked = match player.filter(|player| player.game() == position.game()) {
            Some(player) => {
                let advice = player.advise(&position.view(), Effort::FULL);
                let others = advice.others.iter().map(|other| other.first);
                advice.plan.moves.first().copied().into_iter().chain(others).collect()
            }
            None => promising_moves(&position),
        };
        let is_new = |next: &Move| position.after(&[*next]).is_ok_and(|after| !self.keys.contains(&after.key()));
        ranked.into_iter().find(is_new)
    }
}
