//! `patience audit-puzzles` and `patience audit-lessons`

use std::io::Write;

use clap::Args;
use patience_catalogue::lessons::Lesson;
use patience_catalogue::puzzles::{self, Kind, Puzzle};
use patience_catalogue::{Difficulty, fair};
use patience_core::{Deal, DealId, Move, Position, write_moves};
use patience_lab::audit::{FULL_MS, Referee};
use patience_lab::puzzles::maxim;
use patience_lab::puzzles::play_outs::Estimate;
use rayon::prelude::*;

use crate::{Fallible, Games, Threads, shipped};

/// The fewest points by which a verdict holds, as for a doubtful move in a review.
const HOLDS: f32 = 5.0;

#[derive(Args)]
pub struct Puzzles {
    #[command(flatten)]
    games: Games,
    /// The number of puzzles of each rule set, evenly spaced
    #[arg(long, default_value_t = 12, allow_negative_numbers = true, value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
    #[command(flatten)]
    check: Check,
}

#[derive(Args)]
struct Check {
    /// The whole games after each move that is checked
    #[arg(long, default_value_t = 60, allow_negative_numbers = true, value_parser = clap::value_parser!(u16).range(1..))]
    play_outs: u16,
    #[command(flatten)]
    threads: Threads,
}

impl Check {
    /// What the best turn gains over the trap. It prints their shares of wins: those stored, and then its own.
    fn gain(&self, puzzle: &Puzzle, referee: &mut Referee, out: &mut impl Write) -> Fallible<f32> {
        let problem = puzzle.built_in()?;
        let position = puzzle.deal.position().after(&problem.setup)?;
        let verdicts = problem.verdicts.ok_or("an ending has no play-outs")?;
        let trap = verdicts.wrong.first().ok_or("the puzzle has no wrong move")?;
        let (pool, count) = (self.threads.pool()?, self.play_outs.into());
        let mut share = |from: &Position, gesture: &[Move]| {
            100.0 * pool.install(|| referee.share_won(from, gesture, FULL_MS, count))
        };
        let (best, worse) = (share(&position.after(verdicts.turn())?, &[Move::Draw]), share(&position, &trap.gesture));
        let [turn, gesture] =
            [&[verdicts.turn(), &[Move::Draw]].concat(), &trap.gesture].map(|it| write_moves(it, '.'));
        let Deal { game, seed } = puzzle.deal;
        writeln!(out, "{game} {seed} {turn} {}% {best:.0}% {gesture} {}% {worse:.0}%", verdicts.percent, trap.percent)?;
        Ok(best - worse)
    }
}

impl Puzzles {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let mut gains = Vec::new();
        for game in self.games.chosen() {
            let mut referee = Referee::new(shipped::model(game)?, &[]);
            let all: Vec<_> = puzzles::entries(game).filter(|puzzle| puzzle.kind == Kind::MiddleGame).collect();
            for puzzle in all.iter().step_by((all.len() / usize::from(self.count)).max(1)).take(self.count.into()) {
                gains.push(self.check.gain(puzzle, &mut referee, out)?);
            }
        }
        let (held, mean) = (gains.iter().filter(|&&gain| gain >= HOLDS).count(), Estimate::of(&gains).mean);
        writeln!(out, "{held} of {} hold; the best turn gains {mean:.1} points on average", gains.len())?;
        Ok(())
    }
}

#[derive(Args)]
pub struct Lessons {
    #[command(flatten)]
    games: Games,
    /// The pairs of games in which each maxim is measured
    #[arg(long, default_value_t = 600, allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// Check the lessons' own positions instead
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    check: Check,
}

impl Lessons {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for game in self.games.chosen() {
            let mut referee = Referee::new(shipped::model(game)?, &[]);
            for lesson in Lesson::all(game.family()).filter(|lesson| lesson.game == game) {
                match self.steps {
                    true => lesson.steps().try_for_each(|step| self.check.gain(&step, &mut referee, out).map(drop))?,
                    false => self.measure(lesson, out)?,
                }
            }
        }
        Ok(())
    }

    /// On the easy and medium deals on offer, with another player for each pair of games.
    fn measure(&self, Lesson { game, maxim, .. }: Lesson, out: &mut impl Write) -> Fallible {
        let offers: Vec<_> = fair::entries(game).filter(|offer| offer.difficulty != Difficulty::Hard).collect();
        let play = |nth: u32| {
            let start = shipped::position(DealId { game, name: offers[nth as usize % offers.len()].name })?;
            Ok([true, false].map(|keeps| 100.0 * f32::from(maxim::wins(&start, maxim, keeps, nth))))
        };
        let pool = self.check.threads.pool()?;
        let pairs: Vec<_> = pool.install(|| (0..self.pairs).into_par_iter().map(play).collect::<Fallible<_>>())?;
        let estimate = |of: fn(&[f32; 2]) -> f32| Estimate::of(&pairs.iter().map(of).collect::<Vec<_>>());
        let (kept, broken) = (estimate(|pair| pair[0]).mean, estimate(|pair| pair[1]).mean);
        let Estimate { mean, error } = estimate(|[kept, broken]| kept - broken);
        Ok(writeln!(
            out,
            "{game} {maxim:?}: kept {kept:.1}%, broken {broken:.1}%, gain {mean:+.1} ± {:.1}",
            1.96 * error
        )?)
    }
}
