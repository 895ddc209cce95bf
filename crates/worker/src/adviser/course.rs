//! The lines that hints follow. One is chosen once and then kept to: a hint's reason is a promise about the hints to
//! come, and planning afresh after each could go in circles.

use patience_core::{Move, Position};

/// Enough for a player who undoes a few tries.
const MOST_COURSES: usize = 16;

pub struct Course {
    /// Of the position before each move.
    keys: Vec<u64>,
    moves: Vec<Move>,
    /// So many of the first moves were chosen without seeing the stock.
    blind: usize,
    /// So many have to be kept to, for the reasons given so far to come true.
    promised: usize,
}

/// The rest of a course.
pub struct Ahead {
    pub line: Vec<Move>,
    /// Whether its first move was chosen without seeing the stock.
    pub is_blind: bool,
    /// Whether another course may take over here.
    pub is_open: bool,
}

impl Course {
    /// The first `blind` of its moves were chosen without seeing the stock.
    pub fn new(start: &Position, moves: Vec<Move>, blind: usize) -> Course {
        let mut position = start.clone();
        let mut key_before = |&next: &Move| Some(position.key()).filter(|_| position.play(next).is_ok());
        Course { keys: moves.iter().map_while(&mut key_before).collect(), moves, blind, promised: blind }
    }

    fn place(&self, position: &Position) -> Option<usize> {
        let key = position.key();
        self.keys.iter().rposition(|&known| known == key)
    }

    pub fn ahead(&self, position: &Position) -> Option<Ahead> {
        let place = self.place(position)?;
        Some(Ahead { line: self.moves[place..].into(), is_blind: place < self.blind, is_open: place >= self.promised })
    }
}

/// Winning courses, the one last used first.
#[derive(Default)]
pub struct Courses(Vec<Course>);

impl Courses {
    pub fn add(&mut self, course: Course) {
        self.0.truncate(MOST_COURSES - 1);
        self.0.insert(0, course);
    }

    pub fn ahead(&mut self, position: &Position) -> Option<Ahead> {
        let found = self.0.iter().position(|course| course.place(position).is_some())?;
        self.0[..=found].rotate_right(1);
        self.0[0].ahead(position)
    }

    /// Keeps to the course last used for so many moves from `position`.
    pub fn promise(&mut self, position: &Position, moves: usize) {
        if let Some(course) = self.0.first_mut()
            && let Some(place) = course.place(position)
        {
            course.promised = course.promised.max(place + moves);
        }
    }
}
