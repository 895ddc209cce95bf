//! Hands out waves of play-outs, and takes in how they ended, until all is settled or the work is spent.

use super::chances::{self, Link};
use super::contest::Ruling;
use super::pass::Field;
use super::task::{Batch, Outcome, Task};
use super::wave;
use crate::player::Player;

pub struct Rollout {
    pub field: Field,
    /// The outsets whose chances are shown, in the order of the game.
    pub path: Vec<usize>,
    /// By outset, as of the last whole wave.
    chances: Vec<f32>,
    /// Of the wave: those not yet handed out, and those not yet answered.
    queued: Vec<Batch>,
    awaited: Vec<Batch>,
    /// In boards.
    budget: u64,
    work: u64,
    pub is_over: bool,
}

impl Rollout {
    pub fn new(field: Field, budget: u64) -> Rollout {
        let (path, chances, queued, awaited) = Default::default();
        Rollout { field, path, chances, queued, awaited, budget, work: 0, is_over: false }
    }

    pub fn chance(&self, outset: usize) -> f32 {
        self.chances.get(outset).copied().unwrap_or_else(|| chances::corrected(&self.field.outsets[outset], 0.0))
    }

    fn estimate_chances(&self) -> Vec<f32> {
        let Field { outsets, contests } = &self.field;
        let ruling = |from, to| contests.iter().find(|it| (it.best, it.chosen) == (from, to))?.ruling;
        let link = |from, to| Link { from, to, is_broken: ruling(from, to).is_some_and(|it| it != Ruling::Cleared) };
        let along = self.path.array_windows().map(|&[from, to]| link(from, to));
        let aside = contests.iter().filter(|it| !self.path.contains(&it.chosen)).map(|it| link(it.best, it.chosen));
        chances::of(outsets, &along.chain(aside).collect::<Vec<_>>())
    }

    /// The share of the budget that is spent.
    pub fn spent(&self) -> f32 {
        (self.work as f32 / self.budget as f32).min(1.0)
    }

    /// Starts the first wave, or the next.
    pub fn plan(&mut self) {
        let Field { outsets, contests } = &mut self.field;
        contests.iter_mut().for_each(|contest| contest.rule(outsets, self.work >= self.budget));
        self.chances = self.estimate_chances();
        if self.work < self.budget {
            let mut shown = self.path.clone();
            shown.sort_unstable();
            shown.dedup();
            self.queued = wave::plan(&self.field.outsets, &self.field.contests, &self.chances, &shown);
        }
        self.awaited = self.queued.clone();
        self.is_over = self.queued.is_empty();
    }

    fn task(&self, batch: Batch) -> Task {
        Task::new(&self.field.outsets[batch.outset].position, batch)
    }

    pub fn next_task(&mut self) -> Option<Task> {
        self.queued.pop().map(|batch| self.task(batch))
    }

    pub fn accept(&mut self, Outcome { batch, ends, work }: Outcome) {
        let Some(place) = self.awaited.iter().position(|awaited| *awaited == batch) else { return };
        self.awaited.swap_remove(place);
        self.field.outsets[batch.outset].ends.extend(ends);
        self.work += work;
        if self.awaited.is_empty() {
            self.plan();
        }
    }

    /// Runs the next task, or failing that one whose answer has not come.
    pub fn advance(&mut self, player: &mut Player) {
        if let Some(task) = self.next_task().or_else(|| Some(self.task(self.awaited.last()?.clone()))) {
            self.accept(task.run(player));
        }
    }
}
