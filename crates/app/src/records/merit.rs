//! What a win means beside the player's earlier games.

use patience_catalogue::Difficulty;
use patience_core::DealId;

use super::{Outcome, Records, Standing, Wins};

/// A player is ready for the next level after this many wins without help among so many of the level's latest games.
pub const READY_WINS: usize = 4;
const READY_OUT_OF: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merit {
    /// Of its rule set, as far as the records count.
    pub is_first: bool,
    /// The earlier wins of the same kind: with help, or without.
    pub before: Wins,
    pub streak: usize,
    pub next_level: Option<Difficulty>,
}

impl Merit {
    /// Of the win that the records have for `deal`, as things stood then.
    pub fn of(deal: DealId, all: &[&Standing]) -> Option<Merit> {
        let this = all.iter().find(|game| game.deal == deal && game.reset.is_none())?;
        let Outcome::Won(win) = this.outcome else { return None };
        let is_comparable =
            |game: &&Standing| game.deal.game == deal.game && game.open_stock == this.open_stock && game.at <= this.at;
        let mut games: Vec<_> = all.iter().copied().filter(|game| game.reset.is_none()).filter(is_comparable).collect();
        games.sort_by_key(|game| game.at);
        let earlier = Records::of(games.iter().copied().filter(|game| game.deal != deal));
        Some(Merit {
            is_first: earlier.won() == 0,
            before: if win.help.any() { earlier.helped } else { earlier.unaided },
            streak: Records::of(games.iter().copied()).streak,
            next_level: next_level(this, &games).filter(|_| !win.help.any()),
        })
    }
}

fn next_level(won: &Standing, games: &[&Standing]) -> Option<Difficulty> {
    let level = won.level.difficulty()?;
    let ended = games.iter().rev().filter(|game| game.outcome != Outcome::Open);
    let latest = ended.filter(|game| game.level == won.level).take(READY_OUT_OF);
    let unaided = latest.filter(|game| matches!(game.outcome, Outcome::Won(win) if !win.help.any())).count();
    Difficulty::ALL.into_iter().find(|&next| next > level && unaided >= READY_WINS)
}

#[cfg(test)]
mod tests {
    use patience_catalogue::fair;
    use patience_core::Game;

    use super::*;
    use crate::play::{Help, Win};
    use crate::settings::Level;

    /// `w` is a win, `h` one with help, `o` one with the stock open, and `x` a game given up. Each is quicker than the last.
    fn merit(level: Difficulty, story: &str, of: usize) -> Option<Merit> {
        let deals = fair::entries(Game::TRIANGLE).filter(|entry| entry.difficulty == level);
        let games = story.chars().zip(deals).zip(1..).map(|((kind, entry), at)| {
            let help = Help { hints: (kind == 'h').into(), ..Help::default() };
            let win = Outcome::Won(Win { at, ms: 100 - at, moves: 300, help, ..Win::default() });
            let (deal, outcome) =
                (DealId { game: Game::TRIANGLE, name: entry.name }, if kind == 'x' { Outcome::GivenUp } else { win });
            Standing { level: Level::of(Some(level)), open_stock: kind == 'o', ..Standing::sample(deal, outcome, at) }
        });
        let games: Vec<_> = games.collect();
        Merit::of(games[of].deal, &games.iter().collect::<Vec<_>>())
    }

    #[test]
    fn a_win_is_measured_against_earlier_wins_of_its_kind() {
        let of = |place| merit(Difficulty::Easy, "xwhoww", place);
        assert_eq!(of(0), None);
        assert!(of(1).unwrap().is_first && of(3).unwrap().is_first && !of(2).unwrap().is_first);
        assert_eq!([2, 4, 5].map(|place| of(place).unwrap().before.best_time), [None, Some(98), Some(95)]);
        assert_eq!(of(4).unwrap().streak, 3);
    }

    #[test]
    fn the_next_level_takes_four_unaided_wins_of_the_last_five() {
        let next = |level, story: &str| merit(level, story, story.len() - 1).unwrap().next_level;
        assert_eq!(next(Difficulty::Easy, "wwww"), Some(Difficulty::Medium));
        assert_eq!(next(Difficulty::Medium, "xxwwxww"), Some(Difficulty::Hard));
        for story in ["www", "wwwwxxw", "whwhww", "wwwwh", "ooow"] {
            assert_eq!(next(Difficulty::Easy, story), None, "{story}");
        }
        assert_eq!(next(Difficulty::Hard, "wwwww"), None);
    }
}
