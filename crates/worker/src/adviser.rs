//! Answers the page's questions, a slice of search at a time. The caller brings the clock.

use patience_coach::Player;
use patience_core::{DealId, Move, Position};
use patience_protocol::{Answer, Finding, Question, Task, start_of};
use patience_solver::{Solver, Verdict};

use crate::book::Book;
use crate::trail::Trail;

const SLICE_NODES: u64 = 1000;
const DEAD_END_BUDGET: usize = 10_000;
/// After this, a waiting hint gets a guess. The search goes on for a while, and then spares the battery.
const UNSURE_AFTER_MS: f64 = 2500.0;
const GIVE_UP_AFTER_MS: f64 = 6000.0;
/// The way back glances at several positions, and looks hard at the one where it would stop.
const GLANCE_MS: f64 = 300.0;
const HARD_LOOK_MS: f64 = 2000.0;

struct Search {
    index: usize,
    solver: Solver,
    until: f64,
}

struct Job {
    ticket: u32,
    task: Task,
    trail: Trail,
    started: f64,
    search: Option<Search>,
    said_unsure: bool,
    /// Positions that a search left undecided, and whether it was a hard look.
    undecided: Vec<(usize, bool)>,
}

#[derive(Default)]
pub struct Adviser {
    deal: Option<DealId>,
    catalogue_line: Vec<Move>,
    book: Book,
    job: Option<Job>,
}

impl Adviser {
    pub fn has_catalogue_line(&self, deal: DealId) -> bool {
        self.deal == Some(deal) && !self.catalogue_line.is_empty()
    }

    /// Starts afresh on a deal, with its catalogue line if it has one.
    pub fn open(&mut self, deal: DealId, start: &Position, catalogue_line: Vec<Move>) {
        let mut book = Book::default();
        book.add_win(start, &catalogue_line);
        *self = Adviser { deal: Some(deal), catalogue_line, book, job: None };
    }

    pub fn ask(&mut self, Question { ticket, task, deal, pack, played }: Question, now: f64) {
        self.job = None;
        let Some(start) = start_of(deal, &pack) else { return };
        if self.deal != Some(deal) {
            self.open(deal, &start, Vec::new());
        } else if self.book.is_full() {
            let line = std::mem::take(&mut self.catalogue_line);
            self.open(deal, &start, line);
        }
        let job =
            |trail| Job { ticket, task, trail, started: now, search: None, said_unsure: false, undecided: Vec::new() };
        self.job = Trail::new(start, played).filter(|_| task != Task::Rest).map(job);
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Works for a few milliseconds.
    pub fn think(&mut self, player: Option<&mut Player>, now: f64) -> Option<Answer> {
        let job = self.job.as_mut()?;
        let ticket = job.ticket;
        let finding = if job.search.is_some() {
            job.search_on(&mut self.book, player, now)
        } else {
            let finding =
                if job.task == Task::WayBack { job.way_back(&self.book, now) } else { job.outlook(&self.book, player) };
            self.job.take_if(|_| finding.is_some());
            finding
        };
        finding.map(|finding| Answer { ticket, finding })
    }
}

impl Job {
    fn start_search(&mut self, index: usize, until: f64, book: &Book) -> Option<Finding> {
        self.search = Some(Search { index, solver: self.trail.solver(index, book), until });
        None
    }

    /// Runs one slice. What it proves goes into the book.
    fn search_on(&mut self, book: &mut Book, player: Option<&mut Player>, now: f64) -> Option<Finding> {
        let search = self.search.as_mut()?;
        let index = search.index;
        match search.solver.run(SLICE_NODES) {
            Verdict::Won(line) => book.add_win(&self.trail.position(index), &line),
            Verdict::Lost => book.add_loss(self.trail.key(index)),
            Verdict::Unknown if now >= search.until || search.solver.is_spent() => {
                let looked_before = self.undecided.iter().any(|&(earlier, _)| earlier == index);
                self.undecided.push((index, looked_before));
            }
            Verdict::Unknown => {
                let overdue = self.task == Task::Outlook && now - self.started >= UNSURE_AFTER_MS && !self.said_unsure;
                self.said_unsure |= overdue;
                return overdue.then(|| Finding::Unsure { guess: self.trail.guess(player) });
            }
        }
        self.search = None;
        None
    }

    /// The final answer, or none after starting a search.
    fn outlook(&mut self, book: &Book, player: Option<&mut Player>) -> Option<Finding> {
        let position = self.trail.position(self.trail.last());
        if let Some(line) = book.line(&position) {
            Some(Finding::Won { line })
        } else if self.trail.first_lost(book).is_some() {
            Some(Finding::Lost { dead_end: position.is_dead_end(DEAD_END_BUDGET), guess: self.trail.guess(player) })
        } else if self.undecided.is_empty() {
            self.start_search(self.trail.last(), self.started + GIVE_UP_AFTER_MS, book)
        } else {
            Some(Finding::Unsure { guess: self.trail.guess(player) })
        }
    }

    /// Halves the stretch between the last position known to be won and the first that is lost or undecided.
    fn way_back(&mut self, book: &Book, now: f64) -> Option<Finding> {
        let (won, lost) = (self.trail.last_won(book), self.trail.first_lost(book));
        let first_open = won.map_or(0, |won| won + 1);
        let proved_end = lost.unwrap_or(self.trail.last() + 1);
        let undecided = self.undecided.iter().map(|&(index, _)| index).filter(|&index| index >= first_open);
        let end = undecided.fold(proved_end, usize::min);
        if now - self.started < GIVE_UP_AFTER_MS {
            if first_open < end {
                return self.start_search(first_open.midpoint(end), now + GLANCE_MS, book);
            }
            if first_open < proved_end && !self.undecided.contains(&(first_open, true)) {
                return self.start_search(first_open, now + HARD_LOOK_MS, book);
            }
        }
        let way_back = won.and_then(|played| {
            let line = book.line(&self.trail.position(played))?;
            Some(Finding::WayBack { played, mistake: lost == Some(played + 1), line })
        });
        Some(way_back.unwrap_or(Finding::NoWayBack))
    }
}
