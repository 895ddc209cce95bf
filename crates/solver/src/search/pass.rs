//! One sweep through the stock. Between two draws (a layer) it searches best first for a while; then every board
//! that it expanded draws, and those compete in the next layer.

use crate::board::Board;
use crate::board::choices::{self, Breadth};
use crate::board::deadlock::is_deadlocked;
use crate::board::step::Step;
use crate::search::context::Context;
use crate::search::frontier::Frontier;
use crate::search::plan::{ON_KNOWN_WIN, Plan};
use crate::search::seen::Seen;

/// A step, and the index of what it follows.
#[derive(Clone, Copy)]
pub struct Edge {
    pub parent: u32,
    pub step: Step,
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    /// Its place in the tree.
    edge: u32,
    effort: u32,
}

pub enum PassEnd {
    Won,
    /// No step and no board was left out.
    Lost,
    /// No board was left out, but some steps were.
    NeedsBreadth,
    /// The other way round.
    NeedsWidth,
    NeedsBoth,
}

pub struct Pass {
    plan: Plan,
    /// How each expanded board was reached; parents are places in the tree.
    pub tree: Vec<Edge>,
    /// The boards expanded in this layer and in the last, and how many of the latter have drawn.
    layer: Vec<Node>,
    last_layer: Vec<Node>,
    drawn: usize,
    /// Its parents are places in `layer`, or for a draw in `last_layer`.
    frontier: Frontier,
    seen: Seen,
    /// The layer's highest priority, that board's place in the tree, and the boards expanded after it.
    best_priority: i32,
    best: usize,
    since_best: usize,
    left_out_boards: bool,
    left_out_steps: bool,
    steps: Vec<Step>,
}

impl Pass {
    /// All the memory of a pass is taken here, and none of it grows.
    pub fn new(plan: Plan, context: &Context) -> Pass {
        let mut last_layer = Vec::with_capacity(plan.layer_room);
        last_layer.push(Node { board: context.start, edge: 0, effort: 0 });
        Pass {
            plan,
            tree: Vec::with_capacity(plan.tree_room),
            layer: Vec::with_capacity(plan.layer_room),
            last_layer,
            drawn: 0,
            frontier: Frontier::new(&plan),
            seen: Seen::new(plan.met_room),
            best_priority: i32::MIN,
            best: 0,
            since_best: 0,
            left_out_boards: false,
            left_out_steps: false,
            steps: Vec::new(),
        }
    }

    /// The sizes are the same on 32 and 64 bits, so a cap cuts a plan down alike on both.
    pub fn bytes(plan: &Plan) -> u64 {
        let bytes = |count: usize, size: usize| count as u64 * size as u64;
        bytes(plan.tree_room, size_of::<Edge>())
            + bytes(2 * plan.layer_room, size_of::<Node>())
            + Frontier::bytes(plan)
            + bytes(Seen::slots(plan.met_room), size_of::<u64>())
    }

    /// Works until the pass ends or the count of nodes reaches `until`.
    pub fn run(&mut self, context: &mut Context, until: u64) -> Option<PassEnd> {
        while context.nodes < until {
            if self.drawn < self.last_layer.len() {
                let step = if self.tree.is_empty() { Step::Settle } else { Step::Draw };
                self.meet(Edge { parent: self.drawn as u32, step }, context);
                self.drawn += 1;
            } else if let Some((edge, priority)) = self.next_in_layer() {
                if self.expand(edge, priority, context) {
                    return Some(PassEnd::Won);
                }
            } else if self.stock_left().is_some_and(|left| left > self.plan.horizon) {
                self.start_layer();
            } else {
                return Some(match (self.left_out_boards, self.left_out_steps) {
                    (true, true) => PassEnd::NeedsBoth,
                    (true, false) => PassEnd::NeedsWidth,
                    (false, true) => PassEnd::NeedsBreadth,
                    (false, false) => PassEnd::Lost,
                });
            }
        }
        None
    }

    /// In this layer, once it has a board.
    fn stock_left(&self) -> Option<u8> {
        self.layer.first().map(|node| node.board.stock_left())
    }

    fn next_in_layer(&mut self) -> Option<(Edge, i32)> {
        let (edge, priority) = self.frontier.take()?;
        self.since_best = if priority > self.best_priority { 0 } else { self.since_best + 1 };
        let width = if self.stock_left() == Some(0) { self.plan.last_width } else { self.plan.width };
        let is_full = self.layer.len() == self.plan.layer_room || self.tree.len() == self.plan.tree_room;
        if self.since_best >= width || is_full {
            self.left_out_boards = true;
            return None;
        }
        Some((edge, priority))
    }

    fn start_layer(&mut self) {
        self.frontier.restart();
        std::mem::swap(&mut self.layer, &mut self.last_layer);
        self.layer.clear();
        self.seen.next_layer();
        (self.drawn, self.best_priority) = (0, i32::MIN);
    }

    fn parent(&self, Edge { parent, step }: Edge) -> &Node {
        let layer = if matches!(step, Step::Draw | Step::Settle) { &self.last_layer } else { &self.layer };
        &layer[parent as usize]
    }

    /// Returns whether the board is won.
    fn expand(&mut self, edge: Edge, priority: i32, context: &mut Context) -> bool {
        let mut node = *self.parent(edge);
        node.effort += context.play(edge.step, &mut node.board);
        if is_deadlocked(&node.board, &context.rulebook, context.evaluator.in_stock(&node.board)) {
            return false;
        }
        if priority > self.best_priority {
            (self.best_priority, self.best) = (priority, self.tree.len());
        }
        self.tree.push(Edge { parent: node.edge, step: edge.step });
        node.edge = self.tree.len() as u32 - 1;
        if node.board.is_won() {
            return true;
        }
        if context.known_win.stretch(&node.board).is_some_and(|stretch| priority == ON_KNOWN_WIN + stretch.end) {
            // The known win wins from here, so nothing else need draw.
            self.layer.clear();
            self.frontier.give_up();
            self.layer.push(node);
            self.left_out_boards = true;
            return false;
        }
        // The known win's next move need not look purposeful.
        let breadth = if priority >= ON_KNOWN_WIN { Breadth::Complete } else { self.plan.breadth };
        // If nothing has been left out, the other steps were made in the last layer, and their boards have drawn.
        let is_exhaustive = !(self.left_out_boards || self.left_out_steps);
        if is_exhaustive && choices::only_adds_to_the_waste(&self.parent(edge).board, &node.board, &context.rulebook) {
            choices::list_from_waste(&node.board, &context.rulebook, &mut self.steps);
        } else {
            self.left_out_steps |= !choices::list(&node.board, &context.rulebook, breadth, &mut self.steps);
        }
        let parent = self.layer.len() as u32;
        self.layer.push(node);
        for index in 0..self.steps.len() {
            self.meet(Edge { parent, step: self.steps[index] }, context);
        }
        false
    }

    fn meet(&mut self, edge: Edge, context: &mut Context) {
        context.nodes += 1;
        if self.frontier.boards_met() == self.plan.met_room {
            self.left_out_boards = true;
            return;
        }
        let Node { mut board, effort, .. } = *self.parent(edge);
        let effort = effort + context.play(edge.step, &mut board);
        let summary = context.evaluator.summarise(&board, &context.rulebook);
        if self.seen.insert(summary.key) {
            self.frontier.add(edge, &board, self.plan.priority(&board, effort, &summary, context));
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The steps from the start to the best board of the latest layer: after a win, to the won board.
    pub fn best_steps(&self) -> Vec<Step> {
        self.best_places().into_iter().map(|at| self.tree[at].step).collect()
    }

    /// The places of those steps in the tree.
    pub fn best_places(&self) -> Vec<usize> {
        let parent = |&at: &usize| (at > 0).then(|| self.tree[at].parent as usize);
        let mut places: Vec<_> = std::iter::successors((!self.tree.is_empty()).then_some(self.best), parent).collect();
        places.reverse();
        places
    }
}
