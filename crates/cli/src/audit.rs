//! `patience audit-coach`: what the coach says, against what is so.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use patience_catalogue::{Difficulty, fair};
use patience_coach::{Effort, Habit, Label, Player, Review};
use patience_core::{DealId, Game, Position};
use patience_lab::audit::habits::Habits;
use patience_lab::audit::{Referee, Verdicts};
use patience_lab::grading::outsider_moves;

use crate::folder::replace_file;
use crate::tally::Share;
use crate::{Fallible, Games, Threads, progress, shipped};

/// How many moves ahead the weak players look.
const HORIZON: usize = 2;

#[derive(Args)]
pub struct Audit {
    #[command(flatten)]
    games: Games,
    /// The number of games for each rule set
    #[arg(long, default_value_t = 20, allow_negative_numbers = true)]
    count: u32,
    /// The medium deals to pass over first, so as to meet other games
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    skip: usize,
    /// The play-outs that each verdict and each chance is checked against
    #[arg(long, default_value_t = 200, allow_negative_numbers = true, value_parser = clap::value_parser!(u16).range(1..))]
    play_outs: u16,
    /// The positions of each game whose chance is checked
    #[arg(long, default_value_t = 3, allow_negative_numbers = true)]
    positions: usize,
    /// Count the strategy tips in the fair player's games instead
    #[arg(long)]
    tips: bool,
    /// The folder that keeps the play-outs, so that a run which was stopped need not repeat them
    #[arg(long, default_value = "target/checkpoints")]
    checkpoints: PathBuf,
    #[command(flatten)]
    threads: Threads,
}

fn medium_deals(game: Game) -> impl Iterator<Item = Fallible<Position>> {
    let listed = fair::entries(game).filter(|entry| entry.difficulty == Difficulty::Medium);
    listed.map(move |entry| shipped::position(DealId { game, name: entry.name }))
}

impl Audit {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        for game in self.games.chosen() {
            writeln!(out, "{game}")?;
            if self.tips {
                self.count_tips(game, out)?;
            } else {
                write_verdicts(&self.threads.pool()?.install(|| self.check_reviews(game))?, out)?;
            }
        }
        Ok(())
    }

    fn count_tips(&self, game: Game, out: &mut impl Write) -> Fallible {
        let (mut player, mut habits) = (Player::new(&shipped::model(game)?), Habits::default());
        for start in medium_deals(game).skip(self.skip).take(self.count as usize) {
            let start = start?;
            habits.observe(&start, &player.play(&start, || Effort::FULL).moves);
        }
        for (habit, kept, occasions) in habits.all().filter(|(habit, ..)| Habit::tips(game.rules()).contains(habit)) {
            writeln!(out, "  {habit:?}: {:.0}% of {occasions}", 100.0 * kept as f64 / occasions as f64)?;
        }
        Ok(())
    }

    /// On games that weak players lose.
    fn check_reviews(&self, game: Game) -> Fallible<Verdicts> {
        let checkpoint = self.checkpoints.join(format!("{game}-play-outs.bin"));
        let mut referee = Referee::new(shipped::model(game)?, &fs::read(&checkpoint).unwrap_or_default());
        let mut player = Player::new(referee.model());
        let (mut verdicts, bar) = (Verdicts::default(), progress::bar(game, self.count.into()));
        for (start, nth) in
            medium_deals(game).zip(0..).skip(self.skip).take_while(|_| bar.position() < self.count.into())
        {
            let start = start?;
            let moves = outsider_moves(&start, nth, HORIZON);
            if !start.after(&moves)?.is_won() {
                let steps = start.steps(&moves)?;
                let report = Review::new(&start, steps.iter().cloned().map(Into::into).collect())?.finish(&mut player);
                verdicts.observe(&start, &steps, &report, &mut referee, self.play_outs.into(), self.positions)?;
                replace_file(&checkpoint, &referee.checkpoint())?;
                bar.inc(1);
            }
        }
        Ok(verdicts)
    }
}

fn write_verdicts(verdicts: &Verdicts, out: &mut impl Write) -> Fallible {
    let Verdicts { gains, large_errors, chances } = verdicts;
    let mut write_share = |what: &str, count: usize, total: usize| {
        writeln!(out, "  {what}: {count} of {total}, {}", Share { count, total })
    };
    write_share("mistakes whose correction gains 5 points", verdicts.worthwhile_corrections(), gains.len())?;
    let called = |is_so: fn(&Label) -> bool| large_errors.iter().filter(|label| is_so(label)).count();
    write_share("errors of 25 points that were faulted", called(|label| label.is_error()), large_errors.len())?;
    let is_grave = |label: &Label| matches!(label, Label::Mistake | Label::Blunder);
    write_share("and called mistakes or blunders", called(is_grave), large_errors.len())?;
    let mut misses: Vec<_> = chances.iter().map(|(said, won)| 100.0 * (said - won)).collect();
    misses.sort_by(|a, b| b.abs().total_cmp(&a.abs()));
    if !misses.is_empty() {
        let size = |misses: &[f32]| misses.iter().map(|miss| miss.abs()).sum::<f32>() / misses.len() as f32;
        let (all, worst) = (size(&misses), size(&misses[..misses.len().div_ceil(10)]));
        let (count, bias) = (misses.len(), misses.iter().sum::<f32>() / misses.len() as f32);
        writeln!(
            out,
            "  the chance at {count} positions: off by {all:.1}, the worst tenth by {worst:.1}, bias {bias:+.1}"
        )?;
    }
    Ok(())
}
