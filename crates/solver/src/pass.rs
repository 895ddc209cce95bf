//! One sweep through the stock. Between two draws (a layer) it searches best first for a while; then every board
//! that it expanded draws, and those compete in the next layer.

use std::collections::BinaryHeap;

use crate::board::Board;
use crate::cards::scramble;
use crate::choices::{self, Breadth};
use crate::context::Context;
use crate::plan::Plan;
use crate::seen::Seen;
use crate::step::Step;
use crate::table::Table;

/// Added to a place in the guide, it gives a score above all others but that of a won board.
const ON_GUIDE: i32 = 1 << 30;

/// A step, and the index of what it follows.
#[derive(Clone, Copy)]
pub struct Link {
    pub parent: u32,
    pub step: Step,
}

struct Node {
    board: Board,
    /// Its place in the trail.
    link: u32,
    effort: u32,
}

pub enum Outcome {
    Won,
    /// No step and no board was left out.
    Lost,
    /// No board was left out, but some steps were.
    NeedsBreadth,
    NeedsWidth,
}

pub struct Pass {
    pub plan: Plan,
    /// How each expanded board was reached; parents are places in the trail.
    pub trail: Vec<Link>,
    /// The boards expanded in this layer and in the last, and how many of the latter have drawn.
    layer: Vec<Node>,
    last_layer: Vec<Node>,
    drawn: usize,
    /// Boards met in this layer; parents are places in `layer`, or for a draw in `last_layer`.
    met: Vec<Link>,
    /// A score in the high half and a place in `met` in the low half.
    queue: BinaryHeap<i64>,
    seen: Seen,
    best_score: i32,
    /// The best board's place in the trail.
    best: usize,
    since_best: usize,
    left_out_boards: bool,
    left_out_steps: bool,
    steps: Vec<Step>,
}

impl Pass {
    /// All the memory of a pass is taken here, and none of it grows.
    pub fn new(plan: Plan, context: &Context) -> Pass {
        let mut pass = Pass {
            plan,
            trail: Vec::with_capacity(plan.trail_room),
            layer: Vec::with_capacity(plan.layer_room),
            last_layer: Vec::with_capacity(plan.layer_room),
            drawn: 0,
            met: Vec::with_capacity(plan.met_room),
            queue: BinaryHeap::with_capacity(plan.met_room),
            seen: Seen::new(plan.met_room),
            best_score: i32::MIN,
            since_best: 0,
            best: 0,
            left_out_boards: false,
            left_out_steps: false,
            steps: Vec::new(),
        };
        pass.last_layer.push(Node { board: context.start.clone(), link: 0, effort: 0 });
        pass
    }

    pub fn bytes(plan: &Plan) -> usize {
        plan.trail_room * size_of::<Link>()
            + 2 * plan.layer_room * size_of::<Node>()
            + plan.met_room * (size_of::<Link>() + size_of::<i64>())
            + Seen::bytes(plan.met_room)
    }

    /// Works until the pass ends or the count of nodes reaches `until`.
    pub fn run(&mut self, context: &mut Context, until: u64) -> Option<Outcome> {
        while context.nodes < until {
            if self.drawn < self.last_layer.len() {
                let step = if self.trail.is_empty() { Step::Settle } else { Step::Draw };
                self.meet(Link { parent: self.drawn as u32, step }, context);
                self.drawn += 1;
            } else if let Some((link, score)) = self.next_in_layer() {
                if self.expand(link, score, context) {
                    return Some(Outcome::Won);
                }
            } else if self.layer.first().is_some_and(|node| node.board.stock_left() > self.plan.horizon) {
                self.start_layer();
            } else {
                return Some(match (self.left_out_boards, self.left_out_steps) {
                    (true, _) => Outcome::NeedsWidth,
                    (false, true) => Outcome::NeedsBreadth,
                    (false, false) => Outcome::Lost,
                });
            }
        }
        None
    }

    fn next_in_layer(&mut self) -> Option<(Link, i32)> {
        let entry = self.queue.pop()?;
        let score = (entry >> 32) as i32;
        self.since_best = if score > self.best_score { 0 } else { self.since_best + 1 };
        let is_last = self.layer.first().is_some_and(|node| node.board.stock_left() == 0);
        let patience = if is_last { self.plan.last_width } else { self.plan.width };
        let is_full = self.layer.len() == self.plan.layer_room || self.trail.len() == self.plan.trail_room;
        if self.since_best >= patience || is_full {
            self.left_out_boards = true;
            return None;
        }
        if score > self.best_score {
            (self.best_score, self.best) = (score, self.trail.len());
        }
        Some((self.met[entry as u32 as usize], score))
    }

    fn start_layer(&mut self) {
        std::mem::swap(&mut self.layer, &mut self.last_layer);
        self.layer.clear();
        self.met.clear();
        self.queue.clear();
        self.seen.next_layer();
        (self.drawn, self.best_score) = (0, i32::MIN);
    }

    #[inline]
    fn follow(&self, Link { parent, step }: Link, table: &Table) -> Node {
        let layer = if matches!(step, Step::Draw | Step::Settle) { &self.last_layer } else { &self.layer };
        let parent = &layer[parent as usize];
        let mut node = Node { board: parent.board.clone(), ..*parent };
        node.effort += step.play(&mut node.board, table);
        node
    }

    /// Returns whether the board is won.
    fn expand(&mut self, link: Link, score: i32, context: &mut Context) -> bool {
        let mut node = self.follow(link, &context.table);
        self.trail.push(Link { parent: node.link, step: link.step });
        node.link = self.trail.len() as u32 - 1;
        if node.board.is_won() {
            return true;
        }
        if context.guide.stretch(&node.board).is_some_and(|stretch| score == ON_GUIDE + stretch.end) {
            // The guide wins from here, so nothing else need draw.
            self.layer.clear();
            self.queue.clear();
            self.layer.push(node);
            self.left_out_boards = true;
            return false;
        }
        let breadth = if score >= ON_GUIDE { Breadth::Complete } else { self.plan.breadth };
        self.left_out_steps |= !choices::list(&node.board, &context.table, breadth, &mut self.steps);
        let parent = self.layer.len() as u32;
        self.layer.push(node);
        for index in 0..self.steps.len() {
            self.meet(Link { parent, step: self.steps[index] }, context);
        }
        false
    }

    fn meet(&mut self, link: Link, context: &mut Context) {
        context.nodes += 1;
        if self.met.len() == self.plan.met_room {
            self.left_out_boards = true;
            return;
        }
        let Node { board, effort, .. } = &self.follow(link, &context.table);
        let survey = context.judge.survey(board, &context.table);
        if self.seen.insert(survey.key) {
            let mut score = context.judge.score(board, &context.table, &survey) - *effort as i32 * 10;
            if self.plan.noise > 0 {
                score += (scramble(survey.key ^ u64::from(self.plan.salt)) as u32 % self.plan.noise) as i32;
            }
            if let Some(stretch) = context.guide.stretch(board) {
                if board.stock_left() > 0 {
                    score -= self.plan.pull * stretch.likeness.distance(&survey.likeness(board));
                }
                score = stretch.place(survey.key).map_or(score, |place| ON_GUIDE + place);
            }
            let score = if board.is_won() { i32::MAX } else { score };
            self.queue.push(i64::from(score) << 32 | self.met.len() as i64);
            self.met.push(link);
        }
    }

    /// The steps from the start to the best board of the latest layer: after a win, to the won board.
    pub fn best_steps(&self) -> Vec<Step> {
        let places = std::iter::successors(Some(self.best), |&at| (at > 0).then(|| self.trail[at].parent as usize));
        let mut steps: Vec<_> = places.map(|at| self.trail[at].step).collect();
        steps.reverse();
        steps
    }
}
