//! One turn: a best-first search of what can be done before the next draw.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use patience_core::{Draw, Rules};
use patience_solver::board::cards::{self, Cards};
use patience_solver::board::choices::{self, Breadth};
use patience_solver::board::rulebook::Rulebook;
use patience_solver::board::step::Step;
use patience_solver::board::{Board, WASTE, key};
use rustc_hash::FxHashSet;

use super::commitment::put_off;
pub use crate::editions::Limits;
use crate::model::evaluator::Evaluator;
use crate::model::network::{Network, Value};
use crate::unseen::Unseen;

/// What a move costs if it sends no card home: little, but it keeps plans free of idle moves.
const MOVE_COST: f32 = 0.000_05;
/// The best boards among which other turns are sought.
const RUNNERS_UP: usize = 200;

/// What a search decided.
pub struct Turn {
    /// The best board within reach, and its value.
    pub goal: Board,
    pub value: Value,
    /// The steps to make before drawing, and the board after them.
    pub steps: Vec<Step>,
    pub end: Board,
    /// The steps from there to the goal, which can wait.
    pub waiting: Vec<Step>,
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    value: Value,
    /// The moves to it that send no card home.
    moves: u32,
    step: Step,
    parent: usize,
}

impl Node {
    fn root(board: Board) -> Node {
        Node { board, value: Value::default(), moves: 0, step: Step::Settle, parent: 0 }
    }

    /// Scaled to a whole number.
    fn score(&self) -> i32 {
        ((self.value.score() - self.moves as f32 * MOVE_COST) * (1 << 30) as f32) as i32
    }
}

/// Which steps a search tries.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Usual,
    /// Before a row is dealt it matters which parent carries which run. But there are too many such boards to search
    /// among, so that is settled last.
    WithHops,
    /// None that takes a card from the waste, not even to send it safely home.
    ColumnsOnly,
}

pub struct TurnSearch {
    rulebook: Rulebook,
    within_a_turn: Rulebook,
    evaluator: Evaluator,
    nodes: Vec<Node>,
    /// A score, and a place in `nodes`.
    queue: BinaryHeap<(i32, usize)>,
    keys: key::Cache,
    seen: FxHashSet<u64>,
    steps: Vec<Step>,
    valued: u64,
}

impl TurnSearch {
    pub fn new(rules: &'static Rules, network: Network) -> TurnSearch {
        TurnSearch {
            rulebook: Rulebook::new(rules),
            within_a_turn: Rulebook::within_a_turn(rules),
            evaluator: Evaluator::new(network),
            nodes: Vec::new(),
            queue: BinaryHeap::new(),
            keys: key::Cache::default(),
            seen: FxHashSet::default(),
            steps: Vec::new(),
            valued: 0,
        }
    }

    pub fn rulebook(&self) -> &Rulebook {
        &self.rulebook
    }

    /// The boards valued so far, in all searches.
    pub fn valued(&self) -> u64 {
        self.valued
    }

    /// For a board whose stock is not empty. The steps `in_mind` are tried first, as far as they still can be made.
    pub fn search(&mut self, board: Board, unseen: &Unseen, limits: Limits, in_mind: &[Step]) -> Turn {
        self.nodes.clear();
        let mut best = self.climb(Node::root(board), Scope::Usual, unseen, limits, in_mind);
        if self.rulebook.rules.draw == Draw::Row {
            let from_best = Node { step: Step::Settle, parent: best, ..self.nodes[best] };
            best =
                self.climb(from_best, Scope::WithHops, unseen, Limits { width: limits.width.isqrt(), ..limits }, &[]);
        }
        self.turn_to(best, &board, limits)
    }

    /// The best turns of the last search, which was from `board`. Each leaves another board to draw from.
    pub fn best_turns(&self, board: &Board, limits: Limits, most: usize) -> Vec<Turn> {
        let (mut places, mut turns): (Vec<_>, Vec<Turn>) = ((0..self.nodes.len()).collect(), Vec::new());
        places.sort_by_key(|&at| Reverse(self.nodes[at].score()));
        for turn in places.into_iter().take(RUNNERS_UP).map(|at| self.turn_to(at, board, limits)) {
            if turns.len() < most && !turns.iter().any(|known| known.end.is_like(&turn.end)) {
                turns.push(turn);
            }
        }
        turns
    }

    fn turn_to(&self, at: usize, &board: &Board, limits: Limits) -> Turn {
        let (Node { board: goal, value, .. }, mut steps) = (self.nodes[at], self.steps_to(at));
        let is_a_row = self.rulebook.rules.draw == Draw::Row;
        let made = if is_a_row { steps.len() } else { put_off(&board, &mut steps, limits.waiting, &self.rulebook) };
        let (waiting, mut end) = (steps.split_off(made), board);
        for step in &steps {
            step.play(&mut end, &self.rulebook, &[]);
        }
        Turn { goal, value, steps, end, waiting }
    }

    /// The cards that some board of the last search would take from the waste.
    pub fn playable(&self) -> Cards {
        let rulebook = &self.rulebook;
        self.nodes.iter().fold(0, |playable, Node { board, .. }| {
            let onto_space = if board.spaces() == 0 { 0 } else { rulebook.stage(board.stock_left()).fills_space };
            playable | cards::children(rulebook.rules.build, board.column_tops()) | board.wanted(rulebook) | onto_space
        })
    }

    /// As it stands, with no search.
    pub fn value(&mut self, board: &Board, unseen: &Unseen) -> Value {
        self.evaluator.value(board, unseen, &self.rulebook)
    }

    /// The turn in which the next move is a draw. That gives up only the waste's top card, unless it is a row.
    pub fn draw_now(&mut self, board: Board, unseen: &Unseen, limits: Limits) -> Turn {
        self.nodes.clear();
        let can_wait = self.rulebook.rules.draw == Draw::ToWaste;
        let best = can_wait.then(|| self.climb(Node::root(board), Scope::ColumnsOnly, unseen, limits, &[]));
        let (goal, value, waiting) = match best.filter(|_| !self.nodes.is_empty()) {
            Some(best) => (self.nodes[best].board, self.nodes[best].value, self.steps_to(best)),
            None => (board, self.value(&board, unseen), Vec::new()),
        };
        Turn { goal, value, steps: Vec::new(), end: board, waiting }
    }

    fn steps_to(&self, goal: usize) -> Vec<Step> {
        let mut steps: Vec<_> = self.path_back(goal).map(|at| self.nodes[at].step).collect();
        steps.reverse();
        steps
    }

    fn path_back(&self, from: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(from), |&at| (at > 0).then(|| self.nodes[at].parent))
    }

    /// Returns the place of the best node.
    fn climb(&mut self, from: Node, scope: Scope, unseen: &Unseen, limits: Limits, in_mind: &[Step]) -> usize {
        let most_nodes = self.nodes.len() + limits.boards;
        self.queue.clear();
        self.seen.clear();
        self.meet(from, scope, unseen);
        let mut along = self.nodes.len().saturating_sub(1);
        for &step in in_mind {
            let first_child = self.nodes.len();
            self.expand(along, scope, unseen);
            along = (first_child..self.nodes.len()).find(|&at| self.nodes[at].step == step).unwrap_or(along);
        }
        let (mut best, mut since_best) = ((i32::MIN, 0), 0);
        while let Some((score, parent)) = self.queue.pop() {
            (best, since_best) = if score > best.0 { ((score, parent), 0) } else { (best, since_best + 1) };
            if since_best >= limits.width || self.nodes.len() >= most_nodes {
                break;
            }
            self.expand(parent, scope, unseen);
        }
        best.1
    }

    fn expand(&mut self, parent: usize, scope: Scope, unseen: &Unseen) {
        let rulebook = if scope == Scope::WithHops { &self.rulebook } else { &self.within_a_turn };
        choices::list(&self.nodes[parent].board, rulebook, Breadth::Purposeful, &mut self.steps);
        for index in 0..self.steps.len() {
            self.meet(Node { step: self.steps[index], parent, ..self.nodes[parent] }, scope, unseen);
        }
    }

    /// Plays the node's step on its parent's board, and keeps the result if it is new.
    fn meet(&mut self, mut node: Node, scope: Scope, unseen: &Unseen) {
        let rulebook = if scope == Scope::WithHops { &self.rulebook } else { &self.within_a_turn };
        let waste = node.board.pile(WASTE).len();
        node.moves += node.step.play(&mut node.board, rulebook, &[]);
        if scope == Scope::ColumnsOnly && node.board.pile(WASTE).len() < waste {
            return;
        }
        let board = &node.board;
        if self.seen.insert(self.keys.key(board, rulebook)) {
            self.valued += 1;
            node.value = self.evaluator.value(board, unseen, rulebook);
            self.queue.push((node.score(), self.nodes.len()));
            self.nodes.push(node);
        }
    }
}
