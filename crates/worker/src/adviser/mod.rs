//! Answers the page's questions, a slice of search at a time. The caller brings the clock, and the files.

mod book;
mod course;
mod hint;
mod job;
mod outlook;
mod trail;
mod way_back;

use patience_app::protocol::{Answer, Finding, Question, Task};
use patience_catalogue::fair;
use patience_coach::{Player, natural_line};
use patience_core::{DealId, Move, Position, parse_moves};

use book::Book;
use course::{Course, Courses};
use job::{Job, Thought};
use trail::Trail;

/// What is kept from one question to the next about the same deal.
#[derive(Default)]
struct Memory {
    book: Book,
    courses: Courses,
    /// The fair player's turn, where no win is known.
    guesses: Option<Course>,
    /// The stored lines that have been taken in.
    learnt: Vec<Vec<Move>>,
}

impl Memory {
    /// Makes a win the course for hints. `is_blind` if it was found without seeing the stock.
    fn adopt(&mut self, start: &Position, win: &[Move], is_blind: bool) {
        let line = natural_line(start, win);
        let blind = if is_blind { line.len() } else { 0 };
        self.book.add_win(start, win);
        self.book.add_win(start, &line);
        self.courses.add(Course::new(start, line, blind));
    }

    /// A stored line may be damaged, so it is believed only if it wins.
    fn learn(&mut self, start: &Position, line: &[Move], is_blind: bool) {
        if self.learnt.iter().any(|learnt| learnt == line) || !start.after(line).is_ok_and(|end| end.is_won()) {
            return;
        }
        self.learnt.push(line.into());
        if is_blind { self.adopt(start, line, true) } else { self.book.add_win(start, line) }
    }
}

#[derive(Default)]
pub struct Adviser {
    deal: Option<DealId>,
    memory: Memory,
    job: Option<Job>,
}

impl Adviser {
    /// `catalogue_line` is empty if the deal has none, or it has not come.
    pub fn ask(&mut self, question: &Question, catalogue_line: &[Move], now: f64) {
        let Question { ticket, task, game, stops, known_win } = question;
        if self.deal.replace(game.deal) != Some(game.deal) || self.memory.book.is_full() {
            self.memory = Memory::default();
        }
        self.job = game.start().filter(|_| *task != Task::Rest).and_then(|start| {
            let known_win: Vec<_> = parse_moves(known_win).map_while(|(_, read)| read.ok()).collect();
            self.memory.learn(&start, catalogue_line, fair::difficulty(game.deal).is_some());
            self.memory.learn(&start, &known_win, false);
            Some(Job::new(*ticket, *task, Trail::new(start, game.moves.clone())?, stops, now))
        });
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the page has yet to hear anything of its question.
    pub fn owes_answer(&self) -> bool {
        self.job.as_ref().is_some_and(|job| !job.has_answered)
    }

    /// Works for a few milliseconds. `player` must be of the deal's rule set.
    pub fn think(&mut self, player: Option<&mut Player>, now: f64) -> Option<Answer> {
        let job = self.job.as_mut()?;
        let (ticket, mut thought) = (job.ticket, Thought { job, memory: &mut self.memory, player, now });
        let finding = if thought.runs_on() {
            thought.news()
        } else {
            let finding = match thought.job.task {
                Task::WayBack => thought.way_back(),
                Task::LastWin => thought.last_win().map(Finding::LastWin),
                Task::Try { from } => Some(Finding::Tried(thought.trial(from))),
                Task::Outlook | Task::ThinkLonger | Task::Rest => thought.outlook(),
            };
            self.job.take_if(|_| finding.is_some());
            finding
        };
        finding.map(|finding| Answer { ticket, finding })
    }
}
