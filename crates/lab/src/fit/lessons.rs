//! Turns a pass that won into choices between boards, each with a right answer.

use fastrand::Rng;

use patience_solver::board::choices::{self, Breadth};
use patience_solver::board::step::Step;
use patience_solver::board::{Board, COLUMNS, WASTE};
use patience_solver::internals::context::Context;
use patience_solver::internals::features::{self, FeatureSink};
use patience_solver::internals::pass::Pass;
use patience_solver::internals::piles::{ColumnSummary, Piles};
use patience_solver::internals::relations;

/// The wrong answers in a lesson, at most.
const RIVALS: usize = 8;
/// The lessons on which board should draw, for each layer.
const DRAW_LESSONS: usize = 2;
/// The chances that a step of the line gives a lesson against its siblings, and one against the detours that the
/// search made since it was `DETOUR_STEPS` back. Neighbouring steps teach much the same, so most are skipped.
const SIBLING_CHANCE: f32 = 0.2;
const DETOUR_CHANCE: f32 = 0.3;
const DETOUR_STEPS: usize = 4;

/// For each wrong answer, the features in which it differs from the right one, and by how much.
pub struct Lesson {
    pub phase: usize,
    pub rivals: Vec<Vec<(u16, i16)>>,
}

struct Counts([i32; features::COUNT]);

impl FeatureSink for Counts {
    fn add(&mut self, feature: usize, amount: i32) {
        self.0[feature] += amount;
    }
}

fn count(board: &Board, Context { rulebook, evaluator, .. }: &Context) -> Counts {
    let (mut counts, mut piles) = (Counts([0; _]), Piles::default());
    for column in 0..COLUMNS {
        piles.add(column, &ColumnSummary::new(board.pile(column), rulebook, &mut counts));
    }
    let waste = board.pile(WASTE);
    (0..waste.len()).for_each(|height| piles.waste.push(&waste[..height], waste[height], rulebook, &mut counts));
    relations::describe(board, rulebook, evaluator.forecast(board), &piles, &mut counts);
    counts
}

fn lesson(right: &Board, wrong: impl Iterator<Item = Board>, context: &Context) -> Option<Lesson> {
    let right_counts = count(right, context);
    let difference = |board| {
        let differences =
            count(&board, context).0.into_iter().zip(right_counts.0).map(|(its, right)| (its - right) as i16);
        (0..).zip(differences).filter(|&(_, by)| by != 0).collect::<Vec<_>>()
    };
    let rivals: Vec<_> = wrong.map(difference).filter(|rival| !rival.is_empty()).collect();
    (!rivals.is_empty()).then(|| Lesson { phase: context.evaluator.forecast(right).phase, rivals })
}

fn after(mut board: Board, step: Step, context: &Context) -> Board {
    context.play(step, &mut board);
    board
}

pub fn from_win(pass: &Pass, context: &Context, random: &mut Rng) -> Vec<Lesson> {
    let mut boards: Vec<Board> = Vec::new();
    for edge in &pass.tree {
        boards.push(after(*boards.get(edge.parent as usize).unwrap_or(&context.start), edge.step, context));
    }
    let (mut lessons, mut steps) = (Vec::new(), Vec::new());
    for stretch in pass.best_places().chunk_by(|&a, &b| boards[a].stock_left() == boards[b].stock_left()) {
        let last = &boards[stretch[stretch.len() - 1]];
        let layer: Vec<_> = boards.iter().filter(|board| board.stock_left() == last.stock_left()).collect();
        for _ in (0..DRAW_LESSONS).filter(|_| last.stock_left() > 0) {
            lessons.extend(lesson(
                last,
                (0..RIVALS).filter_map(|_| random.choice(&layer)).map(|&&board| board),
                context,
            ));
        }
        for (index, &at) in stretch.iter().enumerate().skip(1) {
            if random.f32() < SIBLING_CHANCE {
                let parent = boards[stretch[index - 1]];
                choices::list(&parent, &context.rulebook, Breadth::Purposeful, &mut steps);
                random.shuffle(&mut steps);
                let siblings = steps.iter().take(RIVALS - 1).map(|&step| after(parent, step, context));
                lessons.extend(lesson(&boards[at], siblings.chain([parent]), context));
            }
            if random.f32() < DETOUR_CHANCE {
                let detours = (stretch[index.saturating_sub(DETOUR_STEPS)]..at).filter(|at| !stretch.contains(at));
                let detours = random.choose_multiple(detours, RIVALS).into_iter().map(|at| boards[at]);
                lessons.extend(lesson(&boards[at], detours, context));
            }
        }
    }
    lessons
}
