//! Amounts, deals and results.

use patience_app::play::{Help, Win};
use patience_app::records::Outcome;
use patience_app::time::Millis;
use patience_catalogue::fair;
use patience_core::DealId;

/// "1 move", "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "4:05", "1:04:05".
pub fn duration(ms: Millis) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1000 % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// "Darwin #123"
pub fn deal(deal: DealId) -> String {
    format!("{} #{}", deal.game.name(), deal.name)
}

/// "#a12 arranged · daily · winnable, easy". Only a deal of the fair list has a level.
pub fn about_deal(deal: DealId, winnable: bool, daily: bool, lost: bool) -> String {
    let promise = if lost { "was winnable" } else { "winnable" };
    let promise = match fair::difficulty(deal) {
        Some(level) => Some(format!("{promise}, {}", level.name())),
        None => winnable.then(|| promise.into()),
    };
    let name = format!("#{}{}", deal.name, if deal.shuffled().is_none() { " arranged" } else { "" });
    [Some(name), daily.then(|| "daily".into()), promise].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// "380 moves in 12:34, with help (2 hints)"
pub fn achievement(win: Win) -> String {
    let time = Some(win.ms).filter(|&ms| ms >= 1000 || win.time().is_some());
    let time = time.map_or(String::new(), |ms| format!(" in {}", duration(ms)));
    format!("{}{time}, {}", count(win.moves as usize, "move"), help(win.help))
}

fn help(help: Help) -> String {
    let kinds = [
        (help.hints, "hint", ""),
        (help.ways_back, "way", " back"),
        (help.watched, "move", " watched"),
        // Format 1 knew of borrowed moves, but not how many.
        (if help.unspecified == 0 { help.borrowed } else { 0 }, "move", " taken over"),
    ];
    let used = kinds.into_iter().filter(|&(number, ..)| number > 0);
    let used: Vec<_> = used.map(|(number, noun, rest)| count(number as usize, noun) + rest).collect();
    match (help.any(), used.is_empty()) {
        (false, _) => "without help".into(),
        (true, true) => "with help".into(),
        (true, false) => format!("with help ({})", used.join(", ")),
    }
}

pub fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Open => "unfinished".into(),
        Outcome::GivenUp => "given up".into(),
        Outcome::Won(win) => format!("won, {}", achievement(win)),
    }
}

pub fn shared_result(won: DealId, win: Win) -> String {
    format!("I won {}: {}. Can you beat that?", deal(won), achievement(win))
}
