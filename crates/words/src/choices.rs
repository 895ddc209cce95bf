//! The games and the levels.

use patience_app::play::is_played_for_cards;
use patience_app::settings::Level;
use patience_catalogue::{Difficulty, fair};
use patience_core::{DealName, Family, Game};

use crate::{sentences, text, text_with};

/// Of 100 shuffles, how many the solver wins, seeing the stock, and how many the fair player wins, not seeing it.
/// Rounded from `docs/solver.md` and `docs/fair-play.md`.
fn odds(game: Game) -> (f64, f64) {
    match game {
        Game::TRIANGLE => (98.0, 71.0),
        Game::TRIANGLE_ONE_DECK => (41.0, 36.0),
        Game::TRIANGLE_CLASSIC => (98.0, 62.0),
        Game::DARWIN => (7.0, 0.6),
        Game::DARWIN_CLASSIC => (100.0, 94.0),
    }
}

pub fn game(game: Game) -> String {
    text_with("game-name", &[("game", game.id().into())])
}

/// What sets it apart, in a line.
pub fn game_summary(game: Game) -> String {
    text_with("game-summary", &[("game", game.id().into())])
}

/// Its family's name, in a word.
pub fn family(game: Game) -> String {
    text(match game.family() {
        Family::Triangle => "family-triangle",
        Family::Darwin => "family-darwin",
    })
}

/// Its name beside those of its family: "one deck".
pub fn edition(game: Game) -> String {
    text_with("game-edition", &[("game", game.id().into())])
}

pub fn difficulty(difficulty: Difficulty) -> String {
    text_with("level-name", &[("level", difficulty.name().into())])
}

pub fn level(level: Level) -> String {
    level.difficulty().map_or_else(|| text("level-any"), difficulty)
}

pub fn level_meaning(game: Game, level: Level) -> String {
    match level.difficulty() {
        Some(difficulty) => text_with("level-meaning", &[("level", difficulty.name().into())]),
        None => {
            let (seeing, blind) = odds(game);
            let odds = text_with("level-odds", &[("seeing", seeing.into()), ("blind", blind.into())]);
            sentences(&[text(if is_played_for_cards(game) { "level-any-goal" } else { "level-any-meaning" }), odds])
        }
    }
}

fn has_arranged_deals(game: Game) -> bool {
    fair::entries(game).any(|entry| matches!(entry.name, DealName::Arranged(_)))
}

/// What holds at every level.
pub fn offered_deals(game: Game) -> String {
    sentences(&[text("level-fair"), if has_arranged_deals(game) { text("level-arranged-now") } else { String::new() }])
}

/// For a rule set that has any. It covers the retired ones too.
pub fn arranged_deals(game: Game) -> Option<String> {
    has_arranged_deals(game).then(|| text("level-arranged"))
}
