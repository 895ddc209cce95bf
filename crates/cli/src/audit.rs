//! `patience audit-coach`: what the coach says about the fair player's own games.

use std::io::Write;
use std::time::{Duration, Instant};

use clap::Args;
use patience_catalogue::fair;
use patience_coach::{Effort, Label, Player, Reviewer, suggest};
use patience_core::{DealId, DealName, Game, Move, Position, Seed};
use patience_lab::habits::{Habit, Habits};

use crate::tally::Share;
use crate::{Fallible, Games, progress, shipped};

/// Far from any seed that a list was made from.
const FIRST_SEED: u128 = 900_000_001;

#[derive(Args)]
pub struct Audit {
    #[command(flatten)]
    games: Games,
    /// The number of offered deals, and of shuffles, for each rule set
    #[arg(long, default_value_t = 50, allow_negative_numbers = true)]
    count: u32,
}

#[derive(Default)]
struct Findings {
    with_reason: Share,
    mistakes: Share,
    doubtful: Share,
    longest_review: Duration,
    habits: Habits,
}

impl Audit {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for game in self.games.chosen() {
            let Findings { with_reason, mistakes, doubtful, longest_review, habits } = self.audit(game)?;
            writeln!(out, "{game}")?;
            writeln!(out, "  hints other than draws that have a reason: {with_reason}")?;
            writeln!(
                out,
                "  moves called mistakes: {} of {}; doubtful: {}",
                mistakes.count, mistakes.total, doubtful.count
            )?;
            writeln!(out, "  longest review: {longest_review:.1?}")?;
            for (habit, kept, occasions) in habits.all().filter(|(habit, ..)| Habit::tips(game.rules()).contains(habit))
            {
                writeln!(out, "  {habit:?}: {:.0}% of {occasions}", 100.0 * kept as f64 / occasions as f64)?;
            }
        }
        Ok(())
    }

    fn audit(&self, game: Game) -> Fallible<Findings> {
        let (mut player, mut findings) = (Player::new(&shipped::model(game)?), Findings::default());
        let (bar, spacing) =
            (progress::bar(game, 2 * u64::from(self.count)), fair::entries(game).count() / self.count.max(1) as usize);
        let offered = fair::entries(game).step_by(spacing.max(1)).take(self.count as usize).map(|entry| entry.name);
        let shuffles = (FIRST_SEED..).take(self.count as usize).flat_map(Seed::new).map(DealName::Seed);
        for name in offered.chain(shuffles) {
            let start = shipped::position(DealId { game, name })?;
            let moves = findings.play(start.clone(), &mut player)?;
            findings.review(&start, &moves, &mut player)?;
            findings.habits.observe(&start, &moves);
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(findings)
    }
}

impl Findings {
    /// Plays each plan a hint at a time.
    fn play(&mut self, mut position: Position, player: &mut Player) -> Fallible<Vec<Move>> {
        let mut moves = Vec::new();
        loop {
            let mut plan = player.plan(&position.view(), Effort::FULL);
            if plan.moves.is_empty() {
                return Ok(moves);
            }
            while let Some(hint) = suggest(&position, &plan.intention()).filter(|_| !plan.moves.is_empty()) {
                if hint.gesture != [Move::Draw] {
                    self.with_reason.add(hint.reason.is_some());
                }
                position = position.after(&hint.gesture)?;
                moves.extend(plan.moves.drain(..hint.gesture.len().min(plan.moves.len())));
            }
        }
    }

    fn review(&mut self, start: &Position, moves: &[Move], player: &mut Player) -> Fallible {
        let (started, mut reviewer) = (Instant::now(), Reviewer::new(start, player));
        for &made in moves {
            let label = reviewer.judge(made, player)?.label;
            self.mistakes.add(label == Label::Mistake);
            self.doubtful.add(label == Label::Doubtful);
        }
        self.longest_review = self.longest_review.max(started.elapsed());
        Ok(())
    }
}
