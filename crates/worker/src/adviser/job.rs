//! The work on one question, and the searches that it needs.
//!
//! A task is written as a function that is called again and again. Where it needs a search it starts one and gives
//! `None`; by the next call the search is over, and what it proved is in the book.

use patience_app::protocol::Task;
use patience_coach::{Player, Trial, rejoin, try_out};
use patience_core::Position;
use patience_solver::{Solver, Verdict};

use super::{Memory, Trail};

const SLICE_NODES: u64 = 1000;
/// In bytes. It leaves room for a review beside it.
const SEARCH_MEMORY: usize = 31_000_000;

struct Search {
    position: Position,
    solver: Solver,
    allowed_ms: f64,
    until: f64,
}

pub struct Job {
    pub ticket: u32,
    pub task: Task,
    pub trail: Trail,
    /// The indexes in the trail of the positions that the player saw, the last one included.
    pub stops: Vec<usize>,
    pub started: f64,
    pub has_answered: bool,
    pub has_found_win: bool,
    /// The key of the position from which the fair player has played on to the end.
    pub played_on: Option<u64>,
    search: Option<Search>,
    /// The keys of positions that a search left open, and how long it had.
    undecided: Vec<(u64, f64)>,
}

impl Job {
    pub fn new(ticket: u32, task: Task, trail: Trail, stops: &[usize], started: f64) -> Job {
        let stops = stops.iter().copied().filter(|&stop| stop < trail.last()).chain([trail.last()]).collect();
        let (has_answered, has_found_win, played_on, search) = (false, false, None, None);
        Job {
            ticket,
            task,
            trail,
            stops,
            started,
            has_answered,
            has_found_win,
            played_on,
            search,
            undecided: Vec::new(),
        }
    }

    /// Whether a search of at least this length has failed to decide the position.
    pub fn has_tried(&self, key: u64, ms: f64) -> bool {
        self.undecided.iter().any(|&(tried, had)| tried == key && had >= ms)
    }
}

/// All that one slice of work may use.
pub struct Thought<'a> {
    pub job: &'a mut Job,
    pub memory: &'a mut Memory,
    pub player: Option<&'a mut Player>,
    pub now: f64,
}

impl Thought<'_> {
    /// Whether a win is known, after giving the solver so long if need be. None while it has yet to search.
    pub fn wins(&mut self, position: &Position, allowed_ms: f64) -> Option<bool> {
        let (book, key) = (&self.memory.book, position.key());
        let is_won = position.is_won() || book.is_won(key);
        if is_won || book.is_lost(key) || self.job.has_tried(key, allowed_ms) {
            return Some(is_won);
        }
        let mut solver = Solver::with_memory(position, SEARCH_MEMORY);
        if let Some((known, win)) = self.job.trail.latest_win(book) {
            // Often the player has only made the same moves in another order.
            if let Some(line) = rejoin(position, &known, &win) {
                self.memory.book.add_win(position, &line);
                return Some(true);
            }
            solver.steer_by(&known, &win);
        }
        self.job.search = Some(Search { position: position.clone(), solver, allowed_ms, until: self.now + allowed_ms });
        None
    }

    /// Judges the moves of the trail after the first `from`.
    pub fn trial(&mut self, from: usize) -> Option<Trial> {
        let moves = self.job.trail.moves().get(from..)?;
        try_out(&self.job.trail.position(from), moves, self.player.as_deref_mut()?)
    }

    /// Runs a slice of the search, and says whether it has more to do.
    pub fn runs_on(&mut self) -> bool {
        let Some(search) = &mut self.job.search else { return false };
        match search.solver.run(SLICE_NODES) {
            Verdict::Won(line) => {
                self.memory.book.add_win(&search.position, &line);
                self.job.has_found_win = true;
            }
            Verdict::Lost => self.memory.book.add_loss(search.position.key()),
            Verdict::Unknown if self.now >= search.until || search.solver.is_spent() => {
                self.job.undecided.push((search.position.key(), search.allowed_ms));
            }
            Verdict::Unknown => return true,
        }
        self.job.search = None;
        false
    }
}
