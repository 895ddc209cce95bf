//! Judges a game as backgammon programs do: the network proposes, and play-outs decide.

mod chances;
mod contest;
mod judgement;
mod merit;
mod outset;
mod pass;
mod prospect;
mod report;
mod rollout;
mod scale;
mod task;
mod trial;
mod wave;

use patience_core::{IllegalMove, Move, Position};

use crate::player::Player;
use crate::reason::correct;
use contest::{Contest, Ruling};
pub use judgement::{Judgement, Label, Merit, Trial, percent};
pub use pass::Choice;
use pass::{Branch, Field, Passed, Stop};
use prospect::{Prospect, gambles};
use report::Loss;
pub use report::Report;
use rollout::Rollout;
pub use task::{Outcome, Task};
pub use trial::try_out;

/// The play-outs of a review, in boards.
const BUDGET: u64 = 2_400_000;
/// The share of a review's progress that its first pass makes.
const FIRST_PASS: f32 = 0.15;

/// A review under way. A first pass asks the network about each step, and then play-outs confirm or clear each suspect
/// and correct the chances. Its work is counted in boards, so it ends the same on every run, however its tasks are
/// shared out. Nothing in it depends on the order of the cards that are still in the stock.
///
/// ```
/// use patience_coach::{Model, Player, Review};
/// use patience_core::{Deal, Game, Move};
///
/// let start = Deal { game: Game::TRIANGLE_ONE_DECK, seed: "1".parse()? }.position();
/// let mut player = Player::new(&Model::built_in(start.game())?);
/// let mut review = Review::new(&start, start.steps(&[Move::Draw; 7])?.into_iter().map(Into::into).collect())?;
/// while !review.is_final() {
///     review.advance(&mut player);
/// }
/// assert_eq!(review.report().judgements.len(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Review {
    start: Position,
    choices: Vec<Choice>,
    opening: Option<Stop>,
    passed: Vec<Passed>,
    rollout: Rollout,
}

impl Review {
    /// It does no work yet.
    pub fn new(start: &Position, choices: Vec<Choice>) -> Result<Review, IllegalMove> {
        start.after(&choices.iter().flat_map(|choice| choice.step.moves()).collect::<Vec<_>>())?;
        let rollout = Rollout::new(Field::default(), BUDGET);
        Ok(Review { start: start.clone(), choices, opening: None, passed: Vec::new(), rollout })
    }

    /// Does a slice of the work: a step of the first pass, or a task. If every task of the wave has been handed out,
    /// it runs one whose outcome has not come, so a review can always be finished alone.
    ///
    /// # Panics
    /// If the game is of another rule set than the player's model.
    pub fn advance(&mut self, player: &mut Player) {
        if self.is_past_first_pass() {
            return self.rollout.advance(player);
        }
        let Rollout { field, path, .. } = &mut self.rollout;
        if let Some(before) = self.passed.last().map(|passed| &passed.after).or(self.opening.as_ref()) {
            let next = self.choices.get(self.passed.len() + 1).map(|next| &next.step.gesture[..]);
            let passed = field.pass(before, &self.choices[self.passed.len()], next, player);
            path.extend([passed.made.stop.outset, passed.after.outset]);
            self.passed.push(passed);
        } else {
            path.push(self.opening.insert(field.stop(Prospect::of(&self.start, player))).outset);
        }
        if self.is_past_first_pass() {
            self.spare_detours();
            merit::contest_likeliest(&mut self.passed, &mut self.rollout.field);
            self.rollout.plan();
        }
    }

    /// Does all the work that is left.
    pub fn finish(&mut self, player: &mut Player) -> Report {
        while !self.is_final() {
            self.advance(player);
        }
        self.report()
    }

    /// A step gave nothing up if the plan that it seemed to spoil was reached after all.
    fn spare_detours(&mut self) {
        let Rollout { field, path, .. } = &mut self.rollout;
        for (step, passed) in self.passed.iter_mut().enumerate() {
            let later = &path[2 * step + 1..];
            if let Some(place) = passed.made.contest.take_if(|place| later.contains(&field.contests[*place].best)) {
                field.contests[place].ruling = Some(Ruling::Cleared);
            }
        }
    }

    pub fn is_past_first_pass(&self) -> bool {
        self.opening.is_some() && self.passed.len() == self.choices.len()
    }

    /// Work for another thread. None during the first pass, while a wave waits for its last outcomes, and at the end.
    pub fn next_task(&mut self) -> Option<Task> {
        self.rollout.next_task()
    }

    /// For a task of this review. An outcome that has come before is ignored.
    pub fn accept(&mut self, outcome: Outcome) {
        self.rollout.accept(outcome);
    }

    pub fn is_final(&self) -> bool {
        self.rollout.is_over
    }

    fn before(&self, step: usize) -> Option<&Stop> {
        step.checked_sub(1).map_or(self.opening.as_ref(), |last| Some(&self.passed.get(last)?.after))
    }

    /// Before the first [`advance`](Review::advance) it is empty.
    pub fn report(&self) -> Report {
        let Some(opening) = &self.opening else { return Report::default() };
        let (mut before, mut judgements, mut losses) = (opening, Vec::new(), Vec::new());
        let mut undone = Vec::new();
        for (step, (choice, passed)) in self.choices.iter().zip(&self.passed).enumerate() {
            let judgement = self.judgement(before, &choice.step.gesture, &passed.made, &passed.after);
            let is_sound = judgement.cost < scale::DOUBT && !judgement.label.is_error();
            judgements.push(Judgement { merit: self.merit(passed).filter(|_| is_sound), ..judgement });
            if let Some((gesture, branch)) = choice.first_try.as_ref().zip(passed.first_try.as_ref()) {
                let judgement = self.judgement(before, gesture, branch, &branch.stop);
                undone.extend(judgement.label.is_error().then_some((step, judgement)));
            }
            let own =
                passed.first_try.as_ref().or((choice.first_try.is_some() || !choice.is_hinted).then_some(&passed.made));
            losses.extend(own.map(|branch| self.loss(before, branch)));
            before = &passed.after;
        }
        let passed = (self.passed.len() + 1) as f32 / (self.choices.len() + 1) as f32;
        let done = (FIRST_PASS * passed + (1.0 - FIRST_PASS) * self.rollout.spent()).min(0.99);
        let progress = if self.is_final() { 1.0 } else { done };
        Report { undone, ..Report::new(self.chance(opening), judgements, &losses, progress) }
    }

    fn chance(&self, stop: &Stop) -> f32 {
        self.rollout.chance(stop.outset)
    }

    fn contest(&self, branch: &Branch) -> Option<Contest> {
        branch.contest.map(|place| self.rollout.field.contests[place])
    }

    /// If play-outs would have faulted the obvious move.
    fn merit(&self, passed: &Passed) -> Option<(Merit, f32)> {
        let (contrast, Field { outsets, contests }) = (passed.contrast.as_ref()?, &self.rollout.field);
        let contest = contests[contrast.contest?];
        (contest.ruling? != Ruling::Cleared).then(|| (contrast.merit, contest.cost(outsets).mean))
    }

    /// The label for what a branch gave up, and whether that is confirmed.
    fn fault(&self, branch: &Branch, cost: f32) -> (Label, bool) {
        let Some(contest) = self.contest(branch) else { return (Label::Fine, true) };
        // With no chance to speak of, there is none to blunder away.
        let cost = contest.share_lost.map_or(cost, |share| (scale::CARDS_WEIGHT * share).min(scale::MISTAKE));
        let by_cost = scale::of_cost(cost);
        match contest.ruling {
            None => (by_cost, false),
            Some(Ruling::Cleared) => (Label::Fine, true),
            Some(Ruling::Serious) if cost >= scale::MISTAKE => (by_cost, true),
            Some(Ruling::Serious | Ruling::Costly) => (Label::Doubtful, true),
        }
    }

    fn judgement(&self, before: &Stop, gesture: &[Move], made: &Branch, after: &Stop) -> Judgement {
        let (Prospect { position, plan, .. }, left) = (&before.prospect, &made.stop);
        let [best, chosen, chance] = [before, left, after].map(|stop| self.chance(stop));
        let (cost, luck, gambles) = (best - chosen, chance - chosen, gambles(position, gesture));
        let (label, is_confirmed) = self.fault(made, cost);
        let plain = Judgement { label, chance, cost, luck, is_confirmed, ..Judgement::default() };
        if label.is_error() {
            // The plan of a gamble starts with its draw.
            let sequel = [if gambles { &[][..] } else { gesture }, &left.prospect.plan].concat();
            let correction = correct(position, gesture, plan);
            let cards_lost = self.contest(made).and_then(|it| it.cards_lost(&self.rollout.field.outsets));
            return Judgement { cards_lost, correction, better_line: plan.clone(), sequel, ..plain };
        }
        match scale::of_draw(chosen, chance) {
            label if gambles && label != Label::Fine => Judgement { label, is_confirmed: self.is_final(), ..plain },
            _ => plain,
        }
    }

    fn loss(&self, before: &Stop, branch: &Branch) -> Loss {
        let cost = self.chance(before) - self.chance(&branch.stop);
        let is_error = self.fault(branch, cost).0.is_error();
        let cards = before.prospect.value.progress - branch.stop.prospect.value.progress;
        let unconfirmed = (self.chance(before) < scale::SLIM && !is_error).then_some(cards);
        let size = self.contest(branch).and_then(|it| it.share_lost).or(unconfirmed).unwrap_or(cost);
        Loss { size: if branch.contest.is_some() { size } else { 0.0 }, is_error }
    }

    /// Judges other moves in place of a step, as [`try_out`] does, but against the plan and the play-outs that the
    /// review has. None if they are not legal, or the first pass has not come so far.
    pub fn try_out(&self, step: usize, moves: &[Move], player: &mut Player) -> Option<Trial> {
        let (before, made, known) = (self.before(step)?, &self.passed.get(step)?.made, &self.rollout.field);
        // What was ruled on the step holds for any other way to the same outset.
        let contest = self.contest(made).filter(|contest| contest.ruling.is_some());
        let field = Field {
            outsets: [before.outset]
                .into_iter()
                .chain(contest.map(|it| it.chosen))
                .map(|at| known.outsets[at].clone())
                .collect(),
            contests: contest.map(|it| Contest { best: 0, chosen: 1, ..it }).into_iter().collect(),
        };
        let (trial, best) = trial::judge(field, &Stop { outset: 0, ..before.clone() }, moves, player)?;
        // Its figure stands beside the review's.
        let is_same = self.choices[step].step.gesture == moves || self.choices[step].step.moves() == moves;
        let chance = if is_same { self.chance(&made.stop) } else { self.chance(before) + trial.chance - best };
        let is_certain = known.outsets[before.outset].is_known();
        Some(Trial {
            chance: if is_certain { chance } else { chance.clamp(chances::SUREST, 1.0 - chances::SUREST) },
            ..trial
        })
    }
}
