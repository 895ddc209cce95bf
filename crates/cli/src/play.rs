//! `patience play`

use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::Args;
use patience_coach::{Effort, Player};

use crate::series::{Series, write_line};
use crate::tally::Share;
use crate::{Fallible, progress, shipped};

/// Once this share of a game's time is gone, the rest is played with this share of the effort.
const HURRY: (f64, u64) = (0.85, 10);

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    series: Series,
    /// Milliseconds for each game. 100 is the page's effort
    #[arg(long, allow_negative_numbers = true)]
    ms: u64,
    /// Never hurry a game that runs long; the output is then the same on every machine
    #[arg(long)]
    no_clock: bool,
    /// End with the share won and the time taken, on standard error
    #[arg(long)]
    summary: bool,
}

impl Play {
    pub fn run(&self, out: &mut impl Write) -> Fallible {
        let (game, deals) = (self.series.of.game, self.series.deals()?);
        let (mut player, bar) = (Player::new(&shipped::model(game)?), progress::bar(game, self.series.count));
        let hurry_after = Duration::from_millis(self.ms).mul_f64(HURRY.0);
        let (mut wins, mut total_time, mut longest) = (Share::default(), Duration::ZERO, Duration::ZERO);
        for deal in deals {
            let started = Instant::now();
            let is_late = || !self.no_clock && started.elapsed() > hurry_after;
            let effort = || Effort::for_game_ms(if is_late() { self.ms / HURRY.1 } else { self.ms });
            let played = player.play(&shipped::position(deal)?, effort);
            (total_time, longest) = (total_time + started.elapsed(), longest.max(started.elapsed()));
            wins.add(played.won);
            bar.suspend(|| write_line(deal, if played.won { "won" } else { "stuck" }, &played.moves, out))?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        if self.summary {
            let mean = total_time.div_f64(wins.total.max(1) as f64);
            writeln!(io::stderr(), "won {}: {wins}", wins.count)?;
            writeln!(io::stderr(), "a game took {mean:.0?} on average, and {longest:.0?} at most")?;
            writeln!(io::stderr(), "{} boards were valued", player.boards_valued())?;
        }
        Ok(())
    }
}
