//! The positions that a game has passed through.

use patience_core::{Move, Position};

use super::Book;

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

    pub fn moves(&self) -> &[Move] {
        &self.moves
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

    /// The latest position with a known win, and that win.
    pub fn latest_win(&self, book: &Book) -> Option<(Position, Vec<Move>)> {
        let known = self.position(self.last_won(book)?);
        book.line(&known).map(|win| (known, win))
    }

    /// Whether `line`, played from the position at `index`, comes to that position or an earlier one.
    pub fn is_revisited(&self, index: usize, line: &[Move]) -> bool {
        let mut position = self.position(index);
        let mut before_a_draw = line.iter().take_while(|&&next| next != Move::Draw);
        before_a_draw.any(|&next| position.play(next).is_ok() && self.keys[..=index].contains(&position.key()))
    }
}
