//! Runs ever wider passes, in turns with the proof, until one of them knows the answer.

use patience_core::{Move, Position};

use crate::board::step::Step;
use crate::search::context::Context;
use crate::search::known_win::KnownWin;
use crate::search::pass::{Pass, PassEnd};
use crate::search::plan::DEFAULT_MEMORY;
use crate::search::proof::{Finding, Proof};
use crate::search::schedule::Schedule;
use crate::search::tidy::tidy;

const LEAST_MEMORY: usize = 1_000_000;
/// More would overflow the 32-bit places in a pass, or a 32-bit address space.
const MOST_MEMORY: usize = 1_000_000_000;
/// The bytes that a search needs beside a pass and the proof: the caches, the stages, the known win and the line.
const OVERHEAD: usize = 600_000;
/// Until the proof gives up, a pass gets one part in so many of the memory.
const PASS_SHARE: usize = 4;
/// The proof wanders. A win of more steps than this for each card is left to the passes, as unfit for a person.
const MOST_STEPS_PER_CARD: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win; the core has replayed them.
    Won(Vec<Move>),
    /// No moves win.
    Lost,
    /// Neither is known yet.
    Unknown,
}

/// A search from one position, which runs a slice at a time.
pub struct Solver {
    position: Position,
    context: Context,
    /// What a pass and the proof may use between them.
    memory: usize,
    schedule: Schedule,
    turn: Turn,
    /// From its first turn until it gives up.
    proof: Option<Proof>,
    proof_gave_up: bool,
    proof_nodes: u64,
    /// The sum of the budgets so far. A slice may overrun a little, and the next is then that much shorter.
    allowed: u64,
    verdict: Verdict,
}

enum Turn {
    NextPass,
    Pass(Box<Pass>),
    /// Until it has had this many nodes in all.
    Proof(u64),
    Over,
}

impl Solver {
    /// With a memory cap of 64 MB. Memory is taken only as the search widens.
    pub fn new(position: &Position) -> Solver {
        Solver::with_memory(position, DEFAULT_MEMORY)
    }

    /// With another cap. One below 1 MB or above 1 GB is taken as that.
    pub fn with_memory(position: &Position, bytes: usize) -> Solver {
        let context = Context::new(position);
        let memory = bytes.clamp(LEAST_MEMORY, MOST_MEMORY) - OVERHEAD;
        Solver {
            position: position.clone(),
            schedule: Schedule::new(&context),
            context,
            memory,
            turn: Turn::NextPass,
            proof: None,
            proof_gave_up: false,
            proof_nodes: 0,
            allowed: 0,
            verdict: Verdict::Unknown,
        }
    }

    /// Offers a line that wins from `start`, a nearby position of the same deal, for the search to steer toward and
    /// rejoin. Call it before the first [`run`](Solver::run). A line that does not win is ignored.
    pub fn steer_by(&mut self, start: &Position, line: &[Move]) {
        let Context { rulebook, evaluator, known_win, .. } = &mut self.context;
        if let Some(new) = KnownWin::new(start, line, &self.position, rulebook, evaluator) {
            *known_win = new;
        }
    }

    /// Looks at about `nodes` more positions. How a budget is cut into slices makes no difference to the verdict.
    pub fn run(&mut self, nodes: u64) -> Verdict {
        self.allowed = self.allowed.saturating_add(nodes);
        while self.context.nodes < self.allowed {
            self.turn = match std::mem::replace(&mut self.turn, Turn::Over) {
                Turn::NextPass => {
                    let memory = if self.proof_gave_up { self.memory } else { self.memory / PASS_SHARE };
                    Turn::Pass(Box::new(Pass::new(self.schedule.plan(&self.context, memory), &self.context)))
                }
                Turn::Pass(pass) => self.run_pass(pass),
                Turn::Proof(due) => self.run_proof(due),
                Turn::Over => break,
            };
        }
        self.verdict.clone()
    }

    fn run_pass(&mut self, mut pass: Box<Pass>) -> Turn {
        match pass.run(&mut self.context, self.allowed) {
            None => Turn::Pass(pass),
            Some(PassEnd::Won) => self.end(self.win(&pass.best_steps())),
            Some(PassEnd::Lost) => self.end(Verdict::Lost),
            Some(outcome) => {
                let tuning = self.schedule.tuning;
                self.context.blame(&pass.best_steps(), tuning.blame);
                match (self.schedule.advance(pass.plan(), outcome), self.proof_gave_up) {
                    (true, true) => Turn::NextPass,
                    (true, false) => Turn::Proof(tuning.proof_nodes(self.context.nodes - self.proof_nodes)),
                    (false, true) => Turn::Over,
                    // Only the proof's memory would let the passes widen.
                    (false, false) => Turn::Proof(u64::MAX),
                }
            }
        }
    }

    fn run_proof(&mut self, due: u64) -> Turn {
        if self.proof_nodes >= due {
            return Turn::NextPass;
        }
        let (memory, before) = (self.memory - self.memory / PASS_SHARE, self.context.nodes);
        let proof = self.proof.get_or_insert_with(|| Proof::new(&self.context, memory));
        let finding = proof.run(&mut self.context, self.allowed.min(before.saturating_add(due - self.proof_nodes)));
        self.proof_nodes += self.context.nodes - before;
        match finding {
            None => Turn::Proof(due),
            Some(Finding::Lost) => self.end(Verdict::Lost),
            Some(Finding::Won(steps)) if steps.len() <= MOST_STEPS_PER_CARD * self.position.rules().card_count() => {
                self.end(self.win(&steps))
            }
            Some(Finding::Won(_) | Finding::OutOfMemory) => {
                (self.proof, self.proof_gave_up) = (None, true);
                Turn::NextPass
            }
        }
    }

    fn win(&self, steps: &[Step]) -> Verdict {
        tidy(&self.position, &self.context.moves(steps)).map_or(Verdict::Unknown, Verdict::Won)
    }

    fn end(&mut self, verdict: Verdict) -> Turn {
        (self.verdict, self.proof) = (verdict, None);
        Turn::Over
    }

    /// The positions looked at so far.
    pub fn nodes(&self) -> u64 {
        self.context.nodes
    }

    /// Whether running on cannot change the verdict: it is known, or the search is as wide as its memory allows.
    pub fn is_spent(&self) -> bool {
        matches!(self.turn, Turn::Over)
    }
}
