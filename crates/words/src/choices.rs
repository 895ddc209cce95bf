//! The settings and the levels.

use patience_app::settings::{Level, Switch};
use patience_catalogue::fair;
use patience_core::{DealName, Game};

/// Of 100 shuffles, how many the solver wins, seeing the stock, and how many the fair player wins, not seeing it.
/// Rounded from `docs/solver.md` and `docs/fair-play.md`.
const ODDS: [(Game, &str, &str); 5] = [
    (Game::TRIANGLE, "89", "61"),
    (Game::TRIANGLE_ONE_DECK, "38", "33"),
    (Game::TRIANGLE_CLASSIC, "76", "62"),
    (Game::DARWIN, "2.5", "0.3"),
    (Game::DARWIN_CLASSIC, "96", "91"),
];

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Any => "Any deal",
    }
}

pub fn level_meaning(game: Game, level: Level) -> String {
    let forgiveness = match level {
        Level::Easy => "easy ones at least 7 times in 10",
        Level::Medium => "medium ones about 25 to 55% of the time",
        Level::Hard => "hard ones less than 1 time in 5",
        Level::Any => return odds(game),
    };
    format!(
        "A program that cannot see the stock has won each of these deals. \
         Programs that look two or three moves ahead, without undo, win {forgiveness}."
    )
}

fn odds(game: Game) -> String {
    let measured = ODDS.iter().find(|(measured, ..)| *measured == game).map(|(_, seeing, blind)| {
        format!(" Our programs win about {seeing}% seeing the stock, and about {blind}% without seeing it.")
    });
    format!("A true shuffle, which may be impossible.{}", measured.unwrap_or_default())
}

/// For a rule set that has any.
pub fn arranged_deals(game: Game) -> Option<&'static str> {
    fair::entries(game).any(|entry| matches!(entry.name, DealName::Arranged(_))).then_some(
        "Hardly any shuffle of this game is forgiving, so deals with a name like a123 were arranged, not shuffled: \
         a program swapped cards to make them kinder. “Any deal” is always a true shuffle.",
    )
}

/// Its label and its explanation.
pub fn switch(switch: Switch) -> (&'static str, &'static str) {
    match switch {
        Switch::Autoplay => ("Play safe cards", "Cards that nothing needs go to the foundations by themselves."),
        Switch::SelectFirst => ("Always select first", "A tap never moves a card until you tap where it goes."),
        Switch::Indicator => ("Show if it is winnable", "The solver checks each position."),
        Switch::Clock => ("Show the clock", "Hidden or not, it counts only while the page is in view."),
        Switch::LargePrint => ("Large print", "Bigger ranks, suits and text."),
        Switch::LeftHanded => ("Left-handed", "Mirrors the stock and the buttons."),
        Switch::Sound => ("Sound", "Soft clicks and chimes."),
        Switch::Vibration => ("Vibration", "On phones that support it."),
        Switch::Shortcuts => ("Single-key shortcuts", "Letters and digits act without Ctrl."),
    }
}
